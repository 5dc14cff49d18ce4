// The parts of an answer that the ballot, the result and the recap share.

import { listed, t, tn } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { h } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { inPages } from "/static/tv/writing.js";

/** @typedef {import("./types.js").Table} Table */

/** @param {number} count */
export const votesFor = (count) => tn("{count} vote", "{count} votes", count);

/** @param {string[]} names */
export const authorsOf = (names) => (names.length ? listed(names) : t("The house"));

/** Every author has the same silhouette until they are revealed. */
export const unknownAuthor = () =>
  h(".byline.unknown", avatar({ seats: [], looks: { unknown: 0 } }, "unknown"), h("b", "?"));

// A byline has room for so many whole names.
const MOST_AUTHORS = 4;

/** @type {(table: Table, names: string[]) => unknown} */
export function byline(table, names) {
  if (names.length > 1) {
    const shown = [...names];
    if (names.length > MOST_AUTHORS) {
      shown.push(tn("{count} more", "{count} more", shown.splice(MOST_AUTHORS - 1).length));
    }
    const lines = inPages(shown, Math.ceil(shown.length / 2));
    return h(".byline.several", lines.map((line) => fit(".name", line.join(" · "))));
  }
  const picture = names.length ? avatar(table, names[0]) : h(".microphone");
  const flags = { house: !names.length };
  return h(".byline", { flags }, picture, fit(".name", authorsOf(names)));
}
