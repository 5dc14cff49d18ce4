// Rows and tallies, at a phone's size.

import { t } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { h, range, signed } from "/static/tv/dom.js";
import { card } from "./cards.js";

/** @import {Table} from "/static/hand/types.js" */

const ROW = 12;

/**
 * @param {Table} table
 * @param {string} name
 * @param {string} size "full" is two lines of six, with points.
 */
export function row(table, name, size) {
  const slots = range(ROW).map((at) => {
    const number = table.cards[name][at];
    const points = size === "full" ? table.points[name][at] : 0;
    return h("span.slot", number && card(table, number, { points, mark: table.marks[name][at] }));
  });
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
  const facts = [t("Today {points}", { points: table.today[name] }), kept > 0 && t("Après ×{kept}", { kept })];
  const plate = [avatar(table, name), h("bdi.who", title), h("small", facts.filter(Boolean).join(" · "))];
  return h(".board", { key: name }, h("p.plate", plate), row(table, name, size));
}

/**
 * One seat's day, line by line.
 * @param {Table} table
 * @param {any} day
 * @param {string} name
 */
export function tally(table, day, name) {
  const partners = day.partners.flatMap((/** @type {string[]} */ pair) =>
    pair.includes(name) ? pair.filter((each) => each !== name) : [],
  );
  const lines = Object.keys(table.tally_labels).map((item) => {
    const points = day.tally[name][item];
    const withWhom = item === "partners" && partners.length > 0;
    const note = withWhom && h("small", " ", t("with {names}", { names: partners.join(", ") }));
    return (points || note) && line([table.tally_labels[item], note], signed(points ?? 0));
  });
  const head = h("p.plate", avatar(table, name), h("bdi.who", name), h("b.figure", String(day.scores[name])));
  return h(".board", { key: name }, head, h("dl.tally", lines));
}

/**
 * @param {unknown} label
 * @param {string} figure
 */
export const line = (label, figure) => h("div", h("dt", label), h("dd", figure));
