// The host's sheets: the parts of the host's panel, and the settings.

import { h } from "/static/tv/dom.js";
import { answerList } from "../answer_list.js";
import { crowdList, crowdQuestion } from "../crowd_list.js";
import { crowd, guestCards, players } from "../host_panel.js";
import { request } from "../page.js";
import { t } from "../words.js";
import { pressing, sure } from "./offers.js";
import { button, mainButton } from "./parts.js";

/** @import {Offer, Panel} from "../host_panel.js" */
/** @import {Phone} from "./types.js" */
/** @import {Sheet} from "./sheets.js" */

// With the held requests, this keeps an idle page to four a minute.
const WHEN_IDLE = 61_000;

/** @type {ReturnType<typeof crowdList> | undefined} */
let list;
let knownCrowd = "";

/** @param {Phone} phone */
const panelOf = (phone) => /** @type {Panel} */ (phone.view.hosting);

/** @type {Sheet} */
function crowdSheet(phone) {
  const isOnShow = () => Boolean(document.getElementById("members"));
  list = list ?? crowdList(`/play/${phone.code}/members`, { isOnShow, onChange: phone.redraw, whenIdle: WHEN_IDLE });
  const latest = JSON.stringify([panelOf(phone).crowd, phone.table.phase]);
  if (latest !== knownCrowd) list.refresh();
  knownCrowd = latest;
  return { title: t("The crowd"), body: crowd(list, panelOf(phone).crowd, pressing(phone)) };
}

/** @type {Sheet} */
function answersSheet(phone) {
  const { answers } = panelOf(phone);
  const title = t("The answers");
  if (!answers) {
    return { title, body: h("p", t("Play has moved on.")), action: mainButton(t("Back to the game"), () => phone.open(null)) };
  }
  /** @param {Offer} offer */
  const press = (offer) => {
    if (offer.confirm) phone.open("confirmOnAnswer", offer);
    else if (!phone.isSending(offer.command)) phone.send(offer.command, { words: offer.words });
  };
  const { hint, list: rows, several, undo } = answerList(answers, phone.view.offers, press, phone.redraw);
  return { title, body: [hint, rows, undo], action: several };
}

/**
 * Draws the same form as the host's page has. Few guests need it, so it is fetched only now.
 * @param {Phone} phone
 * @param {HTMLElement} place
 */
async function showSettings(phone, place) {
  const base = `/play/${phone.code}`;
  const href = "/static/console/settings.css";
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  if (!document.querySelector(`[href="${href}"]`)) document.head.append(link);
  // The form draws itself, so it stands where the page's own drawing does not reach.
  const slots = Object.assign(document.createElement("div"), { id: "settings" });
  for (const fields of ["game", "own", "timer time_zone rest"]) {
    slots.appendChild(document.createElement("div")).dataset.settings = fields;
  }
  place.closest("main")?.querySelector("#aside")?.replaceChildren(slots);
  const script = "/static/console/settings.js";
  const { settingsForm } = await import(script);
  const read = async () => form.show(await request(`${base}/settings`), phone.table.phase === "playing" && !phone.table.is_set_aside);
  const form = settingsForm(async (/** @type {string} */ field, /** @type {unknown} */ value) => {
    const question = await crowdQuestion(`${base}/members`, field, value);
    if (question) {
      phone.open("closeCrowd", question);
      return false;
    }
    const body = { command: "SET", settings: { [field]: value } };
    const refusal = await request(`${base}/seat`, /** @type {any} */ ({ body })).then(() => null, (e) => e);
    await read().catch(() => null);
    if (refusal && !form.refuse(refusal.field, refusal.message)) form.refuse(field, refusal.message);
    return !refusal;
  });
  await read();
}

/** @type {Record<string, Sheet>} */
export const HOSTS_SHEETS = {
  crowd: crowdSheet,
  answers: answersSheet,
  confirmOnAnswer(phone, { command, words, confirm }) {
    const sheet = sure(phone, confirm, () => phone.send(command, { words }));
    return { ...sheet, body: [sheet.body, button(t("Cancel"), () => phone.open("answers"), ".quiet")] };
  },
  players: (phone) => ({
    title: t("Players"),
    body: players(panelOf(phone).seats, phone.table.looks, pressing(phone)),
  }),
  cards: (phone) => ({
    title: t("Guests' cards"),
    body: guestCards(panelOf(phone), phone.view.offers, pressing(phone)),
  }),
  settings(phone) {
    /** @param {HTMLElement} place */
    const mount = (place) =>
      showSettings(phone, place).catch(() => {
        phone.memo.isOutOfReach = true;
        phone.redraw();
      });
    const words = phone.memo.isOutOfReach
      ? t("Can't reach Partyline. Check the connection and try again.")
      : t("Changes are saved at once.");
    return { title: t("Settings"), body: h("p.hint", { key: "settings", mount }, words) };
  },
  closeCrowd(phone, question) {
    const sheet = sure(phone, question, () => phone.send("SET", { settings: { crowd: false } }));
    const cancel = button(t("Cancel"), () => phone.open("settings"), ".quiet");
    return { ...sheet, body: [sheet.body, cancel] };
  },
};
