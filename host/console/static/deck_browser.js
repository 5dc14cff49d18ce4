// Looking through a deck, searching it, and striking its cards for this room.

import { h, patch } from "/static/tv/dom.js";
import { $, request, write } from "../page.js";
import { t, tn } from "../words.js";
import { base, change, room, whenRead } from "./room.js";
import { shownName } from "./shelf.js";

/**
 * @typedef {{colour: string, name: string, called: string, text: string, is_struck: boolean}} Card
 * @typedef {{cards: Card[], count: number, page_size: number}} Page
 * @typedef {{name: string, built_in: boolean}} Deck
 */

const AFTER_TYPING = 250;
// In the menu of decks, this stands for the cards that are struck.
const STRUCK = "";
/** @type {Page} */
const NO_CARDS = { cards: [], count: 0, page_size: 0 };

const [dialog, fault, list] = [$("#browser"), $("#browser-fault"), $("#browsed-cards")];
const [deck, colour, words] = [$("#browsed-deck"), $("#browsed-colour"), $("#browsed-words")];
let [page, start, asked, timer] = [NO_CARDS, 0, 0, 0];

/** @param {number} from How many cards come before the page. */
async function load(from) {
  const mine = ++asked;
  const query = { deck: deck.value, colour: colour.value, find: words.value, start: String(from) };
  const answer = await request(`${base}/decks/cards.json?${new URLSearchParams(query)}`).catch((refusal) => refusal);
  if (mine !== asked) return;
  const isRefused = answer instanceof Error;
  write(fault, isRefused && answer.message);
  [page, start] = isRefused ? [NO_CARDS, 0] : [answer, from];
  draw(isRefused ? "" : t("No cards found."));
  list.scrollTop = 0;
}

/**
 * The card stays in its place, even in the list of struck ones, so a slip is undone at once.
 * @param {Card} card
 */
async function toggle(card) {
  const body = { colour: card.colour, name: card.name, is_struck: !card.is_struck };
  if (await change("/decks/strike", body, fault)) card.is_struck = body.is_struck;
  draw();
}

/** @param {Card} card */
function row(card) {
  const { called: name, is_struck: struck } = card;
  const label = struck ? t("Put back {name}", { name }) : t("Strike {name}", { name });
  const props = { on: { click: () => toggle(card) }, "aria-label": label };
  const about = [card.colour === "red" ? t("red") : t("green"), card.text].filter(Boolean).join(" · ");
  return h(
    `li.${card.colour}`,
    { key: card.name, flags: { struck } },
    h("span.grow", h("b", h("bdi", name)), h("small.hint", about)),
    h("button.button.small", props, struck ? t("Put back") : t("Strike")),
  );
}

function draw(whenEmpty = "") {
  const { cards, count } = page;
  const last = start + cards.length;
  patch(list, cards.map(row));
  write($("#browsed-count"), count ? t("{first}–{last} of {count}", { first: start + 1, last, count }) : whenEmpty);
  $("#browse-back").disabled = !start;
  $("#browse-on").disabled = last >= count;
}

/** @param {string} [first] The deck to show. By default it is one that the room plays with. */
function open(first) {
  /** @type {Deck[]} */
  const decks = room.decks.filter((/** @type {Deck} */ each) => each.built_in || "mayManage" in dialog.dataset);
  const options = decks.map((each) => h("option", { value: each.name }, shownName(each)));
  patch(deck, [options, h("option", { value: STRUCK }, t("Struck cards"))]);
  const mixed = decks.filter(({ name }) => room.form.values.decks.includes(name));
  deck.value = first ?? (mixed.at(-1) ?? decks[0]).name;
  [colour.value, words.value, page, start] = ["", "", NO_CARDS, 0];
  draw();
  dialog.showModal();
  load(0);
}

$("#browse").onclick = () => open();
$("#browse-struck").onclick = () => open(STRUCK);
$("#browse-back").onclick = () => load(start - page.page_size);
$("#browse-on").onclick = () => load(start + page.page_size);
deck.onchange = colour.onchange = () => load(0);
words.oninput = () => {
  clearTimeout(timer);
  timer = setTimeout(load, AFTER_TYPING, 0);
};

whenRead(() => {
  $("#browse-struck").hidden = !room.vetoed;
  write($("#browse-struck"), tn("{count} card struck", "{count} cards struck", room.vetoed));
});
