// The box for a written answer, and its draft, which stays in the tab until the server has taken it.

import { h } from "/static/tv/dom.js";
import { kept } from "../page.js";
import { t } from "../words.js";
import { button } from "./parts.js";
import { typingForm } from "./typing.js";

/** @import {Ask, Phone} from "./types.js" */

/**
 * @typedef {object} Draft
 * @property {string} key The Ask's.
 * @property {number} game Which of the room's games it was typed in.
 * @property {string} typed
 * @property {string} [standing] The answer that had been sent when this was typed.
 * @property {string} [refusal] Why it was not taken.
 */

// A draft is sent so many seconds before the deadline, and once more if typing has gone on.
const SEND_BEFORE = [1.5, 0.6];
// On the narrowest phone.
const LETTERS_A_LINE = 24;

/** @type {{get: () => Draft | null, set: (draft: Draft | null) => void}} */
const stored = kept(`answer.${document.body.dataset.code}`, null, "sessionStorage");
let timer = 0;
// The deadline that is being watched, and how many of its times to send have passed.
let watched = { deadline: "", passed: 0 };

/** @param {string} text */
const oneLine = (text) => text.replace(/\s+/g, " ").trim();
const hasATouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** @param {string | undefined} key An Ask's. */
function draftFor(key) {
  const draft = stored.get();
  return draft?.key === key ? draft : null;
}

/**
 * What is in the box, and how that compares with the limit and with the answer that stands.
 * @param {Phone} phone
 * @param {Ask} ask
 */
function contents({ chosen }, { key, writing }) {
  const { typed = chosen?.text ?? "", refusal = "" } = draftFor(key) ?? {};
  const text = oneLine(typed);
  const [length, longest] = [[...text].length, writing?.longest ?? 0];
  const [isOver, isSent] = [length > longest, length > 0 && text === chosen?.text];
  return { typed, text, refusal, length, longest, isOver, isSent, canSend: length > 0 && !isOver && !isSent };
}

/**
 * The box for an Ask that has `writing`. Its button is under it, where a keyboard cannot hide it.
 * @param {Phone} phone
 */
export function answerBox(phone) {
  const { ask, chosen } = phone;
  if (!ask?.writing) return null;
  const { typed, text, refusal, length, longest, isOver, isSent, canSend } = contents(phone, ask);
  /** @type {(words: string, why?: string) => void} */
  const keep = (words, why) => {
    stored.set({ key: ask.key, game: phone.table.games, typed: words, standing: chosen?.text, refusal: why });
    phone.redraw();
  };
  const onSubmit = () => {
    const box = document.getElementById("box");
    if (!length) keep(typed, t("Type an answer first."));
    if (!length || isOver) return box?.focus();
    // The keyboard would hide the reply.
    if (hasATouchScreen()) box?.blur();
    if (isSent) return;
    keep(typed);
    phone.play({ text });
  };
  const fault = isOver ? t("Too long: {longest} characters at most.", { longest }) : refusal;
  const props = {
    "aria-label": t("Your answer"),
    "aria-describedby": "box-count box-note",
    "aria-invalid": Boolean(fault),
    placeholder: t("Type your answer here"),
    enterkeyhint: "send",
    rows: Math.max(2, Math.ceil(longest / LETTERS_A_LINE)),
    // On a phone, the keyboard would hide the question before it had been read.
    mount: (/** @type {HTMLElement} */ box) => chosen || hasATouchScreen() || box.focus(),
  };
  const verb = isSent ? (phone.isSending("PLAY") ? t("Sending…") : t("Sent")) : chosen ? t("Change it") : t("Send");
  // A press leaves the focus in the box, or the page would be laid out afresh under the finger.
  const mousedown = (/** @type {Event} */ event) => event.preventDefault();
  const note = isSent
    ? t("You can change it until writing closes.")
    : chosen && t("Your answer is still “{answer}”.", { answer: chosen.text ?? "" });
  return typingForm({ name: ask.key, tag: "textarea", value: typed, props, onInput: keep, onSubmit }, (box) =>
    h(
      ".answer-box",
      { flags: { over: isOver, refused: fault, sent: isSent } },
      box,
      h("p.count", { id: "box-count" }, t("{length} of {longest}", { length, longest })),
      h("button.button.go.main", { "aria-disabled": !canSend, on: { mousedown } }, h("span", verb)),
      h("p.box-note", { id: "box-note", role: "status" }, fault && h("b", fault), fault && note && " ", note),
    ),
  );
}

/**
 * Once the server has taken an answer, the box shows the server's, unless typing has gone on.
 * @param {string} key The Ask's.
 * @param {string} text
 * @param {string} [refusal] If the server did not take it.
 */
export function noteReply(key, text, refusal) {
  const draft = draftFor(key);
  if (draft && oneLine(draft.typed) === text) stored.set(refusal ? { ...draft, refusal } : null);
}

/**
 * Words that were still in the box, or on their way, when writing closed.
 * @param {Phone} phone
 */
export function lateAnswer({ me, ask, table, isSending, redraw }) {
  const draft = stored.get();
  // In a pause, or while sitting out, a seat has no Ask though writing may still be open.
  if (!draft || !me || me.away || table.paused || isSending("PLAY")) return null;
  const text = oneLine(draft.typed);
  if (draft.key === ask?.key || draft.game !== table.games || !text || text === draft.standing) return null;
  const dismiss = () => {
    stored.set(null);
    redraw();
  };
  const words = h("p", t("Writing has closed, so this didn't count:"), " ", h("bdi", text));
  return h(".late", { key: "late", role: "alert" }, words, button("×", dismiss, ".round", { "aria-label": t("Close") }));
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
    const { text, canSend, refusal } = contents(phone, ask);
    if (canSend && !refusal) phone.play({ text });
    else phone.redraw();
  };
  timer = setTimeout(sendIfNew, Math.max(left - SEND_BEFORE[watched.passed], 0) * 1000);
}
