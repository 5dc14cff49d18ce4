// The home page: try it with bots, open a room, or join one.

import { $, $$, request, write } from "../page.js";
import { t } from "../words.js";
import { settingsForm } from "./settings.js";

const ASK_AGAIN_AFTER = 3000;
const TRIAL = { timer: 0, trial: true };
const TRIAL_BOTS = 3;
const PHONES = { "": "/play/CODE", text: "/play/CODE/sms", call: "/call?room=CODE" };

const form = JSON.parse(document.body.dataset.form);
const password = $("#password");
// Only what was changed is sent, so the server's defaults stand for the rest.
const changed = new Set(["game", "language"]);

const gameToTry = $("#try-game");
const settings = settingsForm(change);
settings.show(form);
if (gameToTry) {
  gameToTry.value = form.values.game;
  gameToTry.onchange = () => change("game", gameToTry.value);
}

async function change(field, value) {
  const own = form.options[form.values.game];
  (field in own ? own : form.values)[field] = value;
  changed.add(field);
  if (field === "game") clearFaults();
  if (gameToTry) gameToTry.value = form.values.game;
  settings.show(form);
  return true;
}

function chosen() {
  const all = { ...form.values, ...form.options[form.values.game] };
  for (const { field, needs_decks: needsDecks } of form.common) {
    if (needsDecks && !form.games[all.game].uses_decks) delete all[field];
  }
  return Object.fromEntries(Object.entries(all).filter(([field]) => changed.has(field)));
}

function clearFaults() {
  for (const each of $$(".fault[id]")) write(each, "");
  settings.clearFault();
}

function clearOnceBack({ status }) {
  const ask = () => fetch("/healthz").then((answer) => answer.ok, () => false);
  const look = async () => ((await ask()) ? clearFaults() : setTimeout(look, ASK_AGAIN_AFTER));
  if (status === 0 || status === 503) setTimeout(look, ASK_AGAIN_AFTER);
}

/** Opens a room, and goes where `onward(code, hostPath)` says. */
async function open(button, fault, fields, onward) {
  clearFaults();
  if (password && !password.value) return askForPassword(t("Enter the owner's password first."));
  button.disabled = true;
  try {
    const room = await request("/rooms", { body: fields, password: password?.value });
    // The link names the address that guests use. This browser stays on the one that reached us.
    location.assign(await onward(room.code, new URL(room.host_url).pathname));
  } catch (refusal) {
    if (refusal.status === 401) askForPassword(t("That isn't the owner's password."));
    else if (!settings.refuse(refusal.field, refusal.message)) write(fault, refusal.message);
    clearOnceBack(refusal);
  } finally {
    button.disabled = false;
  }
}

function askForPassword(reason) {
  write($("#open-fault"), reason);
  password.focus();
  password.select();
  password.scrollIntoView({ block: "center" });
}

$("#open").onsubmit = (event) => {
  event.preventDefault();
  open($("#open .go"), $("#open-fault"), chosen(), (_, hostPath) => hostPath);
};

const tryFault = $("#try-fault") ?? $("#open-fault");
for (const button of $$("[data-try]")) button.onclick = () => tryIt(button);

function tryIt(button) {
  const by = button.dataset.try;
  const { fewest, most } = form.games[form.values.game];
  const bots = Math.min(Math.max(TRIAL_BOTS, fewest - 1), most - 1);
  open(button, tryFault, { ...TRIAL, bots, ...chosen() }, async (code, hostPath) => {
    await fetch(hostPath);
    // A bot goes first, so that the game opens on a hand of cards and not on a wait.
    const [bot] = (await request(`/host/${code}/room.json`)).seats;
    const body = { word: "JUDGE", seat: bot?.id };
    if (bot) await request(`/host/${code}/orders`, { body });
    if (matchMedia("(max-width: 56rem)").matches) return PHONES[by].replace("CODE", code);
    return `/try/${code}${by && `?by=${by}`}`;
  });
}

$("#join").onsubmit = async (event) => {
  event.preventDefault();
  const code = $("#code").value.replace(/\s/g, "").toUpperCase();
  try {
    if (!/^[A-Z]{4}$/.test(code)) throw new Error(t("A room's code is four letters."));
    await request(`/tv/${code}/table.json`);
    const page = event.submitter?.value ?? "play";
    location.assign(page === "call" ? `/call?room=${code}` : `/${page}/${code}`);
  } catch (refusal) {
    write($("#join-fault"), refusal.message);
    $("#code").focus();
    clearOnceBack(refusal);
  }
};
