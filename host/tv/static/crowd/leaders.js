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

/** @type {(leaders: Crowd["leaders"], more: number) => string} */
function moreTied(leaders, more) {
  const { points } = leaders[leaders.length - 1];
  return tn("and {count} more on {points}", "and {count} more on {points}", more, { points });
}

/** @param {Crowd} crowd */
export function leadersLine({ leaders, more_tied: more }) {
  const items = leaders.map(({ name, points }) =>
    h(
      "li.guesser",
      { key: name },
      phoneOf(name),
      fit(".name", name),
      h("b.score", { key: points }, points),
    ),
  );
  const tied = more > 0 && fit("li.more-tied", moreTied(leaders, more));
  return h("ol.guessers", items, tied);
}

/** @param {{crowd: Crowd}} table */
export function leadersPage({ crowd }) {
  if (!crowd.leaders.length) return null;
  const { leaders, size, more_tied: more } = crowd;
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
  const tied = more > 0 && fit("p.note", moreTied(leaders, more));
  const body = h(".grandstand", h("ol.top-fans", items), tied, everyone);
  return { title: t("Top of the crowd"), body };
}
