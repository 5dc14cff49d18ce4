// Before a seat: the name, or why there is no seat to be had, or asking for an old one back.

import { h } from "/static/tv/dom.js";
import { LONGEST_NAME } from "../host_panel.js";
import { few } from "../page.js";
import { t, tn } from "../words.js";
import { button, isLarge, mainButton, notice, order, SMALL_TABLE, switches } from "./parts.js";
import { draft, submitButton, typing } from "./typing.js";

/** @import {Phone, Screen} from "./types.js" */

// It outlasts the round, which may change while a name is being typed.
let wouldWatch = false;

const elsewhere = () => h("a.button.quiet.wide", { href: "/", target: "_top" }, t("Join another room"));

/** @param {Phone} phone */
const keptSeats = ({ view: { door } }) => door?.kept_seats && h("p.hint", door.kept_seats);

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function door(phone) {
  const screen = atTheDoor(phone);
  return { ...screen, body: [h("p.languages", switches(phone, ".small.quiet")), screen.body] };
}

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
function atTheDoor(phone) {
  const { view, table, memo } = phone;
  const { barred, removed, left_as: name, may_watch: mayWatch, must_watch: mustWatch } = view.door ?? {};
  if (view.claimed) return aboutASeat(phone, view.claimed);
  if (removed) return { body: [notice(t("No seat here"), h("p", barred)), elsewhere()] };
  if (barred && table.is_set_aside && !table.locked) {
    return { body: [notice(t("The game can't go on"), h("p", table.cue)), returning(phone), elsewhere()] };
  }
  if (barred) {
    const soon = h("p.hint", t("Keep this page open. It will let you in as soon as it can."));
    const title = table.locked && !name ? t("The room is locked") : t("The table is full");
    const how = table.host && t("Ask the host, {name}, to make room for you.", { name: table.host });
    // With a crowd allowed, it is the crowd that can take no more.
    const why = table.crowd.is_allowed && !table.locked ? barred : how || barred;
    return { body: [notice(title, h("p", why), !table.locked && keptSeats(phone), soon), returning(phone), elsewhere()] };
  }
  if (name) {
    const words = mustWatch
      ? t("The table is full, so you'll be in line for a seat.")
      : t("Your seat is kept until the next deal.");
    const watch = mayWatch && order(phone, t("Just watch"), "CROWD", {}, ".quiet.wide");
    return {
      body: [notice(t("You've left"), h("p", words)), watch, elsewhere()],
      action: order(phone, t("Come back as {name}", { name }), "JOIN", {}, ".go.main"),
    };
  }
  if (table.phase === "over" && !memo.isStaying) return finished(phone);
  return memo.namesake ? namesake(phone) : asking(phone);
}

/** @param {Phone} phone */
function asking(phone) {
  const { table, view, memo } = phone;
  const names = few(table.seats.map((/** @type {any} */ seat) => seat.name));
  const game = table.title;
  const company = isLarge(table)
    ? t("{game}, with more than {count} players.", { game, count: SMALL_TABLE })
    : names ? t("{game}, with {names}.", { game, names }) : game;
  const { may_watch: mayWatch, must_watch: mustWatch, role } = view.door ?? {};
  const hasAChoice = mayWatch && !mustWatch;
  const command = () => (hasAChoice && wouldWatch ? "CROWD" : "JOIN");
  const isForTheCrowd = mustWatch || command() === "CROWD";
  /** @param {string} words */
  const join = (words) => {
    memo.namesake = view.claimable.find(({ name }) => name.toLowerCase() === words.toLowerCase());
    Object.assign(memo, { words, command: command() });
    if (memo.namesake) phone.redraw();
    else if (!phone.isSending(command())) phone.send(command(), { words, draft: "name" });
  };
  const changeMind = () => {
    wouldWatch = !wouldWatch;
    if (wouldWatch && draft("name").trim()) join(draft("name").trim());
    else phone.redraw();
  };
  const full = mustWatch && h("p", t("The table is full, so you'll be in line for a seat."));
  const greeting = isForTheCrowd
    ? [h("h2", t("Join the crowd")), full, mustWatch && keptSeats(phone), h("p.hint", role)]
    : [h("h2", t("Who's calling?")), h("p.hint", company)];
  const links = [
    h("a", { href: "/privacy", target: "_blank" }, t("Privacy")),
    h("a", { href: "/terms", target: "_blank" }, t("Terms")),
  ];
  const icon = h("img.ringing-phone", { src: "/static/icon.svg", alt: "" });
  return {
    body: [
      h("section.notice", !mustWatch && icon, greeting),
      typing("name", t("Your name"), LONGEST_NAME, join),
      hasAChoice && button(wouldWatch ? t("I'd rather play") : t("Just watch"), changeMind, ".quiet.wide.watch"),
      returning(phone),
      h("p.links", links),
    ],
    action: submitButton(phone, isForTheCrowd ? t("Join the crowd") : t("Take a seat"), command()),
  };
}

/** @param {Phone} phone */
function namesake(phone) {
  const { memo } = phone;
  const { id, name } = memo.namesake;
  /** @type {(command: string, fields: object) => () => void} */
  const answer = (command, fields) => () => {
    memo.namesake = null;
    phone.send(command, fields);
  };
  const another = answer(memo.command, { words: memo.words, draft: "name" });
  return {
    body: [
      notice(t("Is that you?"), h("p", t("{name} already has a seat here.", { name }))),
      button(t("No, I'm another {name}", { name }), another, ".quiet.wide"),
    ],
    action: mainButton(t("Yes, that's my seat"), answer("CLAIM", { seat: id })),
  };
}

/** @param {Phone} phone */
function finished(phone) {
  const { winners, host } = phone.table;
  const won = tn("{names} won.", "{names} won.", winners.length, { names: few(winners) });
  const stay = () => {
    phone.memo.isStaying = true;
    phone.redraw();
  };
  const next = host ? t("{name} can deal another.", { name: host }) : t("You can host another.");
  return {
    body: [
      notice(t("This game is over"), winners.length > 0 && h("p", won), h("p.hint", next)),
      returning(phone),
      elsewhere(),
    ],
    action: mainButton(t("Join the next game"), stay),
  };
}

/**
 * @param {Phone} phone
 * @param {{title: string, words: string, is_pending: boolean}} claimed
 */
function aboutASeat(phone, { title, words, is_pending: isPending }) {
  if (!isPending) {
    return { body: [notice(title, h("p", words)), returning(phone)], action: order(phone, t("OK"), "CLAIM", {}, ".go.main") };
  }
  return {
    body: notice(title, h("p", words), h("p.hint", t("This page will change by itself."))),
    action: order(phone, t("Never mind"), "CLAIM", {}, ".main"),
  };
}

/** @param {Phone} phone */
function returning(phone) {
  const open = () => phone.open("claim");
  return phone.view.claimable.length > 0 && button(t("I was already playing"), open, ".quiet.wide");
}

/** @returns {Screen} */
export const closed = () => ({ body: [notice(t("This room has closed.")), elsewhere()] });

/**
 * For a guest who is in the room, and has asked for another seat.
 * @param {Phone} phone
 */
export function askedForASeat(phone) {
  const { door: isOutside, claimed } = phone.view;
  if (isOutside || !claimed) return null;
  const dismiss = order(phone, claimed.is_pending ? t("Never mind") : t("OK"), "CLAIM", {}, ".quiet");
  return h("section.claim", h("p", claimed.title), h("p.hint", claimed.words), dismiss);
}
