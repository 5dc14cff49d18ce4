// The telephone in the browser: its keypad, its box for words, its voice and its transcript.

import { h, patch } from "/static/tv/dom.js";
import { $, $$, kept, write } from "../page.js";
import { t } from "../words.js";
import { dial } from "./exchange.js";
import { canListen, canSpeak, listen, speak, unlockVoice } from "./speech.js";

/** @typedef {import("./exchange.js").Prompt} Prompt */
/** @typedef {{id: number, isYours: boolean, lines: import("./speech.js").Line[]}} Entry */

const KEYS_OF_A_CODE = 6;
const MOST_ENTRIES = 200;
// A prompt that waits longer than this is a question. The rest are news, or a pause.
const LAP = 2;
// With no voice to go by, a question is given time to be read. Words take longer to type than to say.
const CHARACTERS_A_SECOND = 10;
const SECONDS_TO_TYPE = 30;

const [draft, scroller, callButton] = [$("#draft"), $("#scroller"), $("#call")];
const [voice, microphone] = [$("#voice"), $("#microphone")];
const wantsVoice = kept("call.voice", true);
const room = new URLSearchParams(location.search).get("room") ?? "";

/** @type {ReturnType<typeof dial> | null} */
let call = null;
/** @type {Prompt | null} */
let prompt = null;
/** @type {Entry[]} */
let entries = [];
/** @type {import("./speech.js").Line | null} */
let beingSaid = null;
let pressed = "";
let stopSpeaking = () => {};
let stopListening = () => {};

const isRoomCode = (/** @type {string} */ words) => /^[a-z]{4}$/i.test(words);
const wantsCode = () => prompt?.keys === KEYS_OF_A_CODE;
const howToAnswer = () => (microphone.checked ? t("Say it, or type it.") : t("Type what you would say, and press Enter."));

function startCall() {
  let isFirstPrompt = true;
  if (voice.checked) unlockVoice();
  write($("#status"), "");
  call = dial({
    onPrompt(next) {
      if (isFirstPrompt && isRoomCode(room) && !next.ending) call?.answer({ room });
      else play(next);
      isFirstPrompt = false;
    },
    onAnswer({ keys, words, room: code }) {
      hush();
      const text = keys || words || code?.toUpperCase();
      if (text) add(true, [{ text, language: "" }]);
    },
    onKeys(keys) {
      pressed = keys;
      draw();
    },
    onFault: (reason) => write($("#fault"), reason),
  });
  draw();
  // A screen reader passes digits on only from a text box.
  draft.focus();
}

/** @param {string} why */
function endCall(why) {
  const hadFocus = document.activeElement?.closest("footer");
  [call, prompt, pressed, draft.value] = [null, null, "", ""];
  write($("#status"), why);
  draw();
  if (hadFocus) callButton.focus();
}

function hangUp() {
  call?.hangUp();
  hush();
  write($("#fault"), "");
  endCall(t("The call has ended."));
}

/** @param {Prompt} next */
function play(next) {
  const last = entries[entries.length - 1];
  // A question that is asked again is said again, and written once.
  const isRepeat = last && JSON.stringify(last.lines) === JSON.stringify(next.lines);
  const lines = isRepeat ? last.lines : next.lines;
  if (next.listen && !prompt?.listen) write($("#status"), howToAnswer());
  if (!next.listen) write($("#status"), "");
  prompt = next;
  if (lines.length && !isRepeat) add(false, lines);
  if (next.ending) endCall(next.ending === "busy" ? t("The line is busy. Try again in a few minutes.") : t("The call has ended."));
  draw();
  if (!voice.checked) return awaitAnswer();
  stopSpeaking = speak(lines, {
    onLine(place) {
      beingSaid = lines[place];
      draw();
    },
    onEnd: awaitAnswer,
    onFailure() {
      voice.checked = false;
      const why = t("This browser has no voice, so the call is only written.");
      if (call) write($("#status"), next.listen ? `${why} ${howToAnswer()}` : why);
      awaitAnswer();
    },
  });
}

/** The words are over, or are being read. */
function awaitAnswer() {
  hush();
  if (!call || !prompt) return;
  const characters = prompt.lines.reduce((sum, { text }) => sum + text.length, 0);
  const toRead = !voice.checked && prompt.wait > LAP ? characters / CHARACTERS_A_SECOND : 0;
  call.awaitAnswer(toRead + (prompt.listen ? SECONDS_TO_TYPE : prompt.wait));
  if (!prompt.listen || !microphone.checked) return;
  stopListening = listen(prompt.language, {
    onWords: (words) => call?.answer({ words: words.slice(0, draft.maxLength) }),
    onFailure() {
      microphone.checked = false;
      hush();
      write($("#status"), t("The microphone can't be used. Type what you would say."));
    },
  });
}

function hush() {
  stopSpeaking();
  stopListening();
  beingSaid = null;
  draw();
}

/** @type {(isYours: boolean, lines: Entry["lines"]) => void} */
function add(isYours, lines) {
  const id = (entries[entries.length - 1]?.id ?? 0) + 1;
  entries = [...entries.slice(1 - MOST_ENTRIES), { id, isYours, lines }];
  draw();
  // A long menu is shown from its start.
  scroller.scrollTop = $("#thread").lastElementChild.offsetTop - 8;
}

/** @param {Entry} entry */
function bubble({ id, isYours, lines }) {
  const said = lines.map((line) => [h("span", { lang: line.language || null, flags: { speaking: line === beingSaid } }, line.text), "\n"]);
  return h(`p.bubble.${isYours ? "you" : "partyline"}`, { key: id }, isYours && h("span.unseen", t("You:"), " "), said);
}

function draw() {
  // Two voices at once would drown each other.
  $("#thread").setAttribute("aria-live", voice.checked ? "off" : "polite");
  patch($("#thread"), entries.map(bubble));
  $("#hello").hidden = entries.length > 0;
  $("#composer").hidden = !call;
  write($("span", callButton), call ? t("Hang up") : t("Call"));
  callButton.classList.toggle("live", Boolean(call));
  for (const key of $$("#keypad button")) key.disabled = !call;
  const invitation = prompt?.listen ? t("Type what you would say") : wantsCode() ? t("Six digits, or four letters") : t("Press a key");
  draft.placeholder = pressed || invitation;
  // On a touch screen the keyboard would hide the keypad.
  draft.inputMode = prompt?.listen || wantsCode() ? "text" : "none";
}

/** @param {string} key */
function press(key) {
  hush();
  call?.press(key);
}

callButton.onclick = () => (call ? hangUp() : startCall());
for (const key of $$("#keypad button")) key.onclick = () => press(key.value);
addEventListener("pagehide", () => call && hangUp());

addEventListener("keydown", (event) => {
  if (!call || !/^[0-9*#]$/.test(event.key) || event.metaKey || (event.ctrlKey && !event.altKey)) return;
  // A written answer may start with a digit, and any words may hold one.
  const isWords = prompt?.listen && (draft.value || (prompt.is_verbatim && event.key !== "*"));
  if (event.target === draft && isWords) return;
  event.preventDefault();
  if (!event.repeat) press(event.key);
});

draft.oninput = () => {
  if (!prompt?.listen && !wantsCode()) return;
  hush();
  call?.awaitAnswer(SECONDS_TO_TYPE);
};

$("#composer").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  const words = draft.value.trim();
  if (!words) return;
  // A touch screen's keyboard reports no keys, and zero opens the menu even when words are awaited.
  const areKeys = prompt?.listen ? /^[0*#]$/ : /^[0-9*#]+$/;
  if (areKeys.test(words)) [...words].forEach(press);
  else if (wantsCode() && isRoomCode(words)) call?.answer({ room: words });
  else if (prompt?.listen) call?.answer({ words });
  else return write($("#fault"), t("Only keys count just now. For the menu, press 0."));
  draft.value = "";
};

voice.checked = canSpeak && wantsVoice.get();
voice.onchange = () => {
  wantsVoice.set(voice.checked);
  if (voice.checked) unlockVoice();
  awaitAnswer();
};
microphone.onchange = awaitAnswer;
$("#voice-choice").hidden = $("#voice-help").hidden = !canSpeak;
$("#microphone-choice").hidden = !canListen;
$("#no-room").hidden = isRoomCode(room);
for (const link of isRoomCode(room) ? $$("a[hreflang]") : []) link.search += `&room=${room}`;
draw();
