// The crowd's stand, between the answers and the seats.

import { rich, t, tn } from "/static/words.js";
import { portion } from "/static/tv/crowd/counts.js";
import { fans } from "/static/tv/crowd/fans.js";
import { leadersLine } from "/static/tv/crowd/leaders.js";
import { h } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {import("./types.js").Show} Show
 */

const MOST_FANS = 16;

/**
 * @param {Table} table
 * @param {Show} show
 * @param {boolean} isInSuspense Whether a result is still being told, which its leaders would spoil.
 */
export function stand({ crowd, step }, show, isInSuspense) {
  if (!crowd.is_there) return null;
  const flags = { polling: Boolean(crowd.poll), awaited: step === "crowd" };
  return h(".crowd-bar.gallery", { flags }, inTheStand(crowd, show, isInSuspense));
}

/** @type {(crowd: Table["crowd"], show: Show, isInSuspense: boolean) => unknown[]} */
function inTheStand(crowd, show, isInSuspense) {
  // Someone may vote and then step out.
  const all = Math.max(crowd.size, crowd.voted);
  const count = Math.min(all, MOST_FANS);
  const awake = portion(crowd.voted, all, count);
  const turnout = tn("{count} of {all} voted", "{count} of {all} voted", crowd.voted, { all });
  /** @type {(heading: unknown, lit: number, note: string) => unknown[]} */
  const row = (heading, lit, note) => [fit("p", heading), fans(count, lit), fit("p.gallery-note", note)];
  if (crowd.poll) {
    if (awake) show.sound("vote", String(awake));
    const names = h("b", t("Crowd"));
    const request = crowd.has_billed_members ? t("tap one, or send its number") : t("tap an answer");
    return row(rich("{names}: {request}", { names, request }), awake, turnout);
  }
  if (isInSuspense) return row(t("Voting has closed"), awake, turnout);
  if (crowd.leaders.length) return [fit("p.short", t("Top of the crowd")), leadersLine(crowd)];
  return row(t("Guess the winner for a point"), count, t("Voting opens soon"));
}
