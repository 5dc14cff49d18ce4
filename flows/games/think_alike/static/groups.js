// A group of like answers, drawn three ways: held up large, in the pile, and small in a strip.

import { t, tn } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { h, signed } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { MOST_SEATS } from "/static/tv/seats.js";
import { answerNumber } from "/static/tv/writing.js";

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {import("./types.js").Group} Group
 */

const MOST_IN_A_HEAP = 54;
const MOST_IN_A_ROW = 2;
// In rem, as view.css has them: the strip less its heading and its "more", and its lettering.
const STRIP = { width: 66, font: 1.5, aroundAnAnswer: 7.4 };
const ruler = document.createElement("canvas").getContext("2d");

/** @type {(table: Table) => Group[]} */
export const groupsOf = ({ groups, reveal }) =>
  groups.map((group, at) => ({ ...group, number: reveal.numbers[at], points: reveal.points[at] }));

/** @type {(selector: string, ...children: unknown[]) => unknown} */
export const cloud = (selector, ...children) => h(`${selector}.thought`, ...children);

/** @param {number} count */
export const people = (count) => tn("{count} person", "{count} people", count);

/**
 * A few telephones, or one and how many there are.
 * @type {(table: Table, names: string[], most?: number) => unknown}
 */
export function huddle(table, names, most = MOST_IN_A_ROW) {
  const shown = names.length > most ? names.slice(0, 1) : names;
  const phones = shown.map((name) => avatar(table, name));
  return h("span.huddle", phones, names.length > most && h("b", `×${names.length}`));
}

/** @type {(table: Table, group: Group, label: string, isBest: boolean) => unknown} */
export function heldUp(table, { answer, names, number, points }, label, isBest) {
  return h(
    ".held-up",
    { key: number, flags: { best: isBest } },
    isBest && h(".rays"),
    cloud(
      ".held-answer",
      answerNumber(number),
      fit("p.held-label", label),
      fit("h3.held-words", answer),
      points > 0 && h("b.held-points", signed(points)),
    ),
    names.length > MOST_SEATS ? heap(table, names) : thinkers(table, names),
  );
}

/** @type {(table: Table, names: string[]) => unknown} */
function thinkers(table, names) {
  const rows = names.length <= 5 ? 1 : Math.ceil(names.length / 4);
  const items = names.map((name, place) =>
    h(
      "li.thinker",
      { key: name, vars: { wait: place / names.length } },
      avatar(table, name),
      fit(".name", name),
    ),
  );
  const vars = { rows, columns: Math.ceil(names.length / rows) };
  return h("ul.thinkers", { vars, flags: { packed: rows > 1 } }, items);
}

/**
 * Three rows, the widest at the bottom, which fills first.
 * @type {(table: Table, names: string[]) => unknown}
 */
function heap(table, names) {
  const count = Math.min(names.length, MOST_IN_A_HEAP);
  const phones = names
    .slice(0, count)
    .map((name, place) => h("span", { vars: { wait: place / count } }, avatar(table, name)));
  const third = Math.floor(count / 3);
  const [middle, top] = [count - 2 * third + 1, count - third + 1];
  const rows = [phones.slice(top), phones.slice(middle, top), phones.slice(0, middle)];
  return h(".heap", { vars: { across: middle } }, rows.map((row) => h("div", row)));
}

/** @type {(table: Table, group: Group) => unknown} */
export function piled(table, { answer, names, number, points }) {
  return h(
    "li.piled",
    { key: number, flags: { odd: names.length === 1 } },
    answerNumber(number),
    fit("p", answer),
    huddle(table, names),
    points > 0 && h("b.piled-points", signed(points)),
  );
}

/**
 * As many of these groups as fit on one line. With none, it only keeps its place.
 * @type {(table: Table, heading: string, groups: Group[]) => unknown}
 */
export function strip(table, heading, groups) {
  if (!groups.length) return h(".group-strip.unused");
  let used = 0;
  const shown = groups.filter(({ answer }, at) => (used += widthOf(answer)) <= STRIP.width || !at);
  const items = shown.map(({ answer, names, number }) =>
    h("span.in-strip", { key: number }, answerNumber(number), h("bdi", answer), huddle(table, names)),
  );
  const left = groups.length - shown.length;
  const more = left > 0 && h("span.left-out", tn("and {count} more", "and {count} more", left));
  return h(".group-strip", fit("p.strip-heading", heading), fit("p.strip-groups", items, more));
}

/** @param {string} answer */
function widthOf(answer) {
  if (!ruler) return STRIP.aroundAnAnswer + answer.length * STRIP.font;
  ruler.font = '700 20px "Bricolage Grotesque"';
  return STRIP.aroundAnAnswer + (ruler.measureText(answer).width / 20) * STRIP.font;
}

/** @type {(table: Table, group: Group) => string} */
export function labelOf({ reveal: { about } }, { names }) {
  if (about && names.includes(about)) return t("{name}'s own answer", { name: about });
  return names.length === 1 ? t("One of a kind") : people(names.length);
}
