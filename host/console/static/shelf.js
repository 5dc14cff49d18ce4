// The stored decks, which every room on this server shares.

import { $ } from "../page.js";
import { h, patch } from "../tv/dom.js";
import { t, tn } from "../words.js";
import { base, changeAsOwner, room, sure, whenRead } from "./room.js";

const BUILTIN = "builtin";

const shelf = $("#shelf");
const fault = $("#shelf-fault");

/** Resolves to `{name, replace}`, or to null if the host would rather not replace a deck. */
export async function mayTake(name) {
  const key = name.trim().toLowerCase();
  const old = room.decks.find((deck) => deck.name.toLowerCase() === key && !deck.built_in);
  if (!old || !shelf) return { name, replace: false };
  const count = old.red + old.green;
  const words = tn("Its {count} card will be lost.", "Its {count} cards will be lost.", count);
  const title = t("Replace {name}?", { name: old.name });
  return (await sure(title, words, t("Replace"))) ? { name, replace: true } : null;
}

async function remove(name) {
  const words = t("It goes from every room. A game in progress keeps its cards.");
  if (await sure(t("Remove the deck {name}?", { name }), words, t("Remove"))) {
    changeAsOwner("/decks/remove", { name }, fault);
  }
}

function allowing({ name, filtered, allow_filtered: checked }) {
  const change = ({ target }) =>
    changeAsOwner("/decks/allow", { name, allowed: target.checked }, fault);
  const box = h("input.switch", { type: "checkbox", live: { checked }, on: { change } });
  const risk = h("span.hint", t("Carriers can suspend a number for what it sends."));
  const words = tn(
    "Allow its {count} filtered card in texts",
    "Allow its {count} filtered cards in texts",
    filtered,
  );
  return h("label.beside", h("span", words, " ", risk), box);
}

export const shownName = ({ name, built_in }) => (built_in ? (name === BUILTIN ? t("Built-in") : t("Kids")) : name);

function stored(deck) {
  const { name } = deck;
  const shown = shownName(deck);
  const size = h("span.hint", tn("{count} card", "{count} cards", deck.red + deck.green));
  const href = `${base}/decks/export.csv?${new URLSearchParams({ name })}`;
  const exporting = { href, download: "", "aria-label": t("Export {name}", { name: shown }) };
  const click = () => remove(name);
  const removing = { on: { click }, "aria-label": t("Remove {name}", { name }) };
  const top = h(
    "div.row",
    h("span.grow", h("b", shown), size),
    h("a.button.small", exporting, t("Export")),
    !deck.built_in && h("button.button.small.quiet", removing, t("Remove")),
  );
  return h("li", { key: name }, top, deck.filtered > 0 && allowing(deck));
}

if (shelf) whenRead(({ decks }) => patch(shelf, decks.map(stored)));
