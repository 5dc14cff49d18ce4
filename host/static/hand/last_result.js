// With no TV, play goes on two seconds after a result. So each phone keeps it until its guest moves on.

import { h } from "/static/tv/dom.js";
import { kept } from "../page.js";
import { t } from "../words.js";
import { awaited, button } from "./parts.js";

/** @import {GameView, Phone, Screen} from "./types.js" */
/** @typedef {{game?: number, read?: unknown, seen?: any}} Stored */

/** @type {{get: () => Stored, set: (value: Stored) => void}} */
const stored = kept(`result.${document.body.dataset.code}`, {}, "sessionStorage");

/**
 * @param {Phone} phone
 * @returns {Stored}
 */
const ofThisGame = ({ table }) => (stored.get().game === table.games ? stored.get() : {});

/** @type {(phone: Phone, fields: Stored) => void} */
const store = (phone, fields) => stored.set({ ...ofThisGame(phone), ...fields, game: phone.table.games });

/**
 * For a game whose table does not keep its last result. It lasts for this game, through a reload.
 * @type {(phone: Phone, seen: unknown) => void}
 */
export const remember = (phone, seen) => store(phone, { seen });

/** @param {Phone} phone */
export const remembered = (phone) => ofThisGame(phone).seen;

/**
 * The last result, until the guest has moved on from it. Call this at every drawing.
 * @param {Phone} phone
 * @param {GameView} game
 * @returns {Screen | null}
 */
export function stillReading(phone, game) {
  const { view, table, ask, chosen } = phone;
  if (table.phase === "lobby") return null;
  const result = game.lastResult(phone);
  const markAsRead = () => store(phone, { read: result?.key ?? null });
  // It is no news to someone who has only now arrived, has seen it on a TV, or has answered since.
  const isOld = !("read" in ofThisGame(phone)) || view.watched || view.me?.away || (ask && chosen);
  if (isOld || result?.isUrgent) markAsRead();
  if (result?.isUrgent && !view.watched) {
    const screen = game.draw(phone);
    return { status: awaited(phone), ...screen, body: [screen.body, h("section.part.earlier", result.body)] };
  }
  if (!result || result.key === ofThisGame(phone).read) return null;
  const moveOn = () => {
    markAsRead();
    phone.redraw();
  };
  const isOver = table.phase === "over";
  const label = isOver ? t("Final scores") : result.next;
  return {
    key: `result ${result.key}`,
    body: result.body,
    action: button(h("span", label), moveOn, ".go.main", { "data-move-on": true }),
    status: isOver ? t("Game over") : view.crowd ? ask && t("Voting is open.") : awaited(phone),
  };
}
