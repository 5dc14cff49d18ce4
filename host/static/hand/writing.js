// An Ask for a guest's own words: its box, its draft, and what games of written answers share.

import { h } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { t } from "../words.js";
import { button, notice } from "./parts.js";
import { draft, forgetDrafts, setDraft, typingForm } from "./typing.js";

/** @import {Ask, Drawn, Phone} from "./types.js" */

const DRAFT_PREFIX = "answer ";
// A draft is sent so many seconds before the deadline, and once more if typing has gone on.
const SEND_BEFORE = [1.5, 0.6];

let timer = 0;
// The deadline that is being watched, and how many of its times to send have passed.
let watched = { deadline: "", passed: 0 };
// A draft that was sent and is still here was refused, so the deadline does not send it again.
let lastSent = "";

/** @param {string} key An Ask's. */
const draftName = (key) => DRAFT_PREFIX + key;
/** @param {string} text */
const oneLine = (text) => text.replace(/\s+/g, " ").trim();
const hasATouchScreen = () => matchMedia("(pointer: coarse)").matches;

/**
 * What is in the box, and how that compares with the limit and with the answer that stands.
 * @param {Phone} phone
 * @param {Ask} ask
 */
function contents({ chosen }, { key, writing }) {
  const typed = draft(draftName(key), chosen?.text);
  const text = oneLine(typed);
  const [length, longest] = [[...text].length, writing?.longest ?? 0];
  const [isOver, isSent] = [length > longest, length > 0 && text === chosen?.text];
  return { typed, text, length, longest, isOver, isSent, canSend: length > 0 && !isOver && !isSent };
}

/**
 * @param {Phone} phone
 * @param {Ask} ask
 * @param {string} text
 */
function send(phone, ask, text) {
  lastSent = `${ask.key} ${text}`;
  phone.play({ text });
}

/**
 * The box for an Ask that has `writing`. Its button is under it, where a keyboard cannot hide it.
 * @param {Phone} phone
 */
export function answerBox(phone) {
  const { ask, chosen } = phone;
  if (!ask?.writing) return null;
  const name = draftName(ask.key);
  const { typed, text, length, longest, isOver, isSent, canSend } = contents(phone, ask);
  const submit = () => {
    const box = document.getElementById("box");
    if (!canSend && !isSent) return box?.focus();
    // The keyboard would hide the reply.
    if (hasATouchScreen()) box?.blur();
    if (isSent) return;
    setDraft(name, text);
    send(phone, ask, text);
  };
  /** @param {string} value */
  const onInput = (value) => {
    forgetDrafts((other) => other.startsWith(DRAFT_PREFIX));
    setDraft(name, value);
    phone.redraw();
  };
  const props = {
    "aria-label": t("Your answer"),
    "aria-describedby": "box-count box-note",
    "aria-invalid": isOver,
    placeholder: t("Type your answer here"),
    enterkeyhint: "send",
    rows: 2,
    // On a phone, the keyboard would hide the last result before it had been read.
    mount: (/** @type {HTMLElement} */ box) => chosen || hasATouchScreen() || box.focus(),
  };
  const verb = isSent ? (phone.isSending("PLAY") ? t("Sending…") : t("Sent")) : chosen ? t("Change it") : t("Send");
  // A press leaves the focus in the box, or the page would be laid out afresh under the finger.
  const mousedown = (/** @type {Event} */ event) => event.preventDefault();
  const note = isSent
    ? t("You can change it until writing closes.")
    : chosen && t("Your answer is still “{answer}”.", { answer: chosen.text ?? "" });
  return typingForm({ name, tag: "textarea", value: typed, props, onInput, onSubmit: submit }, (box) =>
    h(
      ".answer-box",
      { flags: { over: isOver, sent: isSent } },
      box,
      h("p.count", { id: "box-count" }, t("{length} of {longest}", { length, longest })),
      h("button.button.go.main", { "aria-disabled": !canSend, on: { mousedown } }, h("span", verb)),
      h("p.box-note", { id: "box-note", role: "status" }, isOver ? t("Too long: {longest} characters at most.", { longest }) : note),
    ),
  );
}

/**
 * Once the server has taken an answer, the box shows the server's, unless typing has gone on.
 * @param {string} key
 * @param {string} text
 */
export function noteAnswerTaken(key, text) {
  lastSent = "";
  forgetDrafts((name) => name === draftName(key) && draft(name) === text);
}

/**
 * Call at each drawing, whichever screen is on show, since the deadline can move.
 * @param {Phone} phone
 * @param {number | null} left Seconds.
 */
export function sendDraftBeforeDeadline(phone, left) {
  const { ask } = phone;
  clearTimeout(timer);
  if (!ask?.writing || left === null) return;
  const deadline = `${ask.key} ${phone.table.stage.ends_at}`;
  if (deadline !== watched.deadline || left > SEND_BEFORE[0] + 1) watched = { deadline, passed: 0 };
  if (watched.passed >= SEND_BEFORE.length) return;
  const sendIfNew = () => {
    watched.passed++;
    const { text, canSend } = contents(phone, ask);
    if (canSend && lastSent !== `${ask.key} ${text}`) send(phone, ask, text);
    else phone.redraw();
  };
  timer = setTimeout(sendIfNew, Math.max(left - SEND_BEFORE[watched.passed], 0) * 1000);
}

/**
 * A question or a set-up, as large as it will go. Each game's style sheet gives it a look.
 * @param {Drawn} caption
 * @param {string} words
 */
export const questionCard = (caption, words) =>
  h("section.question", { key: words }, h("p.caption", caption), fit("h2", words));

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
