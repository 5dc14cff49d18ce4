// Après: rows of cards on a mountain, a tally each evening, and the best days at the end.

import { listed, t, tn } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { h } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { ranked } from "/static/tv/ranking.js";
import { boards, latest } from "./boards.js";
import { card, legend } from "./cards.js";
import { dayName, dayTally, finalTally } from "./tally.js";
import { TALLY_AT, TALLY_LASTS } from "./timing.js";

const SOUNDS = { reveal: "flip", drawn: "flip", reorder: "swipe", steal: "swipe" };

export const scene = (table) => table.beat;

export function poster() {
  const art = (kind) => h(".ski-card", { "data-kind": kind }, h(".picture"));
  return h(".fan", ["green", "blue", "double_black", "pow", "big_air"].map(art));
}

export function draw(table, show) {
  const day =
    table.day_count > 1
      ? t("Day {day} of {days}", { day: table.round, days: table.day_count })
      : t("One day");
  if (table.step === "tally") {
    show.lasts(TALLY_LASTS);
    if (show.after(TALLY_AT)) return { chips: [day], ...evening(table, show) };
  }
  const isShow = table.step in SOUNDS;
  if (isShow) show.lasts(2.5);
  const settled = !isShow || show.after(0.6);
  const news = settled ? headline(table) : null;
  if (isShow) show.sound(SOUNDS[table.step]);
  if (news) show.sound(news.sound);
  if (table.step === "pick") show.sound("tap", table.seats.filter((seat) => seat.waiting).length);
  else if (settled && (news || table.step !== "reveal")) show.say(news?.cue ?? table.cue);
  const late = table.seats.filter((seat) => !seat.dealt_in).length;
  return {
    cue: news?.cue,
    chips: [
      day,
      t("Card {turn} of 12", { turn: table.turn }),
      table.passing === "left" ? t("Passing left") : t("Passing right"),
      late > 0 && tn("{count} up next", "{count} up next", late),
    ],
    body: h(".apres", boards(table, settled), legend(table, show)),
  };
}

/** The best story of the step on show, where the table's own cue does not tell it. */
function headline(table) {
  const events = latest(table);
  const spills = events.filter((event) => event.kind === "spill");
  const before = table.step === "reveal" ? "" : `${table.cue} `;
  if (spills.length) {
    const spill = tn(
      "One {card} too many: {names} spilled the lot!",
      "One {card} too many: {names} spilled the lot!",
      spills.length,
      { card: spills[0].card, names: listed(spills.map(({ name }) => name)) },
    );
    return { cue: before + spill, sound: "flop" };
  }
  if (table.step !== "reveal") return null;
  const turned = events.find((event) => event.kind === "reverse");
  if (turned) {
    const cue =
      table.passing === "left"
        ? t("{card}! Cards now pass left.", { card: turned.card })
        : t("{card}! Cards now pass right.", { card: turned.card });
    return { cue, sound: "swipe" };
  }
  const lit = Object.keys(table.rows).filter((name) => table.marks[name][table.turn - 1] === "lit");
  const scores = lit
    .slice(0, 3)
    .map((name) => t("{points} for {name}", { points: table.points[name][table.turn - 1], name }));
  if (lit.length) return { cue: t("Pow! {scores}", { scores: listed(scores) }), sound: "win" };
  const idle = events.filter((event) => event.kind === "no_reorder");
  if (!idle.length) return null;
  const values = { card: idle[0].card, names: listed(idle.map(({ name }) => name)) };
  return { cue: t("{card}: nothing to reorder for {names}", values), sound: "flop" };
}

function evening(table, show) {
  const { body, leaders, best } = dayTally(table, show, TALLY_AT);
  const cue = leaders ? dayWon(leaders, best) : table.cue;
  show.say(cue);
  const title = fit("h2.headline", t("Day {day} is done", { day: table.round }));
  return { cue, body: h("section.page", title, h(".page-body", body)) };
}

function dayWon(leaders, points) {
  if (leaders.length <= 3) {
    return t("The day goes to {names}, with {points}", { names: listed(leaders), points });
  }
  return tn(
    "The day goes to {count} skier, with {points}",
    "The day goes to {count} skiers, with {points}",
    leaders.length,
    { points },
  );
}

export function recap(table) {
  const { best_days: bestDays, totals } = table.recap;
  const seats = ranked(table);
  const pages = [
    { title: t("The final tally"), body: finalTally(table, seats) },
    { title: t("The best ski days"), body: h("ol.best-days", bestDays.map(bestDay(table))) },
  ];
  return {
    note: tieBreak(table),
    pages: table.days.length ? pages : [],
    series: table.days.length
      ? seats.map(({ name, score }) => ({ name, scores: [...totals[name], score] }))
      : null,
    unit: [...table.days.map((_, day) => dayName(day + 1)), t("Après")],
  };
}

function tieBreak({ tie, winners }) {
  if (!tie) return null;
  if (tie.kind === "ski_race")
    return t("Level on points and on best days. Settle it with a ski race!");
  return t("Level on points, so the best single day wins it: {points}", {
    points: tie.best_days[winners[0]],
  });
}

const bestDay =
  (table) =>
  ({ name, day, score, cards }, place) =>
    h(
      "li",
      { vars: { place } },
      avatar(table, name),
      h(".plate-words", fit(".name", name), h("p", dayName(day))),
      h(
        ".run-of-cards",
        cards.map((each) => card(table, each, { named: true })),
      ),
      h("b.score", score),
    );
