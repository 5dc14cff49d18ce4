// The end of a game: the podium, and then the pages of the recap in turn.

import { listed, t, tn } from "../words.js";
import { avatar, colourOf } from "./avatars.js";
import { chart } from "./chart.js";
import { leadersPage } from "./crowd/leaders.js";
import { h, range } from "./dom.js";
import { fit } from "./fit.js";
import { ranked } from "./ranking.js";
import { seasonPage } from "./season.js";
import { MOST_SEATS } from "./seats.js";

export const PAGE_SECONDS = 12;
const STEPS = 3;
// How many places fit beside the podium, on it in a large tie, and on a page of a saved recap.
const [BESIDE, CROWNED, A_PAGE] = [18, 15, 36];

export function finale(view, table, show) {
  const all = pages(view, table, false);
  const place = show.laps(PAGE_SECONDS) % all.length;
  show.sound("fanfare");
  show.say(all[0].title);
  const chips = [
    t("Game over"),
    all.length > 1 && t("{page} of {pages}", { page: place + 1, pages: all.length }),
    ...nextGame(table),
  ];
  return { chips, body: sheet(all[place], place) };
}

// The host may change the rules before dealing again.
function nextGame({ rules }) {
  const titles = rules.slice(1).flatMap((rule) => rule.title ?? []);
  if (!titles.length) return [];
  const many = tn("{count} variant", "{count} variants", titles.length);
  return [t("Next game: {rules}", { rules: titles.length > 2 ? many : listed(titles) })];
}

export function sheet({ title, body }, key) {
  return h("section.page", { key }, fit("h2.headline", title), h(".page-body", body));
}

/** `whole` asks for everything, where the TV would show only the best. */
export function pages(view, table, whole) {
  const { note, pages = [], series, unit } = table.recap ? view.recap(table, whole) : {};
  const awards = table.recap?.awards ?? [];
  return [
    { title: table.recap?.verdict ?? verdict(table.winners), body: podium(table, note) },
    seasonPage(table),
    ...pages,
    series?.[0]?.scores.length > 0 && { title: t("How it went"), body: chart(table, series, unit) },
    awards.length > 0 && {
      title: t("The awards"),
      body: h("ul.awards", awards.map(rosette(table))),
    },
    leadersPage(table),
    ...(whole ? everyone(table) : []),
  ].filter(Boolean);
}

// The podium has no room for all of a large table.
function everyone(table) {
  const seats = ranked(table);
  if (seats.length <= MOST_SEATS) return [];
  return range(Math.ceil(seats.length / A_PAGE)).map((page) => ({
    title: t("Everyone's place"),
    body: h("ol.others.all", seats.slice(page * A_PAGE, (page + 1) * A_PAGE).map(standing(table))),
  }));
}

const standing =
  (table) =>
  ({ name, score, rank }) =>
    h(
      "li.standing",
      h("span.rank", rank),
      avatar(table, name),
      fit(".name", name),
      h("b.score", score),
    );

// If there are more than `most`, the last place says how many are left out.
function atMost(most, seats, draw, selector) {
  if (seats.length <= most) return seats.map(draw);
  const more = tn("and {count} more", "and {count} more", seats.length - most + 1);
  return [...seats.slice(0, most - 1).map(draw), h(selector, more)];
}

function verdict(winners) {
  if (winners.length > STEPS) return tn("A {count}-way tie!", "A {count}-way tie!", winners.length);
  if (winners.length > 1) return t("{names} share the win!", { names: listed(winners) });
  return winners.length ? t("{name} wins!", { name: winners[0] }) : t("Game over");
}

function podium(table, note) {
  const seats = ranked(table);
  const tied = seats.filter((seat) => seat.rank === 1);
  const rest = seats.slice(Math.max(STEPS, tied.length));
  const steps = seats
    .slice(0, STEPS)
    .map(({ name, score, rank }, place) =>
      h(
        "li.step",
        { vars: { rank, order: [2, 1, 3][place] }, "data-rank": rank },
        rank === 1 && h(".crown"),
        avatar(table, name),
        fit(".name", name),
        h(
          ".block",
          h("b", [t("1st"), t("2nd"), t("3rd")][rank - 1]),
          tn("{count} point", "{count} points", score),
        ),
      ),
    );
  const others = atMost(BESIDE, rest, standing(table), "li.standing.more");
  const half = Math.ceil(others.length / 2);
  return h(
    ".podium-page",
    confetti(table),
    h(
      ".podium",
      h(".rays"),
      tied.length > STEPS ? deadHeat(table, tied) : h("ol.steps", steps),
      note && fit("p.note", note),
    ),
    h("ol.others.aside", others.slice(0, half)),
    h("ol.others.aside", others.slice(half)),
  );
}

function deadHeat(table, tied) {
  const rows = tied.length <= 5 ? 1 : tied.length <= 12 ? 2 : 3;
  const crown = ({ name }) =>
    h("li.guest", h(".crown"), avatar(table, name), fit(".name", name));
  const most = tied.length > MOST_SEATS ? CROWNED : MOST_SEATS;
  const crowned = atMost(most, tied, crown, "li.guest.more");
  const points = tn("{count} point", "{count} points", tied[0].score);
  return [
    h("ul.crowd.dead-heat", { vars: { rows, columns: Math.ceil(crowned.length / rows) } }, crowned),
    h(".block.shared", h("b", t("1st")), points),
  ];
}

export function confetti(table) {
  const pieces = range(36).map((n) => {
    const vars = { x: (n * 37) % 100, wait: (n * 13) % 17, colour: colourOf(table, `${n}`) };
    return h("i", { vars });
  });
  return h(".confetti", pieces);
}

const rosette =
  (table) =>
  ({ title, name, detail }, place) =>
    h(
      "li.award",
      { vars: { place } },
      h(".rosette", avatar(table, name)),
      fit("h3", title),
      fit(".name", name),
      fit("p", detail),
    );
