// The pages behind the Menu and Scores buttons, for any guest.

import { h } from "/static/tv/dom.js";
import { controls, offerButton } from "../host_panel.js";
import { commands } from "../languages.js";
import { request } from "../page.js";
import { t, tn } from "../words.js";
import { leaders } from "./crowd_parts.js";
import { offerSheet, opensASheet, pressing, sure, typed } from "./offers.js";
import { button, mainButton, part, people, switches } from "./parts.js";
import { standings } from "./room.js";
import { answersButton } from "./writing.js";

/** @import {GameView, Phone, Screen} from "./types.js" */
/** @typedef {(phone: Phone, about: any, game: GameView) => Screen & {title: string}} Sheet */

/** @type {Sheet} */
function menu(phone) {
  const { view, table } = phone;
  /** @type {(label: string, sheet: string) => unknown} */
  const to = (label, sheet) => button(label, () => phone.open(sheet), "", { "data-sheet": sheet });
  const press = pressing(phone);
  // A player's menu is long, and during a game the scores have a tab.
  const leftOut = view.me && table.phase === "playing" && "SCORE";
  const mine = view.offers.filter((offer) => !offer.is_hosts && !offer.seat && offer.command !== leftOut);
  const own = [
    mine.map((offer) => offerButton(offer, press)),
    view.claimable.length > 0 && to(t("I had another seat"), "claim"),
    switches(phone),
  ];
  const reasons = [...new Set(view.withheld.map(({ why }) => why))].join(" ");
  const dimmed = view.withheld.map(({ label }) => button(label, null, "", { "aria-describedby": "withheld" }));
  const withheld = reasons && [h(".offers", dimmed), h("p.hint", { id: "withheld" }, reasons)];
  const [acts, sheets] = [view.offers.filter((offer) => !opensASheet(offer)), view.offers.filter(opensASheet)];
  const lists = [answersButton(phone, ""), to(t("Players"), "players")];
  const hosts = view.hosting && h(".offers", controls(acts, press), lists, controls(sheets, press));
  return {
    title: t("Menu"),
    body: [view.crowd && h("p", view.crowd.role), h(".offers", own), withheld, hosts && part(t("You're the host"), hosts)],
  };
}

/** @type {Sheet} */
function rules(phone) {
  const { memo, code, table } = phone;
  if (!memo.rules) {
    memo.rules = table.rules;
    // Those on the table will do until the cards' own have come.
    request(`/play/${code}/rules`).then(
      (every) => {
        memo.rules = every;
        phone.redraw();
      },
      () => null,
    );
  }
  const each = memo.rules.map((/** @type {any} */ { title, text }) =>
    h("li", title && h("b", title), " ", h("span", text)),
  );
  return { title: t("How to play"), body: [phone.view.crowd && h("p.banner", phone.crowd.role), h("ul.rules", each)] };
}

/**
 * A write-in, for the Ask with this key. If that closes first, the draft is kept for a later one.
 * @type {Sheet}
 */
function blank(phone, { key, hint }) {
  const { ask } = phone;
  const title = t("Write your own");
  if (!ask?.has_a_blank || ask.key !== key) {
    const back = mainButton(t("Back to the game"), () => phone.open(null));
    return { title, body: h("p", t("Play has moved on.")), action: back };
  }
  const form = { label: t("Your answer"), verb: t("Play it"), longest: ask.longest_blank };
  const { body, action } = typed(phone, "WRITE", form, { ask: key });
  const headline = ask.headline.map(({ text, strong }) => (strong ? h("strong", text) : text));
  return { title, body: [h("p.task", headline), body, hint && h("p.hint", hint)], action };
}

/** @type {Sheet} */
function offer(phone, about, game) {
  const sheet = offerSheet(phone, about, game);
  const talk = about.command === "SAY" ? phone.table.talk : [];
  return { ...sheet, body: [sheet.body, talk.filter((/** @type {any} */ each) => each.text).map(remark)] };
}

/** @type {Sheet} */
function scores(phone, _, game) {
  const { crowd } = phone.view;
  const mine = crowd?.has_polls && tn("You have {count} crowd point.", "You have {count} crowd points.", crowd.points);
  const body = [mine && h("p.banner", mine), standings(phone.table, phone.view.me?.name), game.scores(phone), leaders(phone.table)];
  return { title: t("Scores"), body };
}

/** @param {{name: string, text: string, at: number}} said */
export function remark({ name, text, at }) {
  const words = text ? [h("b", h("bdi", name)), " ", h("bdi", text)] : t("{name} has left.", { name });
  return h("p.remark", { key: `${at} ${name}` }, words);
}

/** @param {Phone} phone */
export function howToMove({ me }) {
  const values = { command: commands.MOVE, pin: me?.pin };
  const words = t("Already playing by text? To bring that seat here, text {command} {pin} from it.", values);
  return me?.pin && h("p.banner.how-to-move", words);
}

/** @type {Sheet} */
function claim(phone) {
  /** @param {{id: number}} seat */
  const ask = ({ id }) => offerButton({ command: "CLAIM", label: t("That's me"), seat: id }, pressing(phone));
  const how = h("p.hint", t("Someone at the table will be asked to give it back."));
  return { title: t("Which seat is yours?"), body: [how, people(phone.table, phone.view.claimable, ask)] };
}

/** @type {Record<string, Sheet>} */
export const SHEETS = {
  menu,
  rules,
  blank,
  offer,
  scores,
  claim,
  pin: (phone) => ({ title: t("Bring my texting seat"), body: howToMove(phone) }),
  extra(phone, { word, label }) {
    const question = { title: label, words: t("This can't be taken back."), verb: t("Go ahead") };
    return sure(phone, question, () => phone.play({ word }));
  },
};
