// A Trail Map: the row is reordered by dragging or by tapping, and the server scores each order.

import { ordering } from "/static/hand/ordering.js";
import { button, mainButton } from "/static/hand/parts.js";
import { request } from "/static/page.js";
import { t, tn } from "/static/words.js";
import { h, range } from "/static/tv/dom.js";
import { card } from "./cards.js";

/** @import {Phone, Screen} from "/static/hand/types.js" */

const [BEST, KEEP] = [21, 22];

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function reordering(phone) {
  const { table, me, memo, chosen } = phone;
  const asItIs = range(table.cards[me.name].length).map((at) => at + 1);
  const best = me.own.best_order;
  /** @type {number[] | undefined} */
  const standing = chosen?.order?.length ? chosen.order : { [BEST]: best, [KEEP]: asItIs }[chosen?.number ?? 0];
  const { order, arrange, slotProps } = ordering(phone, standing ?? asItIs);
  const scored = scoreOf(phone, order);
  const slots = order.map((position, at) => {
    const face = { points: scored?.points[at] ?? 0, mark: scored?.marks[at] ?? "", named: true };
    return h("button.slot", slotProps(at), card(table, table.cards[me.name][position - 1], face));
  });
  const worth = scored ? tn("{count} point", "{count} points", scored.total) : "…";
  const isSent = String(standing) === String(order);
  const play = () => phone.play(String(order) === String(asItIs) ? { number: KEEP } : { order });
  const how = memo.held ? t("Now tap where it goes.") : t("Drag a card, or tap it and then its new place.");
  return {
    body: [
      h("h2.task", t("Trail Map! Reorder your row.")),
      h("p.hint", how),
      h(".ski-row.movable", { role: "group", "aria-label": t("Your row") }, slots),
      h("p.worth", { role: "status" }, worth),
      h(".offers", button(t("Best order"), () => arrange(best)), button(t("As it was"), () => arrange(asItIs))),
    ],
    action: isSent ? mainButton(t("Move a card to change"), null) : mainButton(t("Use this order"), play),
  };
}

/**
 * @param {Phone} phone
 * @param {number[]} order
 * @returns {{total: number, points: number[], marks: string[]} | null} Null until it has come.
 */
function scoreOf({ memo, code, redraw }, order) {
  const query = order.map((position) => `order=${position}`).join("&");
  if (!(query in memo)) {
    memo[query] = null;
    request(`/play/${code}/preview?${query}`).then(
      (scored) => {
        memo[query] = scored;
        redraw();
      },
      () => delete memo[query],
    );
  }
  return memo[query];
}
