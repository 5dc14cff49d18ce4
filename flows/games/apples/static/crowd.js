// The crowd's part in a round: its stand below the cards, and its verdict beside the winner.

import { listed, locale, rich, t, tn } from "/static/words.js";
import { portion } from "/static/tv/crowd/counts.js";
import { fans } from "/static/tv/crowd/fans.js";
import { leadersLine } from "/static/tv/crowd/leaders.js";
import { h } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { card } from "./cards.js";
import { SCORE_AT } from "./timing.js";

/**
 * @typedef {import("/static/tv/crowd/counts.js").Crowd} Crowd
 * @typedef {import("/static/tv/show.js").Show} Show
 * @typedef {object} Result
 * @property {number | null} number
 * @property {number[]} votes
 * @property {number[]} cheers
 * @property {number[]} favourites
 * @typedef {object} Table
 * @property {string} step
 * @property {Crowd} crowd
 * @property {Result | null} result
 * @property {string | null} judge
 * @property {{name: string, text: string, about_judge: boolean}[]} ballot_cards
 * @property {string} ballot_colour
 */

// In rem, with the gap above it.
const STAND_HEIGHT = 3.6;
const MOST_FANS = 16;
const CHEERING_FANS = 3;
// More than this are given by their numbers alone.
const MOST_FAVOURITES = 3;
const FAVOURITE = { width: 15.4, height: 14 };
// The narrator has the winner to announce first.
const SPOKEN_AT = SCORE_AT + 1;
const percent = new Intl.NumberFormat(locale, { style: "percent" });

/** @param {Table} table */
export const standHeight = ({ crowd }) => (crowd.is_there ? STAND_HEIGHT : 0);

/**
 * @param {Table} table
 * @param {Show} show
 * @param {boolean} scored Whether this round's points may be shown yet.
 */
export function stand(table, show, scored) {
  const { crowd, step } = table;
  if (!crowd.is_there) return null;
  const flags = { polling: Boolean(crowd.poll), awaited: step === "crowd" };
  return h(".crowd-bar.stand", { flags }, inTheStand(table, crowd, show, scored));
}

/** @type {(table: Table, crowd: Crowd, show: Show, scored: boolean) => unknown[]} */
function inTheStand(table, crowd, show, scored) {
  // Someone may vote and then step out.
  const all = Math.max(crowd.size, crowd.voted);
  const count = Math.min(all, MOST_FANS);
  const awake = portion(crowd.voted, all, count);
  const turnout = fit(
    "p.turnout",
    tn("{count} of {all} voted", "{count} of {all} voted", crowd.voted, { all }),
  );
  /** @param {unknown} words */
  const heading = (words) => fit("p.stand-heading", words);
  if (crowd.poll) {
    if (awake) show.sound("vote", String(awake));
    const names = h("b", t("Crowd"));
    const request = crowd.has_billed_members ? t("tap one, or send its number") : t("tap a card");
    const call = rich("{names}: {request}", { names, request });
    return [heading(call), fans(count, awake), turnout];
  }
  const loved = table.step === "void" && favouriteOf(table);
  if (loved) {
    const { part, total, named } = loved;
    const share = tn("{part} of {count} vote", "{part} of {count} votes", total, { part });
    const title = named.length > 1 ? t("The crowd is split") : t("Crowd's favourite");
    return [heading(title), fit("p.loved", named.join(" · ")), fit("p.turnout", share)];
  }
  // In this step a crowd that was to judge has left it to the players.
  if (!scored || table.step === "vote") {
    return [heading(t("Voting has closed")), fans(count, awake), turnout];
  }
  if (crowd.leaders.length) {
    return [fit("p.stand-heading.short", t("Top of the crowd")), leadersLine(crowd)];
  }
  const soon = fit("p.turnout", t("Voting opens soon"));
  return [heading(t("Guess the winner for a point")), fans(count), soon];
}

/** @param {Table} table */
function favouriteOf({ result, ballot_cards: faces }) {
  if (!result?.favourites.length) return null;
  const { favourites, cheers } = result;
  const [number] = favourites;
  const named =
    favourites.length > MOST_FAVOURITES
      ? favourites.map(String)
      : favourites.map((each) => t("{number}. {card}", { number: each, card: faces[each - 1].name }));
  const total = cheers.reduce((sum, votes) => sum + votes, 0);
  const part = percent.format(portion(cheers[number - 1], total, 100) / 100);
  return { number, face: faces[number - 1], part, total, named, won: number === result.number };
}

/**
 * Its place is kept from the start, so that nothing moves when it arrives.
 * @param {Table} table
 * @param {Show} show
 */
export function verdict(table, show) {
  const loved = favouriteOf(table);
  if (!loved) return null;
  if (!show.after(SCORE_AT)) return h(".verdict");
  const { number, face, part, total, named, won } = loved;
  if (named.length > 1) return split(named, part, total, show);
  const isAlone = !table.judge && !table.result?.votes.length;
  const agreed = isAlone ? t("The crowd's choice!") : t("The crowd agrees!");
  if (show.after(SPOKEN_AT)) {
    show.sound(won ? "cheer" : "murmur");
    show.say(won ? agreed : t("The crowd preferred {card}.", { card: face.name }));
  }
  return h(
    ".verdict.given",
    { flags: { agreed: won } },
    fit("h3", won ? agreed : t("Crowd's favourite")),
    won
      ? fans(Math.min(total, CHEERING_FANS))
      : card(face, table.ballot_colour, FAVOURITE, { number, judge: table.judge }),
    fit("p.share", part),
    fit("p.of-votes", tn("of {count} vote", "of {count} votes", total)),
  );
}

/** @type {(named: string[], part: string, total: number, show: Show) => unknown} */
function split(named, part, total, show) {
  if (show.after(SPOKEN_AT)) {
    show.sound("murmur");
    const cards = listed(named);
    show.say(t("The crowd is split between {cards}.", { cards }));
  }
  const lines = named.length > MOST_FAVOURITES ? [listed(named)] : named;
  return h(
    ".verdict.given",
    fit("h3", t("The crowd is split")),
    h("ul.tied-cards", lines.map((line) => fit("li", line))),
    fit("p.share", t("{part} each", { part })),
    fit("p.of-votes", tn("of {count} vote", "of {count} votes", total)),
  );
}
