// The stored decks, which every room on this server shares.

import { $, counted, el, redraw } from "../page.js";
import { base, changeAsOwner, room, sure, whenRead } from "./room.js";

const BUILTIN = "builtin";

const fault = $("#shelf-fault");

/** Resolves to `{name, replace}`, or to null if the host would rather not replace a deck. */
export async function mayTake(name) {
  const key = name.trim().toLowerCase();
  const old = room.decks.find((deck) => deck.name.toLowerCase() === key && key !== BUILTIN);
  if (!old) return { name, replace: false };
  const words = `Its ${counted(old.red + old.green, "card")} will be lost.`;
  return (await sure(`Replace ${old.name}?`, words, "Replace")) ? { name, replace: true } : null;
}

async function remove(name) {
  const words = "It goes from every room. A game in progress keeps its cards.";
  if (await sure(`Remove ${name}?`, words, "Remove")) {
    changeAsOwner("/decks/remove", { name }, fault);
  }
}

function allowing({ name, filtered, allow_filtered: checked }) {
  const onchange = async ({ target }) => {
    const body = { name, allowed: target.checked };
    if (!(await changeAsOwner("/decks/allow", body, fault))) target.checked = checked;
  };
  const box = el("input.switch", { type: "checkbox", checked, onchange, "data-key": name });
  const risk = el("span.hint", {}, "Carriers can suspend a number for what it sends.");
  const words = el("span", {}, `Allow its ${counted(filtered, "filtered card")} in texts `, risk);
  return el("label.beside", {}, words, box);
}

function stored(deck) {
  const { name } = deck;
  const shown = name === BUILTIN ? "Built-in" : name;
  const size = el("span.hint", {}, counted(deck.red + deck.green, "card"));
  const href = `${base}/decks/export.csv?${new URLSearchParams({ name })}`;
  const exporting = { href, download: "", "aria-label": `Export ${shown}` };
  const removing = { onclick: () => remove(name), "aria-label": `Remove ${shown}` };
  const top = el(
    "div.row",
    {},
    el("span.grow", {}, el("b", {}, shown), size),
    el("a.button.small", exporting, "Export"),
    name !== BUILTIN && el("button.button.small.quiet", removing, "Remove"),
  );
  return el("li", {}, top, deck.filtered > 0 && allowing(deck));
}

whenRead(({ decks }) => redraw($("#shelf"), decks, () => decks.map(stored)));
