// A room's settings, drawn from the server's descriptions, so that a new game needs nothing here.
//
// The page places them with `data-settings`, which lists fields. "own" is the chosen game's
// settings, and "rest" is every common one that is listed nowhere.

import { $, $$ } from "../page.js";
import { h, patch } from "../tv/dom.js";
import { CONTROLS } from "./controls.js";

/** `onChange(field, value)` resolves to whether the value was taken. */
export function settingsForm(onChange) {
  const slots = $$("[data-settings]");
  const placed = slots.flatMap((slot) => slot.dataset.settings.split(" "));
  let form, isPlaying;
  let fault = null;
  // From a change until the form is next shown, the controls are newer than its values.
  let isStale = false;
  const live = (properties) => (isStale ? {} : properties);

  function settingsIn(slot, game) {
    const common = form.common.filter((setting) => game.uses_decks || !setting.needs_decks);
    return slot.dataset.settings.split(" ").flatMap((name) => {
      if (name === "own") return game.settings;
      return common.filter(({ field }) => (name === "rest" ? !placed.includes(field) : field === name));
    });
  }

  function fieldset(setting, game) {
    const { field, kind } = setting;
    const own = form.options[form.values.game];
    const value = (field in own ? own : form.values)[field];
    const usual = field === "timer" ? game.timer : null;
    const change = (next) => {
      isStale = true;
      clearFault();
      return onChange(field, next);
    };
    return h(
      "fieldset.setting",
      { key: field, "data-field": field, live: { disabled: isPlaying && setting.fixed } },
      CONTROLS[kind]({ ...setting, usual }, value, { change, redraw, live }),
      h("p.fault", { role: "alert" }, fault?.field === field && fault.reason),
    );
  }

  function redraw() {
    const game = form.games[form.values.game];
    for (const slot of slots) {
      patch(slot, settingsIn(slot, game).map((setting) => fieldset(setting, game)));
    }
  }

  function show(latest, playing = false) {
    if (fault && fault.game !== latest.values.game) fault = null;
    [form, isPlaying, isStale] = [latest, playing, false];
    redraw();
  }

  function clearFault() {
    fault = null;
    // A box commits as it loses the focus, which a patch that is under way may be taking from it.
    queueMicrotask(redraw);
  }

  /** Puts a reason under a field's setting. False if the page has no such setting. */
  function refuse(field, reason) {
    const node = $$(".setting").find((each) => each.dataset.field === field);
    if (!node) return false;
    fault = { field, reason, game: form.values.game };
    redraw();
    node.closest("details")?.setAttribute("open", "");
    $(".fault", node).scrollIntoView({ block: "nearest" });
    return true;
  }

  return { show, refuse, clearFault };
}
