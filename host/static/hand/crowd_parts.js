// Pieces of the phone that are about the crowd, for a game's view to use too.

import { h } from "/static/tv/dom.js";
import { whyShut } from "../crowd_list.js";
import { t } from "../words.js";
import { button, order, part, people } from "./parts.js";

/** @import {Phone, Table} from "./types.js" */

/**
 * Whether this member is waiting for a seat, with the button that changes that.
 * @param {Phone} phone
 */
export function placeInLine(phone) {
  const { crowd, table } = phone;
  const { place } = crowd;
  const [words, control] = place
    ? [
        place === 1 ? t("The next free seat is yours.") : t("You're number {place} in line for a seat.", { place }),
        order(phone, t("Stop waiting"), "CROWD", {}, ".quiet.small"),
      ]
    : [t("Want to play?"), order(phone, table.crowd.is_the_way_in ? t("Wait for a seat") : t("Take a seat"), "SEAT")];
  return h(".in-line", h("p", words), control);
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

/**
 * For the host, between games.
 * @param {Phone} phone
 */
export function ushering(phone) {
  const heads = phone.view.hosting?.crowd;
  if (!heads) return null;
  const rotate = heads.waiting > 0 && order(phone, t("Rotate the crowd in"), "ROTATE");
  return [
    whyShut(heads) && h("p.banner", whyShut(heads)),
    heads.size > 0 && h(".pair", button(t("The crowd"), () => phone.open("crowd")), rotate),
  ];
}

/** @param {Table} table */
export function leaders(table) {
  /** @type {{name: string, points: number}[]} */
  const best = table.crowd.leaders;
  const list = people(table, best, ({ points }) => h("b.figure", String(points)));
  return best.length > 0 && part(t("Best in the crowd"), list);
}
