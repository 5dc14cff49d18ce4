// What the screens of games with written answers share.

import { h } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { t } from "../words.js";
import { hasStartedWriting } from "./answer_box.js";
import { button, notice } from "./parts.js";

/** @import {Ask, Drawn, Phone} from "./types.js" */

// The most of the time to write that the last result may take.
const SHARE_FOR_READING = 1 / 6;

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

/**
 * With no TV the next round opens two seconds after a result, which is too soon to have read it.
 * So the result stays for a little of that round, or until the button that this returns is pressed.
 * @param {Phone} phone
 * @param {number} seconds
 * @param {string} label
 * @returns {Drawn} Nothing once it is time to write.
 */
export function stillReading(phone, seconds, label) {
  const { view, table, ask, memo } = phone;
  if (view.watched || !ask?.writing || memo.hasRead || hasStartedWriting(phone)) return null;
  const { started_at: start, ends_at: end } = table.stage;
  if (phone.hasCome(start + Math.min(seconds, end ? (end - start) * SHARE_FOR_READING : seconds))) return null;
  const moveOn = () => {
    memo.hasRead = true;
    phone.redraw();
  };
  return button(h("span", label), moveOn, ".go.main", { "data-move-on": true });
}
