// Two forms of the host's page that take the owner's password: keeping guests' cards as a deck, and
// how many of the crowd may be billed.

import { $, write } from "../page.js";
import { t } from "../words.js";
import { changeAsOwner, room, whenRead } from "./room.js";
import { mayTake } from "./shelf.js";

const limit = $("#most-billed");
let isTyping = false;

whenRead(() => {
  const { guest_cards: cards, form, crowd } = room;
  const usesDecks = form.games[form.values.game].uses_decks;
  $("#no-decks").hidden = usesDecks;
  $("#no-guest-cards").hidden = cards.length > 0 || !usesDecks || !form.values.guest_cards;
  $("#keep").hidden = !cards.length;
  if (!limit) return;
  $("#billed").hidden = crowd.most_billed === null || !form.values.crowd;
  write($("#billed-now"), t("In the crowd now: {count}.", { count: crowd.billed }));
  if (!isTyping) limit.value = crowd.most_billed;
});

$("#keep").onsubmit = async (/** @type {Event} */ event) => {
  event.preventDefault();
  const choice = await mayTake($("#keep-name").value);
  if (choice && (await changeAsOwner("/decks/keep", choice, $("#guest-fault")))) $("#keep").reset();
};

if (limit) {
  limit.oninput = () => (isTyping = true);
  $("#billed").onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await changeAsOwner("/budget", { billed_members: limit.valueAsNumber }, $("#billed-fault"))) isTyping = false;
  };
}
