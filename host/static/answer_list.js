// The written answers that a host can approve, strike or join, on the host's phone and page.

import { h } from "/static/tv/dom.js";
import { offerButton } from "./host_panel.js";
import { t, tn } from "./words.js";

/** @import {Answers, Offer, Press} from "./host_panel.js" */

/**
 * The answers that have been tapped, as `3: Soup`, so that no later answer inherits a tap.
 * @type {string[]}
 */
let tapped = [];

/** @param {Answers["listed"][0]} answer */
const named = ({ number, words }) => `${number}: ${words}`;

/**
 * @param {Answers} answers
 * @param {Offer[]} offers
 * @param {Press} press
 * @param {() => void} redraw
 * @returns {{hint: unknown, list: unknown, several: unknown, undo: unknown}} For the page to place.
 */
export function answerList(answers, offers, press, redraw) {
  const { listed, on_each: onEach, on_several: onSeveral, are_unapproved: areUnapproved } = answers;
  const most = Math.max(0, ...onSeveral.map(({ picks }) => picks));
  tapped = tapped.filter((each) => most && listed.some((answer) => named(answer) === each));

  const rows = listed.map((answer) => {
    const [name, isTapped] = [named(answer), tapped.includes(named(answer))];
    const click = () => {
      tapped = isTapped ? tapped.filter((each) => each !== name) : [...tapped, name].slice(-most);
      redraw();
    };
    const words = [h("small", String(answer.number)), " ", h("bdi", answer.words)];
    const acts = onEach.map(({ command, label }) => {
      const warning = t("“{answer}” will leave every screen. This can't be taken back.", { answer: answer.words });
      const confirm = areUnapproved ? undefined : { title: t("Strike this answer?"), words: warning, verb: label };
      const on = { click: () => press({ command, label, words: name, confirm }) };
      const props = { type: "button", "data-command": command, "aria-label": `${label}: ${answer.words}`, on };
      return h(`button.button.small${command === "VETO" ? ".quiet" : ""}`, props, label);
    });
    const pick = { type: "button", "aria-pressed": isTapped, on: { click } };
    return h("li", { key: name, tabindex: -1 }, most ? h("button.words", pick, words) : h("span.words", words), acts);
  });

  const several = onSeveral.map(({ command, label, picks }) => {
    const isReady = tapped.length === picks;
    const click = () => {
      if (!isReady) return;
      const words = tapped.map((each) => parseInt(each, 10)).join(" ");
      tapped = [];
      press({ command, label, words });
    };
    const props = { key: command, type: "button", "data-command": command, "aria-disabled": !isReady, on: { click } };
    return h("button.button.go.main", props, h("span", label));
  });
  const hints = onSeveral.map(({ label, picks }) =>
    h("p.hint", tn("Tap {count} answer, then {action}.", "Tap {count} answers, then {action}.", picks, { action: label })),
  );
  const undo = offers.filter(({ command }) => command === "UNDO").map((offer) => offerButton(offer, press, ".quiet"));
  return { hint: hints, list: h("ul.answer-list", rows), several, undo };
}
