// The time that a game with a limit has left, as a chip for the heading.

import { t, tn } from "../words.js";
import { h } from "./dom.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/**
 * @param {object} around
 * @param {{ends_by?: number | null, stage: {started_at: number} | null}} around.table
 * @param {import("./show.js").Show} around.show
 * @param {number} around.now
 */
export function timeChip({ table: { ends_by: endsBy, stage }, show, now }) {
  if (!endsBy) return null;
  const left = endsBy - now;
  if (left > 0) {
    show.wakeIn(left % MINUTE || MINUTE);
    return h("span.chip.time-left", timeLeft(left));
  }
  // It is announced in the stage in which it ran out, and not again in each that follows.
  if (stage && stage.started_at <= endsBy) {
    show.sound("ring");
    show.say(t("Time is up. This is the last round."));
  }
  return h("span.chip.last-round", t("Last round"));
}

/** @param {number} seconds */
function timeLeft(seconds) {
  const [minutes, hours, days] = [MINUTE, HOUR, DAY].map((unit) => Math.ceil(seconds / unit));
  if (hours > 48) return tn("{count} day left", "{count} days left", days);
  if (minutes > 120) return tn("{count} hour left", "{count} hours left", hours);
  return tn("{count} minute left", "{count} minutes left", minutes);
}
