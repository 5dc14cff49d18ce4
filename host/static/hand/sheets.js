// The pages behind the Menu and Scores buttons, for any guest.

import { h } from "/static/tv/dom.js";
import { commands } from "../languages.js";
import { request } from "../page.js";
import { t, tn } from "../words.js";
import { leaders } from "./crowd_parts.js";
import { button, mainButton, order, part, people, switches } from "./parts.js";
import { standings } from "./room.js";
import { LONGEST_NAME, setDraft, submitButton, typing } from "./typing.js";

/** @import {GameView, Phone, Screen} from "./types.js" */
/** @typedef {(phone: Phone, about: any, game: GameView) => Screen & {title: string}} Sheet */

const LONGEST_CARD = 40;
const LONGEST_REMARK = 120;

/**
 * A sheet of one box, whose words go with a command.
 * @param {Phone} phone
 * @param {string} command
 * @param {{label: string, verb: string, longest: number, draft?: string, seat?: number, member?: number, ask?: string}} form
 */
export function typed(phone, command, { label, verb, longest, draft = command, ...about }) {
  /** @param {string} words */
  const send = (words) => phone.isSending(command) || phone.send(command, { words, ...about, draft });
  return { body: typing(draft, label, longest, send), action: submitButton(phone, verb, command) };
}

/**
 * A sheet that asks before doing what cannot be undone.
 * @param {Phone} phone
 * @param {{title: string, words: string, verb: string}} question
 * @param {() => void} act
 */
export function sure(phone, { title, words, verb }, act) {
  const go = () => {
    phone.open(null);
    act();
  };
  return { title, body: h("p", words), action: mainButton(verb, go) };
}

/**
 * A button that gives a command, and goes back to the table.
 * @param {Phone} phone
 * @param {string} label
 * @param {string} command
 * @param {object} [fields]
 */
export function done(phone, label, command, fields = {}) {
  const click = () => {
    phone.open(null);
    phone.send(command, fields);
  };
  return button(label, click, "", { "data-command": command });
}

/** @type {Sheet} */
function menu(phone) {
  const { me, view, table, code } = phone;
  /** @type {(label: string, sheet: string) => unknown} */
  const to = (label, sheet) => button(label, () => phone.open(sheet, {}), "", { "data-sheet": sheet });
  const rename = () => {
    setDraft("NAME", me.name);
    phone.open("name");
  };
  const askForAPin = () => {
    phone.send("PIN");
    phone.open("pin");
  };
  const isPlaying = table.phase === "playing";
  const hosts = view.hosting && [
    isPlaying && (table.paused ? done(phone, t("Resume"), "RESUME") : done(phone, t("Pause"), "PAUSE")),
    isPlaying && !table.paused && done(phone, t("Skip the wait"), "SKIP"),
    view.hosting.may_add_a_bot && done(phone, t("Add a bot"), "BOT"),
    to(t("Players"), "players"),
    (table.crowd.is_there || view.hosting.crowd.is_spent) && to(t("The crowd"), "crowd"),
    to(t("Settings"), "settings"),
    view.hosting.guest_cards.length > 0 && to(t("Guests' cards"), "cards"),
    table.locked ? order(phone, t("Unlock the room"), "UNLOCK") : order(phone, t("Lock the room"), "LOCK"),
    isPlaying && to(t("Finish the game"), "finish"),
  ];
  const own = [
    me.may_talk && to(t("Say something"), "talk"),
    to(t("How to play"), "rules"),
    me.cards_left > 0 && to(t("Write a card"), "write"),
    button(t("Change name"), rename, "", { "data-sheet": "name" }),
    me.away ? done(phone, t("I'm back"), "BACK") : done(phone, t("Sit out"), "AWAY"),
    table.crowd.is_allowed && to(t("Join the crowd"), "watch"),
    to(t("Leave"), "leave"),
    view.claimable.length > 0 && to(t("I had another seat"), "claim"),
    me.has_texts && button(t("Bring my texting seat"), askForAPin, "", { "data-sheet": "pin" }),
    h("a.button", { href: `/play/${code}/texts` }, t("See it as texts")),
    switches(phone),
  ];
  return {
    title: t("Menu"),
    body: [h(".pair", own), hosts && part(t("You're the host"), h(".pair", hosts))],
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
  return { title: t("How to play"), body: h("ul.rules", each) };
}

/** @type {Sheet} */
function write(phone) {
  const { memo, me } = phone;
  const command = memo.colour ?? "RED";
  /** @type {(label: string, colour: string) => unknown} */
  const pick = (label, colour) => {
    const click = () => {
      memo.colour = colour;
      phone.redraw();
    };
    return button(label, click, `.${colour.toLowerCase()}`, { "aria-pressed": colour === command });
  };
  const label = command === "RED" ? t("A person, a place or a thing") : t("A word that describes");
  const form = { label, verb: t("Add the card"), longest: LONGEST_CARD, draft: "card" };
  const { body, action } = typed(phone, command, form);
  const left = tn("You can add {count} more.", "You can add {count} more.", me.cards_left);
  const colours = h(".pair", pick(t("Red card"), "RED"), pick(t("Green card"), "GREEN"));
  return { title: t("Write a card"), body: [colours, body, h("p.hint", left)], action };
}

/**
 * A write-in, for the Ask with this key. If that closes first, the draft is kept for a later one.
 * @type {Sheet}
 */
function blank(phone, key) {
  const { ask } = phone;
  const title = t("Write your own");
  if (!ask?.has_a_blank || ask.key !== key) {
    const back = mainButton(t("Back to the game"), () => phone.open(null));
    return { title, body: h("p", t("Play has moved on.")), action: back };
  }
  const form = { label: t("Your answer"), verb: t("Play it"), longest: LONGEST_CARD, ask: key };
  const { body, action } = typed(phone, "WRITE", form);
  const headline = ask.headline.map(({ text, strong }) => (strong ? h("strong", text) : text));
  const once = h("p.hint", t("Once a game. You keep all your cards."));
  return { title, body: [h("p.task", headline), body, once], action };
}

/** @type {Sheet} */
function talk(phone) {
  const form = { label: t("Everyone will see it"), verb: t("Say it"), longest: LONGEST_REMARK };
  const { body, action } = typed(phone, "SAY", form);
  const said = phone.table.talk.filter((/** @type {any} */ each) => each.text).map(remark);
  return { title: t("Table talk"), body: [body, said], action };
}

/** @param {{name: string, text: string, at: number}} said */
export function remark({ name, text, at }) {
  const words = text ? [h("b", h("bdi", name)), " ", h("bdi", text)] : t("{name} has left.", { name });
  return h("p.remark", { key: `${at} ${name}` }, words);
}

/** @param {Phone} phone */
export function howToMove({ me }) {
  const values = { command: commands.MOVE, pin: me.pin };
  const words = t("Already playing by text? To bring that seat here, text {command} {pin} from it.", values);
  return me.pin && h("p.banner.how-to-move", words);
}

/** @type {Sheet} */
function claim(phone) {
  const ask = (/** @type {{id: number}} */ { id }) => done(phone, t("That's me"), "CLAIM", { seat: id });
  const how = h("p.hint", t("The host will be asked to give it back."));
  return { title: t("Which seat is yours?"), body: [how, people(phone.table, phone.view.claimable, ask)] };
}

/** @type {Record<string, Sheet>} */
export const SHEETS = {
  menu,
  rules,
  write,
  blank,
  talk,
  claim,
  pin: (phone) => ({ title: t("Bring my texting seat"), body: howToMove(phone) }),
  scores: (phone, _, game) => ({
    title: t("Scores"),
    body: [standings(phone.table), game.scores(phone), leaders(phone.table)],
  }),
  name: (phone) => ({
    title: t("Change name"),
    ...typed(phone, "NAME", { label: t("Your name"), verb: t("Save"), longest: LONGEST_NAME }),
  }),
  leave(phone) {
    const words = t("You can come back to your seat until the next deal.");
    const question = { title: t("Leave the game?"), words, verb: t("Leave") };
    return sure(phone, question, () => phone.send("LEAVE"));
  },
  watch(phone) {
    const words = t("You give up your seat and your score, and stay to watch.");
    const question = { title: t("Join the crowd?"), words, verb: t("Give up my seat") };
    return sure(phone, question, () => phone.send("CROWD"));
  },
  extra(phone, { word, label }) {
    const question = { title: label, words: t("This can't be taken back."), verb: t("Go ahead") };
    return sure(phone, question, () => phone.play({ word }));
  },
};
