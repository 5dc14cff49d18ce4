// The messages: the very texts that SMS would carry, with the open menu's options as buttons.

import { $, $$, capital, el, redraw } from "../page.js";

const OPTION = /^(\d+) (.+)$/;
// A prompt is in capitals, since a text has no bold.
const SHOUTED = /(\p{Lu}[\p{Lu}'-]{2,}(?: \p{Lu}[\p{Lu}'-]+)*(?!\p{Ll}))/u;
// A second tap meant for the last menu would otherwise land on the one that has just replaced it.
const DOUBLE_TAP = 350;

const scroller = $("#scroller");
const thread = $("#thread");
let latestMenu = null;
let open = null;
let word = "";
let lastTap = -Infinity;
let onChoose;

export function whenChosen(listener) {
  onChoose = listener;
}

export function addMessages(messages) {
  for (const { from, body } of messages) {
    const lines = body.split("\n");
    const first = from === "you" ? -1 : lines.findIndex((line) => OPTION.test(line));
    const bubble = el(`div.bubble.${from}`);
    if (from === "you") bubble.append(el("span.unseen", {}, "You: "));
    bubble.append(prose(first < 0 ? body : lines.slice(0, first).join("\n"), first >= 0));
    if (first >= 0) {
      bubble.append(el("div.options", {}, ...lines.slice(first).map(option)), el("div.extras"));
      if (latestMenu) close(latestMenu);
      latestMenu = bubble;
    }
    thread.append(bubble);
  }
}

function prose(text, isHeadline) {
  const parts = isHeadline ? text.split(SHOUTED) : [text];
  return el("p", {}, ...parts.map((part, at) => (at % 2 ? el("strong", {}, part) : part)));
}

function option(line) {
  const [, number, label] = line.match(OPTION) ?? [];
  if (!number) return el("p", {}, line);
  const properties = { value: number, disabled: true, onclick: tap };
  return el("button.option", properties, el("b", {}, number), " ", el("span", {}, label));
}

function tap(event) {
  const isRepeat = event.detail > 1 && event.timeStamp - lastTap < DOUBLE_TAP;
  lastTap = event.timeStamp;
  if (!isRepeat) choose(event.currentTarget.value);
}

function choose(number) {
  onChoose(`${number} ${word}`.trim(), open.key);
}

function close(menu) {
  // A disabled button would drop the keyboard's place.
  if (menu.contains(document.activeElement)) scroller.focus({ preventScroll: true });
  menu.classList.remove("open", "answered");
  redraw($(".extras", menu), null, () => []);
  for (const button of $$(".option", menu)) {
    button.disabled = true;
    button.removeAttribute("aria-pressed");
  }
}

/** Brings the latest menu in line with what this seat is being asked, if anything. */
export function showAsk(ask) {
  if (ask?.key !== open?.key) word = ask?.chosen?.word ?? "";
  open = ask;
  if (!latestMenu) return;
  if (!ask) return close(latestMenu);
  latestMenu.classList.add("open");
  latestMenu.classList.toggle("answered", Boolean(ask.chosen));
  for (const button of $$(".option", latestMenu)) {
    const number = Number(button.value);
    button.disabled = Boolean(ask.hold) || !ask.numbers.includes(number);
    button.setAttribute("aria-pressed", ask.chosen?.number === number);
  }
  redraw($(".extras", latestMenu), ask.extras, (extras) => extras.map(extra));
}

function extra(offered) {
  const onchange = ({ target }) => {
    word = target.checked ? offered.word : "";
    if (open.chosen?.number) choose(open.chosen.number);
  };
  const checked = word === offered.word;
  const box = el("input.switch", { type: "checkbox", checked, onchange });
  return el("label.beside", {}, el("span", {}, capital(offered.purpose)), box);
}

export function showUnsent(messages, stuck, retry) {
  redraw($("#unsent"), [messages, stuck], () => {
    const bubbles = messages.map(({ body }) => el("div.bubble.you", {}, body));
    if (!stuck || !messages.length) return bubbles;
    return [...bubbles, el("button.button.small.quiet", { onclick: retry }, "Not sent. Try again")];
  });
}

/** Shows the newest message; of a menu taller than the screen, its question. */
export function scrollToEnd() {
  const last = thread.lastElementChild;
  const isMenu = last && last === latestMenu && !$("#unsent").hasChildNodes();
  scroller.scrollTop = isMenu ? last.offsetTop - 8 : scroller.scrollHeight;
}
