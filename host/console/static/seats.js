// The players, and what the host can do to each.

import { $, $$, el, listed, redraw, write } from "../page.js";
import { avatar } from "../tv/avatars.js";
import { patch } from "../tv/dom.js";
import { order, room, sure, whenRead } from "./room.js";

const CHANNELS = { sms: "Texting", web: "Browser", call: "On a call" };

const list = $("#seats");
const dialog = $("#seat");
const fault = $("#seat-fault");
const rows = new Map();
let editing = null;
let wasInviting = null;

const trouble = (seat) => (seat.opted_out ? "Opted out, and can text START to return." : seat.trouble);

function about(seat) {
  const state = seat.away ? "Away" : seat.waiting && "Choosing";
  const channel = seat.trouble ? "Not getting texts" : (CHANNELS[seat.channel] ?? "Bot");
  const facts = [seat.id === room.host && "Host", seat.opted_out ? "Opted out" : channel, state];
  return facts.filter(Boolean).join(" · ");
}

// Rows change in place: one replaced between a press and its release would lose the click.
function row(seat) {
  if (!rows.has(seat.id)) {
    const words = el("span.grow", {}, el("b"), " ", el("span.hint"));
    const properties = { onclick: () => edit(seat.id), "aria-haspopup": "dialog" };
    const button = el("button.seat", properties, el("span.face"), words, " ", el("span.score"));
    rows.set(seat.id, el("li", {}, button));
  }
  const node = rows.get(seat.id);
  const seats = room.seats.map(({ name, away, channel }) => ({ name, away, bot: !channel }));
  patch($(".face", node), [avatar({ seats }, seat.name)]);
  write($("b", node), seat.name);
  write($(".hint", node), about(seat));
  write($(".score", node), String(seat.score ?? ""));
  node.className = trouble(seat) ? "unreached" : seat.waiting ? "waiting" : "";
  return node;
}

function drawList() {
  const wanted = room.seats.map(row);
  for (const node of [...list.children]) if (!wanted.includes(node)) node.remove();
  wanted.forEach((node, at) => {
    if (list.children[at] !== node) list.insertBefore(node, list.children[at] ?? null);
  });
}

function drawTrouble() {
  const byReason = {};
  for (const seat of room.seats) {
    if (seat.channel === "sms" && trouble(seat)) (byReason[trouble(seat)] ??= []).push(seat.name);
  }
  const reasons = Object.entries(byReason);
  $("#trouble").hidden = !reasons.length;
  redraw($("#unreached"), reasons, () =>
    reasons.map(([reason, names]) => el("li", {}, el("b", {}, listed(names)), `: ${reason}`)),
  );
}

function drawFirst() {
  const select = $("#first");
  const here = room.seats.filter((seat) => !seat.away).map(({ id, name }) => ({ id, name }));
  redraw(select, here, () => [
    el("option", { value: "", disabled: true }, "In turn"),
    ...here.map(({ id, name }) => new Option(name, id)),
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
  $("#points").hidden = room.phase !== "playing" || seat.score === null;
  $("#make-host").hidden = !seat.channel || seat.away || seat.id === room.host;
}

function edit(id) {
  editing = id;
  $("#new-name").value = room.seats.find((seat) => seat.id === id)?.name ?? "";
  write(fault, "");
  dialog.showModal();
  drawDialog();
}

whenRead(() => {
  const game = room.form.games[room.form.values.game];
  drawList();
  drawTrouble();
  drawFirst();
  drawDialog();
  write($("#players"), room.seats.length ? `Players · ${room.seats.length}` : "No players yet");
  $("#lock").checked = room.locked;
  $("#add-bot").disabled =
    room.seats.length >= game.most || (room.phase === "playing" && !game.deals_in_newcomers);
  const isInviting = room.phase === "lobby";
  if (isInviting !== wasInviting) $("#inviting").open = wasInviting = isInviting;
});

$("#add-bot").onclick = () => order("BOT", "", $("#seats-fault"));
$("#lock").onchange = ({ target }) =>
  order(target.checked ? "LOCK" : "UNLOCK", "", $("#seats-fault"));
$("#first").onchange = ({ target }) => order("JUDGE", `#${target.value}`, $("#seats-fault"));

$("#rename").onsubmit = async (event) => {
  event.preventDefault();
  if (await order("RENAME", `#${editing} to ${$("#new-name").value}`, fault)) dialog.close();
};
for (const button of $$("#points button")) {
  button.onclick = () => order("POINTS", `#${editing} ${button.value}`, fault);
}
$("#make-host").onclick = async () => {
  if (await order("HOST", `#${editing}`, fault)) dialog.close();
};
$("#kick").onclick = async () => {
  const { id, name, channel } = room.seats.find((seat) => seat.id === editing);
  const words = "That phone can't come back to this room.";
  if (!channel || (await sure(`Remove ${name}?`, words, "Remove"))) order("KICK", `#${id}`, fault);
};
