// The controls for a length of time and for a time zone.

import { h } from "/static/tv/dom.js";
import { t } from "../words.js";

/**
 * @typedef {{field: string, label: string, help: string, usual: number | null}} Setting
 * @typedef {object} Hooks
 * @property {(value: unknown) => unknown} change
 * @property {() => void} redraw
 * @property {(properties: object) => object} live
 */

const UNITS = [1, 60, 3600];
// The box that holds typing not yet committed, and the unit that the host last picked.
/** @type {HTMLInputElement | null} */
let typedIn = null;
/** @type {number | null} */
let picked = null;

/**
 * A text box that commits on Enter, or on losing the focus to anything but its unit.
 * @param {object} attributes
 * @param {string} value
 * @param {(text: string) => unknown} onCommit
 * @param {Hooks["live"]} live
 * @param {string} name
 */
function box(attributes, value, onCommit, live, name) {
  /** @param {{target: HTMLInputElement, relatedTarget?: Element | null}} event */
  const commit = ({ target, relatedTarget: next }) => {
    if (typedIn !== target || (next?.matches("select") && next === target.nextElementSibling)) return;
    typedIn = null;
    onCommit(target.value.trim());
  };
  /** @param {{target: HTMLInputElement, key: string}} event */
  const keydown = ({ target, key }) => {
    if (key === "Enter") commit({ target });
  };
  /** @param {{target: HTMLInputElement}} event */
  const input = ({ target }) => (typedIn = target);
  const isTyping = typedIn?.isConnected && typedIn.name === name;
  return h("input.input", {
    ...attributes,
    name,
    autocomplete: "off",
    live: isTyping ? {} : live({ value }),
    on: { input, keydown, blur: commit },
  });
}

/**
 * @param {number | string | null} value
 * @returns {number} The unit that was picked, or else the largest in which the time is whole.
 */
function unitFor(value) {
  if (picked || typeof value !== "number" || !value) return picked ?? 1;
  return value < 600 ? 1 : Math.max(...UNITS.filter((unit) => value % unit === 0));
}

/**
 * @param {Setting} setting
 * @param {number | string | null} value
 * @param {Hooks} hooks
 */
export function seconds(setting, value, { change, live, redraw }) {
  const unit = unitFor(value);
  /**
   * Anything but a number goes as typed, for the server to refuse with its reason.
   * @param {string} text
   */
  const commit = (text) => {
    const isNumber = /^-?\d+(\.\d+)?$/.test(text);
    return change(isNumber ? Math.round(Number(text) * (picked ?? unit)) : text || null);
  };
  const shown = String((typeof value === "number" ? Number((value / unit).toFixed(4)) : value) ?? "");
  /** @param {{target: HTMLSelectElement}} event */
  const commitTyping = ({ target }) => {
    const input = typedIn;
    if (input?.nextElementSibling !== target) return;
    typedIn = null;
    commit(input.value.trim());
  };
  /**
   * A number that has just been typed is in the new unit. A saved time is only shown in it.
   * @param {{target: HTMLSelectElement}} event
   */
  const pick = (event) => {
    picked = Number(event.target.value);
    commitTyping(event);
    redraw();
  };
  const names = [t("seconds"), t("minutes"), t("hours")];
  const select = h(
    "select.input",
    { "aria-label": t("Unit"), live: live({ value: String(unit) }), on: { change: pick, blur: commitTyping } },
    UNITS.map((each, at) => h("option", { value: each }, names[at])),
  );
  const attributes = {
    id: `${setting.field}-box`,
    inputmode: "decimal",
    placeholder: unit === 1 ? setting.usual : null,
  };
  return [
    caption(setting),
    h(".boxes", box(attributes, shown, commit, live, setting.field), select),
  ];
}

/**
 * @param {Setting} setting
 * @param {string} value
 * @param {Hooks} hooks
 */
export function zone(setting, value, { change, live }) {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const attributes = { id: `${setting.field}-box`, placeholder: t("None"), maxlength: 64 };
  const useHere = h(
    "button.button.small.quiet",
    { type: "button", on: { click: () => change(here) } },
    t("Use this device's"),
  );
  return [
    caption(setting),
    h(".boxes", box(attributes, value, change, live, setting.field), value !== here && useHere),
  ];
}

/** @param {Setting} setting */
function caption({ field, label, help }) {
  return h("label.caption", { for: `${field}-box` }, label, " ", h("span.hint", help));
}
