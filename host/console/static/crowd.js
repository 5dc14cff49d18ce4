// The crowd on the host's page: who is in it, rotating it in, and how many of it may be billed.

import { aboutMember, crowdList, headcount, underTheList, whyShut } from "../crowd_list.js";
import { $, write } from "../page.js";
import { h, patch } from "/static/tv/dom.js";
import { t } from "../words.js";
import { base, change, changeAsOwner, room, sure, whenRead } from "./room.js";

/** @import {Heads, Listed} from "../crowd_list.js" */

const [panel, dialog, limit] = ["#crowd", "#member", "#most-billed"].map((id) => $(id));
/** @type {Listed} */
let editing;
/** @type {Heads} The newer of the room's and the list's. */
let heads = room.crowd;
let isTyping = false;

const list = crowdList(`${base}/members.json`, {
  isOnShow: () => !panel.hidden,
  onChange() {
    heads = list.listing() ?? heads;
    draw();
  },
});

/** @type {(word: string, fault: Element, fields?: object) => Promise<boolean>} */
async function order(word, fault, fields = {}) {
  const worked = await change("/orders", { word, ...fields }, fault);
  list.refresh();
  return worked;
}

/** @param {Listed} member */
function row(member) {
  const click = () => {
    editing = member;
    write($("#member-title"), member.name);
    write($("#member-fault"), "");
    $("#member-name").value = member.name;
    dialog.showModal();
  };
  const words = h("span.grow", h("b", member.name), " ", h("span.hint", aboutMember(member)));
  return h("li", { key: member.id }, h("button.seat", { on: { click }, "aria-haspopup": "dialog" }, words));
}

function draw() {
  const found = list.listing();
  panel.hidden = !heads.size && !whyShut(heads);
  write($("#headcount"), headcount(heads));
  write($("#crowd-shut"), whyShut(heads));
  $("#rotating").hidden = room.phase === "playing" || !heads.waiting;
  patch($("#members"), found?.members.map(row) ?? []);
  write($("#more-members"), found && underTheList(found));
  if (!limit) return;
  $("#billed").hidden = heads.most_billed === null || !room.form.values.crowd;
  write($("#billed-now"), t("In the crowd now: {count}.", { count: heads.billed }));
  if (!isTyping) limit.value = heads.most_billed;
}

whenRead(() => {
  const isNews = !list.listing() || heads.size !== room.crowd.size || heads.waiting !== room.crowd.waiting;
  heads = room.crowd;
  draw();
  if (isNews) list.refresh();
});

$("#member-list").ontoggle = list.refresh;
$("#find-member").oninput = () => list.find($("#find-member").value);
$("#rotate").onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || order("ROTATE", $("#crowd-fault"));
$("#rename-member").onsubmit = async (/** @type {Event} */ event) => {
  event.preventDefault();
  const fields = { member: editing.id, words: $("#member-name").value };
  if (await order("RENAME", $("#member-fault"), fields)) dialog.close();
};
$("#kick-member").onclick = async () => {
  const { id, name } = editing;
  if (!(await sure(t("Remove {name}?", { name }), t("That phone can't come back to this room."), t("Remove")))) return;
  if (await order("KICK", $("#member-fault"), { member: id })) dialog.close();
};

if (limit) {
  limit.oninput = () => (isTyping = true);
  $("#billed").onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await changeAsOwner("/budget", { billed_members: limit.valueAsNumber }, $("#billed-fault"))) isTyping = false;
  };
}
