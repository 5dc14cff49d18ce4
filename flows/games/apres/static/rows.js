// Rows and tallies, at a phone's size.

import { t } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { h, range, signed } from "/static/tv/dom.js";
import { card } from "./cards.js";

/** @import {Table} from "/static/hand/types.js" */
/** @typedef {{cards: number[], points: number[], marks: string[]}} Row */

const ROW = 12;

/**
 * @param {Table} table
 * @param {string} name
 * @param {string} size "full" is two lines of six, with points.
 */
export const row = (table, name, size) =>
  rowOf(table, { cards: table.cards[name], points: table.points[name], marks: table.marks[name] }, size);

/**
 * @param {Table} table
 * @param {Row} row
 * @param {string} size
 */
function rowOf(table, { cards, points, marks }, size) {
  const slots = range(ROW).map((at) =>
    h("span.slot", cards[at] && card(table, cards[at], { points: size === "full" ? points[at] : 0, mark: marks[at] })),
  );
  return h(`span.ski-row.${size}`, slots);
}

/**
 * @param {Table} table
 * @param {string} name
 * @param {string} title
 * @param {string} size
 */
export function board(table, name, title, size) {
  const kept = table.kept[name];
  const facts = [t("Today {points}", { points: table.today[name] }), kept > 0 && t("{kept} Après", { kept })];
  const plate = [avatar(table, name), h("bdi.who", title), h("small", facts.filter(Boolean).join(" · "))];
  return h(".board", { key: name }, h("p.plate", plate), row(table, name, size));
}

/** @type {(table: Table, day: unknown) => boolean} */
export const isLatest = ({ days }, day) => day === days[days.length - 1];

/**
 * One seat's day, line by line.
 * @param {Table} table
 * @param {any} day
 * @param {string} name
 * @param {Row | false} [finished] Their row as the day ended.
 */
export function tally(table, day, name, finished) {
  const reasons = (isLatest(table, day) && table.tally_reasons?.[name]) || {};
  const partners = day.partners.flatMap((/** @type {string[]} */ pair) =>
    pair.includes(name) ? pair.filter((each) => each !== name) : [],
  );
  const lines = Object.keys(table.tally_labels).map((item) => {
    const points = day.tally[name][item];
    const withWhom = item === "partners" && partners.length > 0;
    const why = reasons[item] ?? (withWhom && t("with {names}", { names: partners.join(", ") }));
    const note = why && h("small", " ", why);
    return (points || note) && line([table.tally_labels[item], note], signed(points ?? 0));
  });
  const head = h("p.plate", avatar(table, name), h("bdi.who", name), h("b.figure", String(day.scores[name])));
  return h(".board", { key: name }, head, finished && rowOf(table, finished, "full"), h("dl.tally", lines));
}

/**
 * @param {unknown} label
 * @param {string} figure
 */
export const line = (label, figure) => h("div", h("dt", label), h("dd", figure));
