// The host's controls, as both the host's phone and the host's page draw them. Every button is one
// of the server's offers. The page says how to press one, since each asks and sends in its own way.

import { avatar } from "/static/tv/avatars.js";
import { h } from "/static/tv/dom.js";
import { headcount, underTheList, whyShut } from "./crowd_list.js";
import { t } from "./words.js";

/** @import {crowdList, Heads} from "./crowd_list.js" */

/**
 * A command that can be given now. `flows/views/offers.py` makes these.
 * @typedef {object} Offer
 * @property {string} command
 * @property {string} label
 * @property {string} [words]
 * @property {number} [seat]
 * @property {number} [member]
 * @property {{label: string, verb: string, longest: number, value: string}} [box]
 * @property {{title: string, words: string, verb: string}} [confirm]
 * @property {boolean} [is_hosts]
 * @property {boolean} [is_main]
 * @property {boolean} [is_chosen]
 */

/**
 * @typedef {(offer: Offer) => void} Press
 * @typedef {{id: number, name: string, about: string[], offers: Offer[], score?: number | null}} Person
 * @typedef {Person & {bot: boolean, away: boolean, waiting: boolean, unreached: string, trouble: string}} Player
 * @typedef {{colour: string, name: string, by: string | null}} GuestCard
 * @typedef {{id: number, question: string}} SeatRequest
 */

/**
 * Written answers: those that await approval, or else those on show.
 * @typedef {object} Answers
 * @property {boolean} are_unapproved
 * @property {{number: number, words: string}[]} listed
 * @property {{command: string, label: string}[]} on_each
 * @property {{command: string, label: string, picks: number}[]} on_several
 */

/**
 * `flows/views/host_panel.py` makes this.
 * @typedef {object} Panel
 * @property {Player[]} seats
 * @property {string | null} needs
 * @property {Heads} crowd
 * @property {Answers | null} answers
 * @property {GuestCard[]} guest_cards
 * @property {boolean} takes_written_answers If so, a green card is a question or a set-up.
 */

// These are drawn beside what they act on, and not among the other controls.
const PLACED = ["GAME", "ROTATE", "SEAT", "VETO"];
export const LONGEST_NAME = 16;

/**
 * @param {Offer} offer
 * @param {Press} press
 * @param {string} [style] Its classes, such as ".go".
 */
export function offerButton(offer, press, style = "") {
  const { command, label, words = "", is_chosen: isChosen } = offer;
  const props = {
    type: "button",
    // Lock and Unlock are one button, which keeps the keyboard's place.
    key: `${command === "UNLOCK" ? "LOCK" : command} ${words}`,
    "data-command": command,
    // Points are often corrected by more than one.
    "data-repeats": command === "POINTS" ? "" : null,
    "aria-pressed": isChosen || null,
    on: { click: () => press(offer) },
  };
  return h(`button.button${style}`, props, h("span", label));
}

/**
 * The host's commands for the game and the room.
 * @param {Offer[]} offers
 * @param {Press} press
 */
export function controls(offers, press) {
  const own = offers.filter((offer) => offer.is_hosts && !PLACED.includes(offer.command));
  return own.map((offer) => offerButton(offer, press));
}

/**
 * @param {SeatRequest[]} requests
 * @param {Offer[]} offers
 * @param {Press} press
 */
export function seatRequests(requests, offers, press) {
  return requests.map(({ id, question }) => {
    const answers = offers.filter(({ command, seat }) => command === "SEAT" && seat === id);
    const buttons = answers.map((offer) => offerButton(offer, press, offer.words ? ".quiet" : ".go"));
    return h("section.claim", { key: id }, h("p", question), h(".offers", buttons));
  });
}

/**
 * @param {Player[]} seats
 * @param {Record<string, number>} looks
 * @param {Press} press
 */
export function players(seats, looks, press) {
  const rows = seats.map((seat) => {
    const flags = { unreached: seat.unreached, waiting: seat.waiting && !seat.unreached };
    const face = avatar({ seats, looks }, seat.name);
    return h("li", { key: seat.id, flags }, person(seat, face, (offer) => press({ ...offer, seat: seat.id })));
  });
  return h("ul.persons", { id: "seats" }, rows);
}

/**
 * One row, which opens to show what the host can do to that person.
 * @param {Person} who
 * @param {unknown} face
 * @param {Press} press
 */
function person({ name, about, score, offers }, face, press) {
  const words = h("span.grow", h("b", h("bdi", name)), " ", h("span.hint", about.join(" · ")));
  const buttons = offers.map((offer) => offerButton(offer, press, offer.command === "KICK" ? ".danger" : ""));
  return h("details.person", h("summary", face, words, " ", h("span.score", score)), h(".offers", buttons));
}

/**
 * @param {ReturnType<typeof crowdList>} list
 * @param {Heads} known As the room last had them. The list's are used once it has been read.
 * @param {Press} press
 */
export function crowd({ listing, sought, find, refresh }, known, press) {
  const found = listing();
  const heads = found ?? known;
  const box = h("input.input", {
    id: "find-member",
    type: "search",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    live: { value: sought() },
    on: { input: (/** @type {any} */ event) => find(event.target.value) },
  });
  const rows = found?.members.map((member) =>
    h("li", { key: member.id }, person(member, null, (offer) => press({ ...offer, member: member.id }))),
  );
  const rotate = found?.offers.find(({ command }) => command === "ROTATE");
  const how = t("Those who have waited longest swap with those who have sat longest. The host stays.");
  return [
    h("p", { id: "headcount" }, headcount(heads)),
    whyShut(heads) && h("p.fault", { id: "crowd-shut", role: "status" }, whyShut(heads)),
    rotate && [offerButton(rotate, press), h("p.hint", { key: "rotate" }, how)],
    h("label.field", t("Find a name"), box),
    h("ul.persons", { id: "members", mount: refresh }, rows),
    found && h("p.hint", { id: "more-members", role: "status" }, underTheList(found)),
  ];
}

/**
 * @param {Panel} panel
 * @param {Offer[]} offers
 * @param {Press} press
 */
export function guestCards({ guest_cards: cards, takes_written_answers: isWritten }, offers, press) {
  const vetoes = offers.filter(({ command }) => command === "VETO");
  const slips = cards.map(({ colour, name, by }, place) => {
    const props = { type: "button", on: { click: () => press(vetoes[place]) }, "aria-label": vetoes[place].label };
    const note = isWritten && colour === "green" ? by && t("by {name}", { name: by }) : about(colour, by);
    const words = h("span", h("bdi", name), h("small", note));
    return h(`li.slip.${colour}`, { key: name }, words, h("button.button.round", props, "×"));
  });
  return h("ul.slips", { id: "guest-cards" }, slips);
}

/**
 * @param {string} colour
 * @param {string | null} name
 */
function about(colour, name) {
  if (colour === "red") return name ? t("red, by {name}", { name }) : t("red");
  return name ? t("green, by {name}", { name }) : t("green");
}
