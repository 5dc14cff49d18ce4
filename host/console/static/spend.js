// The estimated spend, against the room's budget and the day's.

import { $, $$, write } from "../page.js";
import { h, patch } from "../tv/dom.js";
import { locale, rich, t } from "../words.js";
import { changeAsOwner, room, whenRead } from "./room.js";

const NEARLY_SPENT = 0.8;
const CURRENCY = { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" };
const dollars = new Intl.NumberFormat(locale, CURRENCY).format;

const purses = $$(".purse");
// What the host has typed stays until it is saved.
const typed = new Map();

function draw(purse) {
  const { scope } = purse.dataset;
  const { dollars: spent, by_crowd: crowds, budget, units } = room.spend[scope];
  const values = { spent: h("b.dollars", dollars(spent)), budget: dollars(budget) };
  const share = budget ? rich("{spent} of {budget}", values) : rich("{spent} with no cap", values);
  patch($(".share", purse), share);
  write($(".by-crowd", purse), crowds > 0 && t("The crowd's share is {amount}.", { amount: dollars(crowds) }));
  $("progress", purse).value = budget ? spent / budget : 0;
  purse.classList.toggle("low", budget > 0 && spent >= budget * NEARLY_SPENT);
  for (const cell of $$("dd", purse)) {
    write(cell, (units[cell.dataset.kind] ?? 0).toLocaleString(locale));
  }
  if (!typed.has(scope)) $("input", purse).value = budget;
}

if (purses.length) {
  whenRead(() => {
    purses.forEach(draw);
    write($("#spent"), t("About {amount} spent", { amount: dollars(room.spend.room.dollars) }));
  });
  $("#budgets").oninput = ({ target }) =>
    typed.set(target.closest(".purse").dataset.scope, target.valueAsNumber);
  $("#budgets").onsubmit = async (event) => {
    event.preventDefault();
    const fault = $("#budget-fault");
    if (await changeAsOwner("/budget", Object.fromEntries(typed), fault)) typed.clear();
  };
}
