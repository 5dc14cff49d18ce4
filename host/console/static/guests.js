// The cards that guests have written.

import { $ } from "../page.js";
import { h, patch } from "../tv/dom.js";
import { t } from "../words.js";
import { changeAsOwner, order, whenRead } from "./room.js";
import { mayTake } from "./shelf.js";

const fault = $("#guest-fault");

function about(colour, name) {
  if (colour === "red") return name ? t("red, by {name}", { name }) : t("red");
  return name ? t("green, by {name}", { name }) : t("green");
}

function slip({ colour, name, by }) {
  const click = () => order("VETO", fault, { words: `${colour}: ${name}` });
  const props = { on: { click }, "aria-label": t("Veto {name}", { name }) };
  const words = h("span", name, h("small", about(colour, by)));
  return h(`li.slip.${colour}`, { key: name }, words, h("button.button.round", props, "×"));
}

whenRead(({ guest_cards: cards, form }) => {
  const usesDecks = form.games[form.values.game].uses_decks;
  patch($("#guest-cards"), cards.map(slip));
  $("#no-decks").hidden = usesDecks;
  $("#no-guest-cards").hidden = cards.length > 0 || !usesDecks || !form.values.guest_cards;
  $("#keep").hidden = !cards.length;
});

$("#keep").onsubmit = async (event) => {
  event.preventDefault();
  const choice = await mayTake($("#keep-name").value);
  if (choice && (await changeAsOwner("/decks/keep", choice, fault))) $("#keep").reset();
};
