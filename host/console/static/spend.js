// The estimated spend, against the room's budget and the day's.

import { $, $$, write } from "../page.js";
import { changeAsOwner, room, whenRead } from "./room.js";

const NEARLY_SPENT = 0.8;
const dollars = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format;

const purses = $$(".purse");
// What the host has typed stays until it is saved.
const typed = new Map();

function draw(purse) {
  const { scope } = purse.dataset;
  const { dollars: spent, budget, units } = room.spend[scope];
  write($(".dollars", purse), dollars(spent));
  write($(".cap", purse), budget ? `of ${dollars(budget)}` : "with no cap");
  $("progress", purse).value = budget ? spent / budget : 0;
  purse.classList.toggle("low", budget > 0 && spent >= budget * NEARLY_SPENT);
  for (const cell of $$("dd", purse)) write(cell, (units[cell.dataset.kind] ?? 0).toLocaleString());
  if (!typed.has(scope)) $("input", purse).value = budget;
}

if (purses.length) {
  whenRead(() => {
    purses.forEach(draw);
    write($("#spent"), `About ${dollars(room.spend.room.dollars)} spent`);
  });
  $("#budgets").oninput = ({ target }) =>
    typed.set(target.closest(".purse").dataset.scope, target.valueAsNumber);
  $("#budgets").onsubmit = async (event) => {
    event.preventDefault();
    const fault = $("#budget-fault");
    const explain = (reason) =>
      write(fault, reason.replace(/^This room has reached.*/, "Both must be above what is spent."));
    write(fault, "");
    if (await changeAsOwner("/budget", Object.fromEntries(typed), explain)) typed.clear();
  };
}
