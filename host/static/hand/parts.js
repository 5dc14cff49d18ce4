// Pieces that every screen of the phone is built from.

import { avatar } from "/static/tv/avatars.js";
import { h } from "/static/tv/dom.js";
import { otherLanguages } from "../languages.js";
import { few } from "../page.js";
import { t } from "../words.js";

/** @import {Drawn, Phone, Table} from "./types.js" */

// The server's own figure is in flows/games/party.py.
export const SMALL_TABLE = 20;
const MOST_FACES = 4;

/**
 * @param {Drawn} label
 * @param {(() => unknown) | null} click With none it is dimmed, but keeps the keyboard's place.
 * @param {string} [style] Its classes, such as ".go".
 * @param {object} [props]
 */
export function button(label, click, style = "", props = {}) {
  const on = { click: () => click?.() };
  return h(`button.button${style}`, { type: "button", "aria-disabled": !click, on, ...props }, label);
}

/**
 * The one large button.
 * @param {Drawn} label
 * @param {(() => unknown) | null} click
 */
export const mainButton = (label, click) => button(h("span", label), click, ".go.main");

/**
 * A button that gives a command, and waits for its answer before it gives it again.
 * @param {Phone} phone
 * @param {Drawn} label
 * @param {string} command
 * @param {object} [fields]
 * @param {string} [style]
 */
export function order(phone, label, command, fields = {}, style = "") {
  const click = phone.isSending(command) ? null : () => phone.send(command, fields);
  return button(h("span", label), click, style, { "data-command": command });
}

/**
 * What makes an element one of the Ask's options. A tap only lifts it: the large button plays it.
 * @param {Phone} phone
 * @param {number} number
 */
export function optionProps(phone, number) {
  const isLifted = phone.memo.lifted === number;
  const click = () => {
    phone.memo.lifted = isLifted ? null : number;
    phone.redraw();
  };
  return {
    type: "button",
    "data-option": number,
    "aria-pressed": isLifted,
    flags: { lifted: isLifted, chosen: phone.chosen?.number === number },
    on: { click },
  };
}

/**
 * @param {Phone} phone
 * @param {number} number
 */
export const chosenMark = (phone, number) =>
  phone.chosen?.number === number && h("span.mark", t("Your choice"));

/**
 * The large button for an open Ask, and the line above it.
 * @param {Phone} phone
 * @param {(name: string) => string} verb
 * @param {string} invitation
 * @returns {{action?: Drawn, status?: Drawn}}
 */
export function choosing(phone, verb, invitation) {
  const { ask, chosen, memo } = phone;
  if (!ask) return {};
  if (ask.hold) return { action: mainButton(t("Wait for the go…"), null) };
  const named = (/** @type {unknown} */ number) => ask.options.find((o) => o.number === number)?.name;
  const name = named(memo.lifted);
  const mayAnswer = !chosen || !ask.is_final;
  if (name && memo.lifted !== chosen?.number && mayAnswer) {
    // A write-in's word goes with no option.
    const word = memo.word ?? (chosen?.number ? chosen.word : "");
    const play = () => phone.play({ number: memo.lifted, word });
    return { action: mainButton(chosen ? t("Change to {name}", { name }) : verb(name), play) };
  }
  if (!chosen) return { action: mainButton(invitation, null) };
  return { action: mainButton(mayAnswer ? t("Tap another to change") : t("Sent"), null) };
}

/**
 * A switch for each word that goes with an option, and a button for each that stands alone.
 * @param {Phone} phone
 */
export function extras(phone) {
  const { ask, chosen, memo } = phone;
  return ask?.extras.map(({ word, label, with_option: withOption }) => {
    if (!withOption) return button(label, () => phone.open("extra", { word, label }), ".quiet.wide");
    if (chosen && !chosen.number && !memo.lifted) return null;
    /** @param {{target: HTMLInputElement}} event */
    const change = ({ target }) => {
      memo.word = target.checked ? word : "";
      if (chosen?.number) phone.play({ number: chosen.number, word: memo.word });
      else phone.redraw();
    };
    const live = { checked: (memo.word ?? chosen?.word) === word };
    const box = h("input.switch", { type: "checkbox", live, on: { change } });
    return h("label.beside.extra", { key: word }, h("span", label), box);
  });
}

/**
 * A phone at a large table has only the leaders' seats and its own, and is not woken by others'
 * joins or answers. So it must not name or count those who are here, or who are awaited.
 * @param {Table} table
 */
export const isLarge = (table) => table.headcount > SMALL_TABLE;

/** @param {Phone} phone */
export function awaited({ table, me, ask, chosen }) {
  if (ask?.hold) return "";
  if (isLarge(table)) return ask ? (ask.owed && !chosen ? t("Your turn!") : t("Waiting for the others.")) : "";
  /** @type {string[]} */
  const names = table.seats.flatMap((/** @type {any} */ seat) => (seat.waiting ? [seat.name] : []));
  if (names.includes(me.name) && !chosen) return t("Your turn!");
  const others = names.filter((name) => name !== me.name);
  return others.length ? t("Waiting for {names}.", { names: few(others) }) : "";
}

/**
 * Names with their avatars, and whatever else is to be said of each.
 * @template {{name: string}} Seat
 * @param {Table} table
 * @param {Seat[]} seats
 * @param {(seat: Seat) => Drawn} more
 */
export function people(table, seats, more) {
  const rows = seats.map((seat) =>
    h("li", { key: seat.name }, avatar(table, seat.name), h("bdi.who", seat.name), more(seat)),
  );
  return h("ul.people", rows);
}

/**
 * The first few of these guests, in one line with their avatars.
 * @param {Table} table
 * @param {string[]} names
 */
export function credit(table, names) {
  return h("span.by", names.slice(0, MOST_FACES).map((name) => avatar(table, name)), h("small", few(names)));
}

/**
 * Where this seat stands at a large table, once anyone has scored.
 * @param {Table} table
 * @param {string | undefined} name
 */
export function rankOf(table, name) {
  /** @type {{name: string, score: number, rank?: number}[]} */
  const seats = table.seats;
  const rank = seats.some(({ score }) => score) && seats.find((seat) => seat.name === name)?.rank;
  return rank ? t("Your rank: {rank}", { rank }) : "";
}

/**
 * @param {Drawn} title
 * @param {...Drawn} children
 */
export const notice = (title, ...children) => h("section.notice", h("h2", title), children);

/**
 * @param {Drawn} title
 * @param {...Drawn} children
 */
export const part = (title, ...children) => h("section.part", h("h3", title), children);

/**
 * A button for each other language, which names it in its own words.
 * @param {Phone} phone
 * @param {string} [look]
 */
export function switches(phone, look = "") {
  return otherLanguages.map(({ code, name, tag }) =>
    button(name, () => phone.send("LANGUAGE", { words: code }), look, { lang: tag, "data-language": code }),
  );
}
