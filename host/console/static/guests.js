// The cards that guests have written.

import { $, el, redraw } from "../page.js";
import { changeAsOwner, order, whenRead } from "./room.js";
import { mayTake } from "./shelf.js";

const fault = $("#guest-fault");

function slip({ colour, name, by }) {
  const onclick = () => order("VETO", name, fault);
  const properties = { onclick, "aria-label": `Veto ${name}`, "data-key": colour + name };
  const author = el("small", {}, by ? `${colour}, by ${by}` : colour);
  const veto = el("button.button.round", properties, "×");
  return el(`li.slip.${colour}`, {}, el("span", {}, name, author), veto);
}

whenRead(({ guest_cards: cards, form }) => {
  const usesDecks = form.games[form.values.game].uses_decks;
  redraw($("#guest-cards"), cards, () => cards.map(slip));
  $("#no-decks").hidden = usesDecks;
  $("#no-guest-cards").hidden = cards.length > 0 || !usesDecks || !form.values.guest_cards;
  $("#keep").hidden = !cards.length;
});

$("#keep").onsubmit = async (event) => {
  event.preventDefault();
  const choice = await mayTake($("#keep-name").value);
  if (choice && (await changeAsOwner("/decks/keep", choice, fault))) $("#keep").reset();
};
