// A room's settings, drawn from the server's descriptions, so that a new game needs nothing here.
//
// The page places them with `data-settings`, which lists fields. "own" is the chosen game's
// settings, and "rest" is every common one that is listed nowhere.

import { $$, capital, el, redraw, write } from "../page.js";
import { CONTROLS } from "./controls.js";

const ABOUT_DECKS = ["decks", "guest_cards"];
const FIXED_IN_PLAY = ["game", "decks", "bots"];
// Counts, which have no default for an empty box to mean.
const ZERO_IF_BLANK = ["bots", "guest_cards"];

/** `onChange(field, value)` resolves to whether the value was taken. */
export function settingsForm(onChange) {
  const slots = $$("[data-settings]");
  const placed = slots.flatMap((slot) => slot.dataset.settings.split(" "));
  const drawn = new Map();

  function settingsIn(slot, form) {
    const game = form.games[form.values.game];
    const common = form.common.filter(({ field }) => game.uses_decks || !ABOUT_DECKS.includes(field));
    return slot.dataset.settings.split(" ").flatMap((name) => {
      if (name === "own") return game.settings;
      return common.filter(({ field }) => (name === "rest" ? !placed.includes(field) : field === name));
    });
  }

  function build(setting, game) {
    const { field, kind, label } = setting;
    const usual = field === "timer" ? game.timer : null;
    const blank = ZERO_IF_BLANK.includes(field) ? 0 : null;
    const control = CONTROLS[kind]({ ...setting, usual, blank }, (value) => {
      clearFaults();
      return onChange(field, value);
    });
    const fault = el("p.fault");
    fault.setAttribute("role", "alert");
    const node = el("fieldset.setting", { "data-field": field }, ...control.nodes, fault);
    drawn.set(field, { node, fault, label, show: control.show });
    return node;
  }

  function show(form, isPlaying = false) {
    const name = form.values.game;
    const own = form.options[name];
    for (const slot of slots) {
      const settings = settingsIn(slot, form);
      // The picker outlives a change of game, or it would lose the focus that made the change.
      const shape = slot.dataset.settings === "game" ? "" : name;
      redraw(slot, shape, () => settings.map((setting) => build(setting, form.games[name])));
      for (const setting of settings) {
        const { field } = setting;
        drawn.get(field).show(field in own ? own[field] : form.values[field], setting);
        drawn.get(field).node.disabled = isPlaying && (field in own || FIXED_IN_PLAY.includes(field));
      }
    }
  }

  function clearFaults() {
    for (const { fault } of drawn.values()) write(fault, "");
  }

  /** Puts a refusal under its setting: the one given, or else the one it names. False if neither. */
  function refuse(reason, field = reason.match(/^\w+/)?.[0]) {
    const setting = drawn.get(field);
    if (!setting?.node.isConnected) return false;
    const words = reason
      .replace(/^\w+(, \w+)*: /, "")
      .replace(/^(?=should)/, `${setting.label} `)
      .replace(/^List should have at least 1 item.*/, "Keep at least one.")
      .replace(field, (name) => (name.includes("_") ? setting.label : name));
    write(setting.fault, capital(words));
    setting.node.closest("details")?.setAttribute("open", "");
    setting.fault.scrollIntoView({ block: "nearest" });
    return true;
  }

  return { show, refuse };
}
