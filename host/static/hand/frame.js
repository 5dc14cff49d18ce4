// What surrounds every screen: who you are, your score, the countdown, and the thumb's buttons.

import { avatar } from "/static/tv/avatars.js";
import { h } from "/static/tv/dom.js";
import { t, tn } from "../words.js";
import { button, rankOf } from "./parts.js";

/** @import {Drawn, Phone, Screen} from "./types.js" */

const URGENT = 10;
const [MINUTE, HOUR] = [60, 3600];

/**
 * @param {Phone} phone
 * @param {Screen} screen
 * @param {number | null} left Seconds.
 */
export function heading({ view, table, code }, { veiled }, left) {
  const { crowd } = view;
  const name = (view.me ?? crowd)?.name;
  const seat = table.seats.find((/** @type {any} */ each) => each.name === name);
  const room = crowd ? t("In the crowd · {code}", { code }) : t("Room {code}", { code });
  const rank = !veiled && table.phase === "playing" && rankOf(table, view.me?.name);
  const isScoring = table.is_set_aside ? false : crowd ? crowd.has_polls && table.phase !== "lobby" : seat?.dealt_in;
  const score = isScoring && (veiled ? "…" : tn("{count} pt", "{count} pts", crowd?.points ?? seat.score));
  return [
    name ? avatar(table, name) : h("img", { src: "/static/icon.svg", alt: "" }),
    h(".me", name ? h("h1", h("bdi", name)) : h("h1.wordmark", "Partyline"), h("p.hint", rank || room)),
    left && h("p.countdown", { role: "timer", flags: { urgent: left <= URGENT } }, clock(left)),
    score && h("p.points-won", score),
  ];
}

/** @param {number} seconds */
function clock(seconds) {
  const whole = Math.ceil(seconds);
  if (whole >= 2 * HOUR) return t("{hours} h", { hours: Math.floor(whole / HOUR) });
  return `${Math.floor(whole / MINUTE)}:${String(whole % MINUTE).padStart(2, "0")}`;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} click
 */
function tab(name, label, click) {
  const picture = h("svg.icon", { "aria-hidden": "true" }, h("use", { href: `/static/icons.svg#${name}` }));
  return button([picture, h("span", label)], click, ".tab", { key: name, "data-tab": name });
}

/**
 * @param {Phone} phone
 * @param {Drawn} action
 * @param {boolean} isInASheet
 */
export function dock(phone, action, isInASheet) {
  const { view, table, code } = phone;
  /** @type {(name: string, label: string) => Drawn} */
  const opener = (name, label) => tab(name, label, () => phone.open(name));
  const texts = h("svg.icon", { "aria-hidden": "true" }, h("use", { href: "/static/icons.svg#texts" }));
  const say = view.offers.find(({ command }) => command === "SAY");
  const tabs = (view.me || view.crowd) && [
    table.phase === "playing" && !table.is_set_aside && opener("scores", t("Scores")),
    say && tab("talk", t("Say"), () => phone.open("offer", say)),
    h("a.button.tab", { href: `/play/${code}/texts` }, texts, h("span", t("See it as texts"))),
    opener("menu", t("Menu")),
  ];
  const back = tab("close", t("Back to the table"), () => phone.open(null));
  return [action, (isInASheet || tabs) && h("nav", { "aria-label": t("More") }, isInASheet ? back : tabs)];
}
