// The wins over all of a room's games: a line for the ticker, and a page after the podium.

import { t, tn } from "../words.js";
import { avatar } from "./avatars.js";
import { h } from "./dom.js";
import { fit } from "./fit.js";

/** @typedef {{phase: string, season: {games: number, wins: Record<string, number>}}} Table */

const [ON_A_LINE, ON_A_PAGE] = [6, 8];

/** @param {Table} table */
const leaders = ({ season }) => Object.entries(season.wins).sort((a, b) => b[1] - a[1]);

/** @param {Table} table */
const title = ({ season }) => tn("Wins after {count} game", "Wins after {count} games", season.games);

/**
 * After a first game the podium says as much.
 * @param {Table} table
 */
const isWorthShowing = (table) => table.season.games > (table.phase === "over" ? 1 : 0) && leaders(table).length > 0;

/** @param {Table} table */
export function seasonLines(table) {
  if (!isWorthShowing(table)) return [];
  const each = leaders(table).map(([name, score]) => t("{name} {score}", { name, score }));
  return [t("{title}: {text}", { title: title(table), text: each.slice(0, ON_A_LINE).join(", ") })];
}

/** @param {Table} table */
export function seasonPage(table) {
  if (!isWorthShowing(table)) return null;
  const all = leaders(table);
  const rows = all.slice(0, ON_A_PAGE).map(([name, wins]) => {
    const rank = 1 + all.filter(([, others]) => others > wins).length;
    return h("li.standing", h("span.rank", rank), avatar(table, name), fit(".name.whole", name), h("b.score", wins));
  });
  return { title: title(table), body: h("ol.others.season", rows) };
}
