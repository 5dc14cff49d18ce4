// The browser phone as texts: a log of messages, and a box to type in.

import { avatar } from "/static/tv/avatars.js";
import { h, patch } from "/static/tv/dom.js";
import { crowdPace } from "../crowd_pace.js";
import { changesTo } from "../languages.js";
import { follow } from "../live.js";
import { $, kept, write } from "../page.js";
import { t, tn } from "../words.js";
import { connect } from "./line.js";
import { nudge } from "./nudge.js";

/**
 * `flows/views/thread.py` makes these.
 * @typedef {{id: number, from: string, body: string, segments?: number, cents?: number}} Message
 * @typedef {{name: string | null, naming: boolean, in_crowd: boolean, ask: string | null, owes: "words" | "choice" | null, opted_out?: boolean}} Me
 */

/** @type {Record<string, string>} */
const LINK_FAULTS = {
  closed: t("This room has closed."),
  offline: t("Offline. Reconnecting…"),
  lost: t("Still offline. The link may have changed, so ask the host."),
};

const { code = "", path } = document.body.dataset;
const isSms = path !== "messages";
const [draft, scroller] = [$("#draft"), $("#scroller")];
const keptDraft = kept(`draft.${path}.${code}`, "", "sessionStorage");
/** @type {Message[]} */
const messages = [];
/** @type {Me | null} */
let me = null;
/** @type {any} */
let table = null;
let link = "live";

const scrollToEnd = () => (scroller.scrollTop = scroller.scrollHeight);
const pace = crowdPace(() => feed.refresh());
const line = connect(code, {
  path,
  /** @param {Me & {language: string, messages: Message[]}} answer */
  onThread(answer) {
    if (changesTo(answer.language)) return;
    if (isSms && !me && !answer.messages.length && !draft.value) setDraft(`${code} `);
    if (!me && answer.naming) draft.focus();
    me = answer;
    pace.note(me.in_crowd, table);
    messages.push(...answer.messages);
    draw();
    if (answer.messages.length) scrollToEnd();
  },
  /** @type {(unsent: {key: string, body: string}[], isStuck: boolean) => void} */
  onUnsent(unsent, isStuck) {
    const again = h("button.button.small.quiet", { on: { click: () => line.sync() } }, t("Not sent. Try again"));
    const bubbles = unsent.map(({ key, body }) => h("div.bubble.you", { key }, body));
    patch($("#unsent"), [bubbles, isStuck && unsent.length > 0 && again]);
    if (unsent.length) scrollToEnd();
  },
  onTaken: () => feed.refresh(),
  /** @type {(message: {body: string}, reason: string) => void} */
  onRefused({ body }, reason) {
    setDraft(draft.value || body);
    write($("#fault"), reason);
  },
});

/** @param {string} text */
function setDraft(text) {
  draft.value = text;
  keptDraft.set(text);
}

const owesAnAnswer = () => me?.owes === "words";

function draw() {
  const turn = link !== "closed" && me?.owes ? me.ask : null;
  // On a real phone it is Twilio that confirms a STOP.
  const optedOut = isSms && me?.opted_out && t("You've opted out. Send {command} to come back.", { command: "START" });
  write($("#status"), LINK_FAULTS[link] ?? (optedOut || (turn && t("Your turn!"))));
  $("#status").className = link !== "live" ? "offline" : turn ? "turn" : "";
  nudge(turn);
  if (!me) return;
  write($("#who"), me.name ? `${me.name} · ${code}` : t("Room {code}", { code }));
  if (me.name && table) patch($("#face"), [avatar(table, me.name)]);
  /** @param {Message} message */
  const bubble = ({ id, from, body }) =>
    h(`div.bubble.${from}`, { key: id }, from === "you" && h("span.unseen", t("You:"), " "), h("p", body));
  patch($("#thread"), messages.map(bubble));
  if (isSms) drawMeter();
  $("#hello").hidden = !me.naming || messages.length > 0;
  draft.placeholder = me.naming ? t("Your name") : owesAnAnswer() ? t("Your answer") : t("Message");
  draft.setAttribute("aria-label", draft.placeholder);
}

function drawMeter() {
  /** @param {"segments" | "cents"} field */
  const total = (field) => messages.reduce((sum, message) => sum + (message[field] ?? 0), 0);
  const cents = Math.round(total("cents") * 10) / 10;
  const count = total("segments");
  const words = tn("{count} segment so far would cost {cents}¢", "{count} segments so far would cost {cents}¢", count, { cents });
  write($("#meter"), words);
  $("#meter").hidden = !messages.length;
}

$("#composer").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  const body = draft.value.trim();
  if (!body) return draft.focus();
  setDraft("");
  write($("#fault"), "");
  // A move names what it answers, so that one delayed by weak Wi-Fi cannot answer the next.
  // An SMS cannot.
  const isAMove = /^#?\d/.test(body) || (owesAnAnswer() && !/^[/?]/.test(body));
  line.send(body, isAMove && !isSms ? me?.ask : undefined);
  // On a touch screen the keyboard would hide the answer.
  if (matchMedia("(pointer: coarse)").matches) draft.blur();
};
draft.oninput = () => keptDraft.set(draft.value);
if (!draft.value) draft.value = keptDraft.get();
// The keyboard changes the thread's height.
new ResizeObserver(scrollToEnd).observe(scroller);

line.sync();
const feed = follow(code, {
  path: `/play/${code}/next`,
  query: pace.query,
  rest: pace.rest,
  /** @param {unknown} next */
  onTable(next) {
    table = next;
    document.body.dataset.version = table.version;
    pace.note(Boolean(me?.in_crowd), table);
    line.sync();
  },
  onStatus(next = "live") {
    link = next;
    if (next === "live") line.sync();
    if (next === "closed") line.stop();
    $("#composer").hidden = next === "closed";
    $("#home").hidden = next !== "closed";
    draw();
  },
});
