// The screens of someone in the crowd, in any game.

import { h } from "/static/tv/dom.js";
import { t } from "../words.js";
import { placeInLine } from "./crowd_parts.js";
import { buttonsFor } from "./offers.js";
import { notice } from "./parts.js";
import { ending, standings } from "./room.js";

/** @import {GameView, Phone, Screen} from "./types.js" */

/**
 * @param {Phone} phone
 * @param {GameView} game
 * @returns {Screen}
 */
export function inTheCrowd(phone, game) {
  const { table, crowd } = phone;
  if (table.phase === "over") return ending(phone, game);
  if (table.phase === "playing" && !table.paused) return game.watch(phone);
  if (table.paused) return { body: [notice(t("Paused")), standings(table), placeInLine(phone)] };
  const icon = h("img.ringing-phone", { src: "/static/icon.svg", alt: "" });
  return {
    body: [
      h("section.notice", icon, h("h2", t("You're in the crowd")), h("p.hint", table.title), h("p", crowd.role)),
      placeInLine(phone),
      buttonsFor(phone, ["RULES"], ".wide"),
    ],
    status: crowd.situation,
  };
}
