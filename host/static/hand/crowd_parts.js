// Pieces of the phone that are about the crowd, for a game's view to use too.

import { h } from "/static/tv/dom.js";
import { t, tn } from "../words.js";
import { buttonsFor } from "./offers.js";
import { part, people } from "./parts.js";

/** @import {Phone, Table} from "./types.js" */

/**
 * Whether this member is waiting for a seat, with the button that changes that.
 * @param {Phone} phone
 */
export function placeInLine(phone) {
  const { place, kept_seats: kept } = phone.crowd;
  const waiting = place === 1 && !kept ? t("The next free seat is yours.") : t("You're number {place} in line for a seat.", { place: place ?? 0 });
  const control = buttonsFor(phone, ["SEAT", "CROWD"], place ? ".quiet.small" : "");
  return h(".in-line", h("p", place ? waiting : t("Want to play?")), control, place !== null && kept && h("small", kept));
}

/**
 * What makes an element one of the ballot's options. A vote can be changed, so one tap casts it.
 * @param {Phone} phone
 * @param {number} number
 */
export function voteProps(phone, number) {
  const chosen = phone.chosen?.number === number;
  const click = () => chosen || phone.play({ number });
  return { type: "button", "data-option": number, "aria-pressed": chosen, flags: { chosen }, on: { click } };
}

/**
 * The status line under a ballot.
 * @param {Phone} phone
 */
export function voteStatus({ ask, chosen, isSending }) {
  const name = ask?.options.find(({ number }) => number === chosen?.number)?.name;
  if (!name) return t("Tap one to vote");
  return isSending("VOTE") ? t("Sending…") : t("You voted for {name}. Tap another to change.", { name });
}

/** @param {Table} table */
export function leaders(table) {
  /** @type {{name: string, points: number}[]} */
  const best = table.crowd.leaders;
  const list = people(table, best, ({ points }) => h("b.figure", String(points)));
  const [more, points] = [table.crowd.more_tied, best[best.length - 1]?.points];
  const tied = more > 0 && h("p.hint", tn("and {count} more on {points}", "and {count} more on {points}", more, { points }));
  return best.length > 0 && part(t("Best in the crowd"), list, tied);
}
