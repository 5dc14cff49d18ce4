// Pressing one of the server's offers on the phone: at once, or on a sheet that asks first.

import { h } from "/static/tv/dom.js";
import { offerButton } from "../host_panel.js";
import { mainButton } from "./parts.js";
import { setDraft, submitButton, typing } from "./typing.js";

/** @import {Offer} from "../host_panel.js" */
/** @import {Phone} from "./types.js" */
/** @import {Sheet} from "./sheets.js" */

/**
 * The phone has a sheet of its own for what these commands would answer.
 * @type {Record<string, string>}
 */
const SHEET_FOR = { CARDS: "cards", MEMBERS: "crowd", RULES: "rules", SCORE: "scores", SET: "settings" };
// After these the sheet stays open, since another may follow.
const STAYING = ["JUDGE", "LOCK", "POINTS", "UNLOCK", "VETO"];

/** @param {Offer} offer */
export const opensASheet = ({ command }) => command in SHEET_FOR;

/** @param {Phone} phone */
export const pressing = (phone) => (/** @type {Offer} */ offer) => {
  const { command, box, confirm } = offer;
  if (box?.value) setDraft(command, box.value);
  if (box || confirm) return phone.open("offer", offer);
  if (SHEET_FOR[command]) return phone.open(SHEET_FOR[command]);
  if (phone.isSending(command) && !STAYING.includes(command)) return;
  if (!STAYING.includes(command)) phone.open(command === "PIN" ? "pin" : null);
  phone.send(command, fieldsOf(offer));
};

/** @param {Offer} offer */
const fieldsOf = ({ words, seat, member }) => ({ words, seat, member });

/**
 * A button for each of these commands that is on offer.
 * @param {Phone} phone
 * @param {string[]} commands
 * @param {string} [style]
 */
export function buttonsFor(phone, commands, style = "") {
  const found = commands.flatMap((command) => phone.view.offers.filter((offer) => offer.command === command));
  return found.map((offer) => offerButton(offer, pressing(phone), style));
}

/**
 * The large button, for the step that moves the room on.
 * @param {Phone} phone
 */
export function nextStep(phone) {
  const offer = phone.view.offers.find((each) => each.is_main);
  return offer && offerButton(offer, pressing(phone), ".go.main");
}

/**
 * A sheet of one box, whose words go with a command.
 * @param {Phone} phone
 * @param {string} command
 * @param {{label: string, verb: string, longest: number}} box
 * @param {object} fields
 */
export function typed(phone, command, { label, verb, longest }, fields) {
  /** @param {string} words */
  const send = (words) => phone.isSending(command) || phone.send(command, { ...fields, words, draft: command });
  return { body: typing(command, label, longest, send), action: submitButton(phone, verb, command) };
}

/**
 * A sheet that asks before doing what cannot be undone.
 * @param {Phone} phone
 * @param {{title: string, words: string, verb: string}} question
 * @param {() => void} act
 */
export function sure(phone, { title, words, verb }, act) {
  const go = () => {
    phone.open(null);
    act();
  };
  return { title, body: h("p", words), action: mainButton(verb, go) };
}

/** @type {Sheet} */
export function offerSheet(phone, offer) {
  const { command, label, box, confirm } = offer;
  if (box) return { title: label, ...typed(phone, command, box, fieldsOf(offer)) };
  return sure(phone, confirm, () => phone.send(command, fieldsOf(offer)));
}
