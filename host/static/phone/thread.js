// The messages, with the open menu's options as buttons.

import { $ } from "../page.js";
import { h, patch } from "../tv/dom.js";
import { t } from "../words.js";

const scroller = $("#scroller");
const thread = $("#thread");
let open = null;
let word = "";
let onChoose;

export function whenChosen(listener) {
  onChoose = listener;
}

/** `ask` is what this seat is being asked, if anything. `buttons` go under the latest message. */
export function showThread(messages, ask, buttons) {
  if (ask?.key !== open?.key) word = ask?.chosen?.word ?? "";
  open = ask;
  const asking = ask && messages.filter(({ menu }) => menu?.key === ask.key).pop();
  const remedies = buttons.length > 0 && h("div.remedies.row", buttons);
  const bubbles = messages.map((message) =>
    bubble(message, message === asking, message === messages[messages.length - 1] && remedies),
  );
  if (ask && !asking) bubbles.push(bubble({ id: ask.key, from: "partyline" }, true));

  const focused = thread.contains(document.activeElement) && document.activeElement;
  patch(thread, bubbles);
  // A button that is disabled or gone would drop the keyboard's place.
  if (focused && (focused.disabled || !focused.isConnected)) {
    scroller.focus({ preventScroll: true });
  }
}

// A menu is the same elements open or closed, so that a screen reader does not read it again.
function bubble({ id, from, body, menu }, isOpen, remedies) {
  const shown = isOpen ? open : menu;
  const flags = { open: isOpen, answered: isOpen && open.chosen };
  return h(
    `div.bubble.${from}`,
    { key: id, flags },
    from === "you" && h("span.unseen", t("You:"), " "),
    h("p", shown ? shown.headline.map(phrase) : body),
    shown && h("div.options", shown.options.map((each) => option(each, isOpen))),
    isOpen && h("div.extras", open.extras.map(extra)),
    remedies,
  );
}

const phrase = ({ text, strong }) => (strong ? h("strong", text) : text);

function option({ number, label, description }, isOpen) {
  const props = {
    key: number,
    value: number,
    "aria-pressed": isOpen ? open.chosen?.number === number : null,
    live: { disabled: !isOpen || Boolean(open.hold) },
    on: { click: () => choose(number) },
  };
  const words = h("div", h("span", label), description && [" ", h("small", description)]);
  return h("button.option", props, h("b", number), " ", words);
}

function choose(number) {
  onChoose(`${number} ${open.extras.find((each) => each.word === word)?.typed ?? word}`.trim(), open.key);
}

function extra(offered) {
  const change = ({ target }) => {
    word = target.checked ? offered.word : "";
    if (open.chosen?.number) choose(open.chosen.number);
  };
  const live = { checked: word === offered.word };
  const box = h("input.switch", { type: "checkbox", live, on: { change } });
  return h("label.beside", { key: offered.word }, h("span", offered.label), box);
}

export function showUnsent(messages, stuck, retry) {
  const again = h("button.button.small.quiet", { on: { click: retry } }, t("Not sent. Try again"));
  patch($("#unsent"), [
    messages.map(({ key, body }) => h("div.bubble.you", { key }, body)),
    stuck && messages.length > 0 && again,
  ]);
}

/** Shows the newest message; of a menu taller than the screen, its question. */
export function scrollToEnd() {
  const last = thread.lastElementChild;
  const isMenu = last && $(".options", last) && !$("#unsent").hasChildNodes();
  scroller.scrollTop = isMenu ? last.offsetTop - 8 : scroller.scrollHeight;
}
