// What the views of the games of written answers share.

import { t } from "../words.js";
import { h, range, signed } from "./dom.js";
import { fit } from "./fit.js";

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} score
 * @property {boolean} waiting
 * @property {boolean} away
 * @property {boolean} dealt_in
 * @typedef {object} WritingTable
 * @property {string} step
 * @property {number} round
 * @property {number} rounds
 * @property {string} cue
 * @property {Seat[]} seats
 * @property {string[]} written
 * @property {string} prompt_also The prompt in the room's other languages.
 * @typedef {{points: number, at: number}} Gain Points, and the second at which they are shown.
 * @typedef {import("./show.js").Show} Show
 */

const COUNT_SECONDS = 0.6;

/** @param {WritingTable} table */
export const roundChip = ({ round, rounds }) => t("Round {round} of {rounds}", { round, rounds });

/** @param {number} round */
export const roundLabel = (round) => t("Round {round}", { round });

/**
 * A question or a set-up, with its other languages beneath it.
 * @type {(words: string, also?: string) => unknown[]}
 */
export const promptLines = (words, also) => [
  fit("h2.prompt-words", words),
  also && fit("p.prompt-also", also),
];

/**
 * The number by which the host or a voter names an answer.
 * @param {number} number
 */
export const answerNumber = (number) => h("b.answer-number", number);

/** Three dots that take turns to hop, for something that is on its way. */
export const dots = () => h("span.dots", range(3).map((place) => h("i", { vars: { place } })));

/**
 * A seat's details for `seatRail`, while answers or votes come in.
 * @type {(seat: Seat, isIn: boolean) => object}
 */
export const handedIn = ({ score }, isIn) => ({
  score,
  tags: isIn ? [{ kind: "in", text: t("In") }] : [],
});

/**
 * A seat's details during a result. Its score already includes `gain`, which is held back until then.
 * @type {(seat: Seat, gain: Gain | undefined, show: Show) => object}
 */
export function countingUp({ score }, gain, show) {
  if (!gain?.points) return { score, tags: [] };
  const lit = show.after(gain.at);
  return {
    score: show.count(score - gain.points, score, gain.at, COUNT_SECONDS),
    lit,
    tags: lit ? [{ kind: "gain", text: signed(gain.points) }] : [],
  };
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} size
 * @returns {Item[][]}
 */
export function inPages(items, size) {
  const pages = range(Math.ceil(items.length / size));
  return pages.map((page) => items.slice(page * size, (page + 1) * size));
}
