// The players, and what the host can do to each.

import { $, $$, write } from "../page.js";
import { avatar } from "../tv/avatars.js";
import { h, patch } from "../tv/dom.js";
import { listed, rich, t } from "../words.js";
import { order, room, sure, whenRead } from "./room.js";

const dialog = $("#seat");
const fault = $("#seat-fault");
let editing = null;
let wasInviting = null;

function about(seat) {
  const state = seat.away ? t("Away") : seat.waiting && t("Choosing");
  const channel = seat.unreached ? t("Not getting texts") : seat.channel;
  const role = seat.id === room.host && t("Host");
  return [role, seat.opted_out ? t("Opted out") : channel, state].filter(Boolean).join(" · ");
}

function row(seat) {
  const seats = room.seats.map(({ name, away, bot }) => ({ name, away, bot }));
  const button = h(
    "button.seat",
    { on: { click: () => edit(seat.id) }, "aria-haspopup": "dialog" },
    h("span.face", avatar({ seats, looks: room.looks }, seat.name)),
    h("span.grow", h("b", seat.name), " ", h("span.hint", about(seat))),
    " ",
    h("span.score", seat.score),
  );
  const flags = { unreached: seat.unreached, waiting: seat.waiting && !seat.unreached };
  return h("li", { key: seat.id, flags }, button);
}

function claim({ id, name, now }) {
  const question = now
    ? t("Is {now} really {name}, back on a new phone?", { name, now })
    : t("A new phone says that it is {name}.", { name });
  const answer = (selector, label, words) => {
    const click = (event) =>
      event.detail > 1 || order("SEAT", $("#seats-fault"), { seat: id, words, quietly: false });
    return h(selector, { on: { click } }, label);
  };
  const give = answer("button.button.go", t("Give the seat back"));
  const keep = answer("button.button.quiet", t("No"), "no");
  return h(".trouble.stack.tight", { key: id }, h("p", question), h(".row", give, keep));
}

function drawTrouble() {
  const byCause = {};
  for (const seat of room.seats) if (seat.unreached) (byCause[seat.unreached] ??= []).push(seat);
  const lines = Object.entries(byCause).map(([key, seats]) => {
    const names = h("b", listed(seats.map((seat) => seat.name)));
    return h("li", { key }, rich("{names}: {reason}", { names, reason: seats[0].trouble }));
  });
  $("#trouble").hidden = !lines.length;
  patch($("#unreached"), lines);
}

function drawFirst() {
  const select = $("#first");
  const here = room.seats.filter((seat) => !seat.away);
  patch(select, [
    h("option", { value: "" }, t("In turn")),
    here.map(({ id, name }) => h("option", { key: id, value: id }, name)),
  ]);
  select.disabled = room.phase === "playing";
  const value = String(here.find(({ id }) => id === room.first)?.id ?? "");
  if (select.value !== value || select.selectedIndex < 0) select.value = value;
}

function drawDialog() {
  const seat = room.seats.find(({ id }) => id === editing);
  if (!seat) return dialog.close();
  write($("#seat-title"), seat.name);
  write($("#seat-score"), String(seat.score));
  $("#points").hidden = seat.score === null;
  $("#make-host").hidden = seat.bot || seat.away || seat.id === room.host;
}

function edit(id) {
  editing = id;
  $("#new-name").value = room.seats.find((seat) => seat.id === id)?.name ?? "";
  write(fault, "");
  dialog.showModal();
  drawDialog();
}

whenRead(() => {
  patch($("#seats"), room.seats.map(row));
  patch($("#claims"), room.claims.map(claim));
  drawTrouble();
  drawFirst();
  drawDialog();
  const count = room.seats.length;
  write($("#players"), count ? t("Players · {count}", { count }) : t("No players yet"));
  $("#lock").checked = room.locked;
  $("#add-bot").disabled = !room.may_add_a_bot;
  const isInviting = room.phase === "lobby";
  if (isInviting !== wasInviting) $("#inviting").open = wasInviting = isInviting;
});

$("#add-bot").onclick = (event) => event.detail > 1 || order("BOT", $("#seats-fault"));
$("#lock").onchange = ({ target }) =>
  order(target.checked ? "LOCK" : "UNLOCK", $("#seats-fault"));
$("#first").onchange = ({ target }) => order("JUDGE", $("#seats-fault"), { seat: +target.value });

$("#rename").onsubmit = async (event) => {
  event.preventDefault();
  if (await order("RENAME", fault, { seat: editing, words: $("#new-name").value })) dialog.close();
};
for (const button of $$("#points button")) {
  button.onclick = () => order("POINTS", fault, { seat: editing, words: button.value });
}
$("#make-host").onclick = async () => {
  if (await order("HOST", fault, { seat: editing })) dialog.close();
};
$("#kick").onclick = async () => {
  const { id, name, bot } = room.seats.find((seat) => seat.id === editing);
  const words = t("That phone can't come back to this room.");
  if (bot || (await sure(t("Remove {name}?", { name }), words, t("Remove")))) {
    order("KICK", fault, { seat: id, quietly: false });
  }
};
