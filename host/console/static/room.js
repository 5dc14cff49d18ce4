// The host's line to the room: reading it, changing it, and asking before anything drastic.

import { $, request, write } from "../page.js";
import { t } from "../words.js";

const TOLD_FOR = 4000;
const LOOK_AGAIN_AFTER = 3000;
// A read costs more with more seats, and each of their answers would cause one.
const BETWEEN_READS_PER_SEAT = 5;
// So a table of 20 or fewer is read at once.
const SHORTEST_WAIT = 100;

export const { code } = document.body.dataset;
export const base = `/host/${code}`;
export let room = JSON.parse(document.body.dataset.room);

const painters = [];
const recoveries = [];
let queue = Promise.resolve();
let changes = 0;
let wasOutOfReach = false;
let isReadQueued = false;
let lastReadAt = -Infinity;
let password = "";
let toldTimer;

/** Calls `paint(room)` now, and whenever the room has been read again. */
export function whenRead(paint) {
  painters.push(paint);
  paint(room);
}

export const whenBack = (recovery) => recoveries.push(recovery);

// One request at a time, so that an older answer never paints over a newer one.
function inTurn(path, options) {
  const answered = queue.then(async () => (room = await request(base + path, options)));
  queue = answered.catch(() => {});
  return answered;
}

// A change that is still on its way would flicker back to its old value.
function paintAll() {
  if (!changes) for (const paint of painters) paint(room);
}

export async function read() {
  if (isReadQueued) return;
  isReadQueued = true;
  const wait = lastReadAt + room.seats.length * BETWEEN_READS_PER_SEAT - performance.now();
  if (wait > SHORTEST_WAIT) await new Promise((resolve) => setTimeout(resolve, wait));
  await queue;
  isReadQueued = false;
  lastReadAt = performance.now();
  // Following the room reports a lost connection.
  await inTurn("/room.json").then(recover, () => {});
}

// A change that found no server says so until the server next answers.
function recover() {
  if (wasOutOfReach) for (const recovery of recoveries) recovery();
  wasOutOfReach = false;
  paintAll();
}

function tell(words) {
  write($("#told"), words);
  clearTimeout(toldTimer);
  toldTimer = setTimeout(() => write($("#told"), ""), TOLD_FOR);
}

/** Resolves to whether it worked. If not, `fault` is told: a node, or a function of the Refusal. */
export async function change(path, body, fault, options = {}) {
  const report = typeof fault === "function" ? fault : ({ message }) => write(fault, message);
  if (fault instanceof Node) write(fault, "");
  changes++;
  try {
    const { told } = await inTurn(path, { body, ...options });
    if (told && !options.quietly) tell(told);
    return true;
  } catch (refusal) {
    if (refusal.status === 401) password = "";
    else report(refusal);
    wasOutOfReach ||= refusal.status === 0 || refusal.status === 503;
    if (wasOutOfReach) setTimeout(read, LOOK_AGAIN_AFTER);
    return false;
  } finally {
    changes--;
    paintAll();
  }
}

/** The same, with the owner's password. That is asked for once a visit, and is never stored. */
export async function changeAsOwner(path, body, fault, options = {}) {
  const dialog = $("#owner");
  if (!dialog) return change(path, body, fault, options);
  write($("#owner-fault"), "");
  for (;;) {
    if (!password && (await agreed(dialog))) password = $("#password").value;
    $("#password").value = "";
    if (!password) {
      paintAll();
      return false;
    }
    const worked = await change(path, body, fault, { ...options, password });
    if (password) return worked;
    write($("#owner-fault"), t("That isn't the owner's password."));
  }
}

export function sure(title, words, verb) {
  write($("#sure-title"), title);
  write($("#sure-words"), words);
  write($("#sure-yes"), verb);
  return agreed($("#sure"));
}

function agreed(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
