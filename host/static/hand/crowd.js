// The screens and sheets of someone in the crowd, in any game.

import { h } from "/static/tv/dom.js";
import { t, tn } from "../words.js";
import { placeInLine } from "./crowd_parts.js";
import { button, notice, switches } from "./parts.js";
import { ending, standings } from "./room.js";
import { done, SHEETS, sure } from "./sheets.js";
import { setDraft } from "./typing.js";

/** @import {GameView, Phone, Screen} from "./types.js" */
/** @import {Sheet} from "./sheets.js" */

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
      button(t("How to play"), () => phone.open("rules"), ".wide"),
    ],
    status: crowd.situation,
  };
}

/** @type {Sheet} */
function menu(phone) {
  const { crowd, view, table, code } = phone;
  /** @type {(label: string, sheet: string) => unknown} */
  const to = (label, sheet) => button(label, () => phone.open(sheet), "", { "data-sheet": sheet });
  const rename = () => {
    setDraft("NAME", crowd.name);
    phone.open("name");
  };
  const controls = [
    crowd.place ? done(phone, t("Stop waiting"), "CROWD") : done(phone, t("Ask for a seat"), "SEAT"),
    to(t("How to play"), "rules"),
    table.phase !== "lobby" && to(t("Scores"), "scores"),
    button(t("Change name"), rename, "", { "data-sheet": "name" }),
    to(t("Leave"), "leave"),
    view.claimable.length > 0 && to(t("I had another seat"), "claim"),
    h("a.button", { href: `/play/${code}/texts` }, t("See it as texts")),
    switches(phone),
  ];
  return { title: t("Menu"), body: [h("p", crowd.role), h(".pair", controls)] };
}

/** @type {Record<string, Sheet>} */
export const CROWDS_SHEETS = {
  menu,
  claim: SHEETS.claim,
  rules(phone, about, game) {
    const sheet = SHEETS.rules(phone, about, game);
    return { ...sheet, body: [h("p.banner", phone.crowd.role), sheet.body] };
  },
  scores(phone, about, game) {
    const { points, has_polls: hasPolls } = phone.crowd;
    const sheet = SHEETS.scores(phone, about, game);
    const mine = tn("You have {count} crowd point.", "You have {count} crowd points.", points);
    return { ...sheet, body: [hasPolls && h("p.banner", mine), sheet.body] };
  },
  name: SHEETS.name,
  leave(phone) {
    const words = t("You lose your crowd points, and any place in line for a seat.");
    const question = { title: t("Leave the crowd?"), words, verb: t("Leave") };
    return sure(phone, question, () => phone.send("LEAVE"));
  },
};
