// What the screens of games with written answers share.

import { h } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { t } from "../words.js";
import { button, notice } from "./parts.js";

/** @import {Ask, Drawn, Phone} from "./types.js" */

/**
 * A question or a set-up, as large as it will go. Each game's style sheet gives it a look.
 * @param {Drawn} caption
 * @param {string} words
 * @param {boolean} [isBrief] Whether a short screen needs the room for the answers under it.
 */
export const questionCard = (caption, words, isBrief = false) =>
  h("section.question", { key: `${isBrief} ${words}`, flags: { brief: isBrief } }, h("p.caption", caption), fit("h2", words));

/** @param {Ask} ask */
export const headlineText = (ask) => ask.headline.map(({ text }) => text).join("");

/**
 * For the step "review".
 * @param {Phone} phone
 */
export function beingChecked({ view }) {
  const how = view.hosting ? t("Approve them on the host's page.") : t("They'll appear once the host approves them.");
  return notice(t("The answers are being checked."), h("p", how));
}

/**
 * What a round came to for this guest.
 * @param {number} points
 * @param {Drawn} words
 */
export const outcome = (points, words) =>
  words && h("p.outcome-line", { flags: { scored: points > 0 } }, points > 0 && h("b", `+${points}`), " ", h("span", words));

/**
 * For the host, it opens the list of the answers on show.
 * @param {Phone} phone
 * @param {string} [style]
 */
export function answersButton(phone, style = ".quiet.wide.small") {
  const answers = phone.view.hosting?.answers;
  if (!answers) return null;
  const action = answers.on_several[0]?.label;
  const label = action ? t("{action} or strike answers", { action }) : t("Strike an answer");
  return button(label, () => phone.open("answers"), style, { key: "answers", "data-sheet": "answers" });
}
