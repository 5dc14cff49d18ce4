// The crowd, drawn as a row of little telephones, and its size in the heading.

import { tn } from "../../words.js";
import { avatar } from "../avatars.js";
import { h, range } from "../dom.js";
import { fit } from "../fit.js";

/** @typedef {import("./counts.js").Crowd} Crowd */

/**
 * Those that are not `awake` doze. They wake in a scattered order, which says nothing of any vote.
 * @param {number} count
 * @param {number} [awake]
 */
export function fans(count, awake = count) {
  const order = range(count).sort((one, other) => ((one * 7) % 19) - ((other * 7) % 19));
  const phones = range(count).map((place) => {
    const away = order.indexOf(place) >= awake;
    const phone = avatar({ seats: [{ name: "fan", away }], looks: { fan: place * 13 + 1 } }, "fan");
    return h("span.fan-phone", { flags: { awake: !away }, vars: { place } }, phone);
  });
  return h(".fans", { "aria-hidden": "true" }, phones);
}

/** @param {number} size */
export const inTheCrowd = (size) => tn("{count} in the crowd", "{count} in the crowd", size);

/**
 * @param {{crowd: Crowd}} table
 * @param {number} most How many telephones there is room for.
 */
export function headcount({ crowd }, most) {
  if (!crowd.size) return null;
  return h(".headcount", fans(Math.min(crowd.size, most)), fit("p", inTheCrowd(crowd.size)));
}
