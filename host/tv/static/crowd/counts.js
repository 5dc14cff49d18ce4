// The crowd's counts, at a pace that can be read. They arrive both with tables and between them.

/**
 * @typedef {{name: string, points: number}} Leader
 * @typedef {object} Crowd As `flows/views/public.py` describes it.
 * @property {number} size
 * @property {number} voted
 * @property {boolean} is_allowed
 * @property {boolean} is_there
 * @property {boolean} is_the_way_in
 * @property {string | null} poll
 * @property {boolean} has_billed_members Some of them text or call.
 * @property {Leader[]} leaders
 * @property {number} more_tied How many more have the same points as the last leader.
 * @typedef {import("../show.js").Show} Show
 */

const STEADY_SECONDS = 0.25;

let shown = { size: 0, voted: 0 };
let changedAt = -Infinity;

/**
 * The table with the counts that may be drawn now. Any that must wait have the show drawn again.
 * @template {{crowd: Crowd}} Table
 * @param {Table} table
 * @param {Show} show
 * @returns {Table}
 */
export function steadied(table, show) {
  const { size, voted } = table.crowd;
  if (size !== shown.size || voted !== shown.voted) {
    const now = performance.now() / 1000;
    const wait = changedAt + STEADY_SECONDS - now;
    if (wait > 0) show.wakeIn(wait);
    else [shown, changedAt] = [{ size, voted }, now];
  }
  return { ...table, crowd: { ...table.crowd, ...shown } };
}

/**
 * How much of `whole` stands for `part` of `all`. Only none gives none, and only all gives all.
 * @param {number} part
 * @param {number} all
 * @param {number} whole
 */
export function portion(part, all, whole) {
  if (part <= 0) return 0;
  if (part >= all) return whole;
  return Math.max(1, Math.min(whole - 1, Math.round((part / all) * whole)));
}
