// The browser phone.

import { follow } from "../live.js";
import { $, capital, counted, el, kept, listed, redraw, write } from "../page.js";
import { avatar } from "../tv/avatars.js";
import { patch } from "../tv/dom.js";
import { connect } from "./line.js";
import { nudge } from "./nudge.js";
import { addMessages, scrollToEnd, showAsk, showUnsent, whenChosen } from "./thread.js";

const LABELS = {
  DEAL: "Deal the cards",
  AGAIN: "Play again",
  BOT: "Add a bot",
  BACK: "I'm back",
  START: "Let me back in",
  RED: "+ Red card",
  GREEN: "+ Green card",
};
const LEADING = ["DEAL", "AGAIN", "BACK", "START", "RESUME"];
// These begin a message, which the guest then finishes.
const OPENERS = ["RED", "GREEN"];

const { code } = document.body.dataset;
const draft = $("#draft");
const keptDraft = kept(`draft.${code}`, "", "sessionStorage");
let me = null;
let table = null;
let status = "live";

const line = connect(code, {
  onThread(answer) {
    const isNews = answer.messages.length > 0 || answer.ask?.key !== me?.ask?.key;
    if (!me && answer.naming) draft.focus();
    me = answer;
    addMessages(answer.messages);
    showAsk(answer.ask);
    draw();
    if (isNews) scrollToEnd();
  },
  onUnsent(messages, stuck) {
    showUnsent(messages, stuck, () => line.sync());
    if (messages.length) scrollToEnd();
  },
  onRefused({ body }, reason) {
    setDraft(draft.value || body);
    write($("#fault"), capital(reason.replace(/^body: /, "")));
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
  if (status === "closed") return "This room has closed.";
  if (status === "offline") return "Offline. Reconnecting…";
  if (!me?.name || me.naming) return "";
  return turn() ? "Your turn: tap one, or type its number" : (table?.cue ?? "");
}

function company() {
  const names = table.seats.map((seat) => seat.name);
  const some = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return `Send your name to play ${table.title}${names.length ? ` with ${listed(some)}` : ""}.`;
}

function draw() {
  write($("#status"), statusLine());
  $("#status").className = status !== "live" ? "offline" : turn() ? "turn" : "";
  nudge(turn());
  if (!me) return;
  const seat = table?.seats.find(({ name }) => name === me.name);
  write($("#who"), me.name ? `${me.name} · ${code}` : `Room ${code}`);
  $("#score").hidden = !seat?.dealt_in;
  if (seat) write($("#score"), counted(seat.score, "pt"));
  if (seat) patch($("#face"), [avatar(table, seat.name)]);
  if (table) write($("#company"), company());
  document.body.dataset.suit = table?.ballot_colour ?? "";
  $("#hello").hidden = !me.naming || $("#thread").hasChildNodes();
  draft.placeholder = me.naming ? "Your name" : "Message";
  draft.setAttribute("aria-label", draft.placeholder);
  redraw($("#chips"), status === "closed" ? [] : me.words, (words) => words.map(chip));
}

function chip(word) {
  const onclick = () => {
    if (OPENERS.includes(word)) {
      setDraft(`${word} ${draft.value.replace(/^(RED|GREEN) /, "")}`);
      draft.focus();
    } else if (!LEADING.includes(word) || !line.isSending()) send(word);
  };
  const label = LABELS[word] ?? capital(word.toLowerCase());
  const kind = LEADING.includes(word) ? "button.button.go" : "button.button";
  return el(kind, { onclick, "data-key": word }, label);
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
follow(code, {
  onTable(next) {
    table = next;
    draw();
    line.sync();
  },
  onStatus(next) {
    status = next;
    if (next === "live") line.sync();
    if (next === "closed") {
      line.stop();
      showAsk(null);
      $("#composer").hidden = true;
      $("#home").hidden = false;
    }
    draw();
  },
});
