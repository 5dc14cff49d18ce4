// The crowd's best guessers: a line of them between rounds, and a page of the recap.

import { t, tn } from "../../words.js";
import { avatar } from "../avatars.js";
import { h } from "../dom.js";
import { fit } from "../fit.js";
import { fans, inTheCrowd } from "./fans.js";

/** @typedef {import("./counts.js").Crowd} Crowd */

const MOST_FANS = 24;

/**
 * A member has no seat, and takes nothing from one that has had the same name.
 * @param {string} name
 */
const phoneOf = (name) => avatar({ seats: [] }, name);

/** @param {Crowd} crowd */
export function leadersLine({ leaders }) {
  const items = leaders.map(({ name, points }) =>
    h(
      "li.guesser",
      { key: name },
      phoneOf(name),
      fit(".name.whole", name),
      h("b.score", { key: points }, points),
    ),
  );
  return h("ol.guessers", items);
}

/** @param {{crowd: Crowd}} table */
export function leadersPage({ crowd }) {
  if (!crowd.leaders.length) return null;
  const { leaders, size } = crowd;
  const items = leaders.map(({ name, points }, place) =>
    h(
      "li.top-fan",
      { vars: { place } },
      h(".crown", { flags: { unworn: points < leaders[0].points } }),
      phoneOf(name),
      fit(".name", name),
      fit("p", tn("Called {count} winner", "Called {count} winners", points)),
    ),
  );
  const everyone = size > 0 && [fans(Math.min(size, MOST_FANS)), fit("p.note", inTheCrowd(size))];
  const body = h(".grandstand", h("ol.top-fans", items), everyone);
  return { title: t("Top of the crowd"), body };
}
