// Table talk and word of a leaver, as a speech bubble. Remarks that come together take turns.

import { t } from "../words.js";
import { h } from "./dom.js";
import { fit } from "./fit.js";

/** @typedef {{name: string, text: string, at: number}} Remark */

const SECONDS = 9;
const SECONDS_IF_ANOTHER_WAITS = 4;

/**
 * The bubble that is up at the server's time `now`, if one is.
 * @param {Remark[]} talk
 * @param {import("./show.js").Show} show
 * @param {number} now
 */
export function bubble(talk, show, now) {
  let free = -Infinity;
  for (const [place, { name, text, at }] of talk.entries()) {
    const start = Math.max(at, free);
    const next = talk[place + 1]?.at ?? Infinity;
    free = Math.min(start + SECONDS, Math.max(start + SECONDS_IF_ANOTHER_WAITS, next));
    if (now < free) {
      show.wakeIn(free - now);
      const props = { key: `${at} ${name}`, role: "status" };
      if (!text) return h(".talk.leaving", props, fit("p", t("{name} has left.", { name })));
      return h(".talk", props, fit("p", h("b", h("bdi", name)), " ", h("bdi", text)));
    }
  }
  return null;
}
