// The browser phone.

import { crowdPace } from "../crowd_pace.js";
import { changesTo } from "../languages.js";
import { follow } from "../live.js";
import "../one_tap.js";
import { $, few, kept, write } from "../page.js";
import { avatar } from "../tv/avatars.js";
import { h, patch } from "../tv/dom.js";
import { t, tn } from "../words.js";
import { connect } from "./line.js";
import { nudge } from "./nudge.js";
import { scrollToEnd, showThread, showUnsent, whenChosen } from "./thread.js";

const { code } = document.body.dataset;
const draft = $("#draft");
const keptDraft = kept(`draft.${code}`, "", "sessionStorage");
const messages = [];
let me = null;
let table = null;
let status = "live";

const pace = crowdPace(() => feed.refresh());
const line = connect(code, {
  onThread(answer) {
    if (changesTo(answer.language)) return;
    const isNews = answer.messages.length > 0 || answer.ask?.key !== me?.ask?.key;
    if (!me && answer.naming) draft.focus();
    me = answer;
    pace.note(Boolean(me.crowd), table);
    messages.push(...answer.messages);
    draw();
    if (isNews) scrollToEnd();
  },
  onUnsent(unsent, stuck) {
    showUnsent(unsent, stuck, () => line.sync());
    if (unsent.length) scrollToEnd();
  },
  onTaken: () => feed.refresh(),
  onRefused({ body }, reason) {
    setDraft(draft.value || body);
    write($("#fault"), reason);
  },
});

function send(body, ask) {
  write($("#fault"), "");
  line.send(body, ask);
}

function setDraft(text) {
  draft.value = text;
  keptDraft.set(text);
}

function turn() {
  return status !== "closed" && me?.ask?.owed && !me.ask.hold ? me.ask.key : null;
}

function statusLine() {
  if (status === "closed") return t("This room has closed.");
  if (status === "offline") return t("Offline. Reconnecting…");
  if (status === "lost") return t("Still offline. The link may have changed, so ask the host.");
  if (!me?.name || me.naming) return "";
  return turn() ? t("Your turn: tap one, or type its number") : (me.crowd?.situation ?? me.cue);
}

function company() {
  const game = me.title;
  const names = few(table.seats.map((seat) => seat.name));
  return names
    ? t("Send your name to play {game} with {names}.", { game, names })
    : t("Send your name to play {game}.", { game });
}

function draw() {
  write($("#status"), statusLine());
  $("#status").className = status !== "live" ? "offline" : turn() ? "turn" : "";
  nudge(turn());
  if (!me) return;
  const seat = table?.seats.find(({ name }) => name === me.name);
  write($("#who"), me.name ? `${me.name} · ${code}` : t("Room {code}", { code }));
  const points = me.crowd ? me.crowd.points : seat?.score;
  $("#score").hidden = !(seat?.dealt_in || me.crowd?.points);
  if (seat || me.crowd) write($("#score"), tn("{count} pt", "{count} pts", points));
  if (seat || (me.crowd && table)) patch($("#face"), [avatar(table, me.name)]);
  if (table) write($("#company"), company());
  document.body.dataset.suit = table?.ballot_colour ?? "";
  drawConversation();
  $("#hello").hidden = !me.naming || $("#thread").hasChildNodes();
  draft.placeholder = me.naming ? t("Your name") : t("Message");
  draft.setAttribute("aria-label", draft.placeholder);
}

const latestRemedies = () => messages[messages.length - 1]?.remedies ?? [];

function drawConversation() {
  const isOpen = status !== "closed";
  const chips = isOpen ? me.commands : [];
  const isChip = ({ command }) => chips.some((chip) => chip.command === command);
  const remedies = isOpen ? latestRemedies().filter((remedy) => !isChip(remedy)) : [];
  showThread(messages, isOpen ? me.ask : null, remedies.map(commandButton));
  patch($("#chips"), chips.map(commandButton));
}

function commandButton({ command, typed = command, label, takes_words: takesWords, leading }) {
  const click = () => {
    if (takesWords) begin(typed);
    else if (!leading || !line.isSending()) send(typed);
  };
  return h("button.button", { key: command, flags: { go: leading }, on: { click } }, label);
}

/** Starts a message for the guest to finish, in place of any that another button started. */
function begin(command) {
  const [first, ...rest] = draft.value.split(" ");
  const wasBegun = [...me.commands, ...latestRemedies()].some(
    (offer) => offer.takes_words && offer.typed === first,
  );
  setDraft(`${command} ${wasBegun ? rest.join(" ") : draft.value}`);
  draft.focus();
}

$("#composer").onsubmit = (event) => {
  event.preventDefault();
  const body = draft.value.trim();
  if (!body) return draft.focus();
  setDraft("");
  send(body, /^#?\d/.test(body) ? me?.ask?.key : undefined);
  // On a touch screen the keyboard would hide the answer.
  if (matchMedia("(pointer: coarse)").matches) draft.blur();
};
draft.oninput = () => keptDraft.set(draft.value);
draft.value ||= keptDraft.get();
whenChosen(send);
// The keyboard and the quick replies both change the thread's height.
new ResizeObserver(scrollToEnd).observe($("#scroller"));

line.sync();
const feed = follow(code, {
  path: `/play/${code}/next`,
  query: pace.query,
  rest: pace.rest,
  onTable(next) {
    table = next;
    pace.note(Boolean(me?.crowd), table);
    draw();
    line.sync();
  },
  onStatus(next) {
    status = next;
    if (next === "live") line.sync();
    if (next === "closed") {
      line.stop();
      $("#composer").hidden = true;
      $("#home").hidden = false;
    }
    draw();
  },
});
