// The host's page: its settings, its tabs, and keeping up with the room.

import { crowdQuestion } from "../crowd_list.js";
import { follow } from "../live.js";
import "../one_tap.js";
import { $, $$, write } from "../page.js";
import { t } from "../words.js";
import "./deck_browser.js";
import "./importing.js";
import "./owner.js";
import "./panel.js";
import "./past.js";
import { base, change, code, read, room, sure, whenBack, whenRead } from "./room.js";
import { settingsForm } from "./settings.js";
import "./shelf.js";
import "./spend.js";
import "./tabs.js";

// Spending and some settings change without the public table changing: most often just after a
// move, as its texts go out.
const READ_AFTER_A_MOVE = 5000;
const READ_EVERY = 61000;
const LINK_FAULTS = {
  live: "",
  offline: t("Offline. Reconnecting…"),
  lost: t("Still offline. The link may have changed, so check the terminal where Partyline runs."),
  closed: t("This room has closed. Open another from the home page."),
};

history.replaceState(null, "", base);

const isFixed = () => room.phase === "playing" && !room.why_set_aside;
const settings = settingsForm(async (field, value) => {
  const question = await crowdQuestion(`${base}/members.json`, field, value);
  if (question && !(await sure(question.title, question.words, question.verb))) {
    settings.show(room.form, isFixed());
    return false;
  }
  return change("/settings", { [field]: value }, (refusal) => {
    if (!settings.refuse(refusal.field, refusal.message)) settings.refuse(field, refusal.message);
  });
});
let game = null;

function clearFaults() {
  for (const each of $$(".fault[role=alert][id]")) write(each, "");
  settings.clearFault();
}

whenBack(clearFaults);
whenRead((room) => {
  if (game && game !== room.form.values.game) clearFaults();
  game = room.form.values.game;
  settings.show(room.form, isFixed());
  for (const note of $$("[data-in-play]")) note.hidden = !isFixed();
});

for (const button of $$("[data-close]")) button.onclick = () => button.closest("dialog").close();
$("#secret-link").onfocus = ({ target }) => target.select();

let isLive = false;
let timer;

function readNowAndIn(delay) {
  clearTimeout(timer);
  if (!isLive || document.hidden) return;
  read();
  timer = setTimeout(readNowAndIn, delay, READ_EVERY);
}

document.addEventListener("visibilitychange", () => readNowAndIn(READ_EVERY));
follow(code, {
  path: `${base}/next`,
  onTable: () => readNowAndIn(READ_AFTER_A_MOVE),
  onStatus(status) {
    write($("#link-fault"), LINK_FAULTS[status]);
    isLive = status === "live";
    readNowAndIn(READ_EVERY);
    if (status !== "closed") return;
    for (const panel of $$(".panel, nav")) panel.hidden = true;
  },
});
