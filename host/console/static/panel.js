// The host's controls on the host's page: where each part goes, and how an offer is pressed.

import { h, patch } from "/static/tv/dom.js";
import { answerList } from "../answer_list.js";
import { crowdList, whyShut } from "../crowd_list.js";
import { controls, crowd, guestCards, offerButton, players, seatRequests } from "../host_panel.js";
import { $, $$, write } from "../page.js";
import { listed, rich, t, tn } from "../words.js";
import { headline } from "./headline.js";
import { base, change, room, sure, whenRead } from "./room.js";

/** @import {Offer, Player} from "../host_panel.js" */

// These have a part of the page to themselves, and so need no button among the controls.
const ON_SHOW = ["APPROVE", "CARDS", "MEMBERS", "SET", "UNDO"];

const box = $("#box");
const list = crowdList(`${base}/members.json`, { isOnShow: () => !$("#crowd").hidden, onChange: drawCrowd });
let [wasAt, wasInviting, knownTable] = ["", false, ""];

/**
 * @param {Offer} offer
 * @param {Element} fault
 * @returns {Promise<boolean>}
 */
async function send({ command: word, words, seat, member }, fault) {
  const worked = await change("/orders", { word, words, seat, member }, fault);
  list.refresh();
  return worked;
}

/**
 * @param {string} fault Where a refusal is shown.
 * @returns {(offer: Offer) => Promise<void>}
 */
const pressing = (fault) => async (offer) => {
  const { confirm } = offer;
  if (offer.box) askForWords(offer, offer.box);
  else if (!confirm || (await sure(confirm.title, confirm.words, confirm.verb))) await send(offer, $(fault));
  // The button may have gone. No other takes its place, since a second press would run that.
  if (document.activeElement === document.body) $(fault).closest("[tabindex]").focus({ preventScroll: true });
};

/**
 * @param {Offer} offer
 * @param {NonNullable<Offer["box"]>} asked
 */
function askForWords(offer, { label, verb, longest, value }) {
  write($("#box-title"), offer.label);
  write($("#box-verb"), verb);
  write($("#box-fault"), "");
  Object.assign($("#box-words"), { value, maxLength: longest }).setAttribute("aria-label", label);
  $("form", box).onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await send({ ...offer, words: $("#box-words").value }, $("#box-fault"))) box.close();
  };
  box.showModal();
  $("#box-words").select();
}

function drawTheTop() {
  const press = pressing("#now-fault");
  /** @type {Offer[]} */
  const offers = room.offers.filter((/** @type {Offer} */ { command }) => !ON_SHOW.includes(command));
  /** @param {string} word */
  const named = (word) => offers.find(({ command }) => command === word);
  // While the budget is spent, only raising it moves the room on.
  const main = room.paused === "budget" ? named("RESUME") : (offers.find((offer) => offer.is_main) ?? named("PAUSE"));
  const { title, cue, label, act } = headline();
  write($("#eyebrow"), room.form.games[room.form.values.game].title);
  write($("#headline"), title);
  write($("#cue"), cue);
  write($("#next"), main?.label ?? label);
  if (main) $("#next").dataset.command = main.command;
  else delete $("#next").dataset.command;
  $("#next").onclick = () => (main ? press(main) : act());
  // Choosing a game that has failed starts it afresh, which its ticked setting cannot do.
  const games = offers.filter(({ command }) => room.why_set_aside && command === "GAME");
  const others = offers.filter((offer) => offer !== main);
  patch($("#controls"), [games.map((offer) => offerButton(offer, press)), controls(others, press)]);
  write($("#account-fault"), room.fault ?? "");
  patch($("#alerts"), room.alerts.map((/** @type {string} */ words) => h("p.fault", words)));
  // A refusal, such as for too few cards, stands only while all that it may be about does.
  const { form, decks, vetoed, guest_cards: cards, seats } = room;
  const isAt = JSON.stringify([title, form.values, form.options, decks, vetoed, cards.length, seats.length]);
  if (wasAt !== isAt) write($("#now-fault"), "");
  wasAt = isAt;
}

function drawPlayers() {
  const press = pressing("#seats-fault");
  /** @type {Player[]} */
  const seats = room.seats;
  patch($("#claims"), seatRequests(room.seat_requests, room.offers, press));
  patch($("#seat-list"), [players(seats, room.looks, press)]);
  write($("#players"), seats.length ? t("Players · {count}", { count: seats.length }) : t("No players yet"));
  const causes = [...new Set(seats.map((seat) => seat.unreached).filter(Boolean))];
  const lines = causes.map((key) => {
    const those = seats.filter((seat) => seat.unreached === key);
    const names = h("b", listed(those.map((seat) => seat.name)));
    return h("li", { key }, rich("{names}: {reason}", { names, reason: those[0].trouble }));
  });
  $("#trouble").hidden = !lines.length;
  patch($("#unreached"), lines);
  const isInviting = room.phase === "lobby";
  if (isInviting !== wasInviting) $("#inviting").open = wasInviting = isInviting;
}

function drawCrowd() {
  $("#crowd").hidden = !room.crowd.size && !whyShut(room.crowd);
  patch($("#crowd-list"), crowd(list, room.crowd, pressing("#crowd-fault")));
}

/**
 * Once a row has gone, the keyboard goes on from the next one, so a long list is worked through.
 * @param {Offer} offer
 */
async function pressInReview(offer) {
  const place = $$("#review-list li").findIndex((row) => row.contains(document.activeElement));
  await pressing("#review-fault")(offer);
  const rows = $$("#review-list li");
  if (place >= 0 && document.activeElement === $("#review")) (rows[place] ?? rows.pop())?.focus({ preventScroll: true });
}

function drawReview() {
  const answers = room.answers?.are_unapproved && room.answers;
  const isNew = answers && $("#review").hidden;
  $("#review").hidden = !answers;
  const all = room.offers.find((/** @type {Offer} */ { command }) => command === "APPROVE");
  const count = answers ? answers.listed.length : 0;
  write($("#review-title"), tn("{count} answer awaits your approval", "{count} answers await your approval", count));
  patch($("#review-all"), [all && offerButton(all, pressing("#review-fault"), ".go.large")]);
  patch($("#review-list"), [answers && answerList(answers, [], pressInReview, drawReview).list]);
  if (!isNew) return;
  write($("#review-fault"), "");
  $("#review").scrollIntoView();
}

function drawAnswersOnShow() {
  const answers = room.answers?.are_unapproved === false && room.answers;
  $("#on-show").hidden = !answers;
  const parts = answers && answerList(answers, room.offers, pressing("#on-show-fault"), drawAnswersOnShow);
  patch($("#on-show-list"), parts ? [parts.hint, parts.list, parts.several, parts.undo] : []);
}

function drawGuestCards() {
  patch($("#guest-card-list"), [guestCards(room, room.offers, pressing("#guest-fault"))]);
  $("#how-to-add-cards").hidden = room.takes_written_answers;
  $("#how-to-add-questions").hidden = !room.takes_written_answers;
}

whenRead(() => {
  drawTheTop();
  drawReview();
  drawAnswersOnShow();
  drawPlayers();
  drawCrowd();
  drawGuestCards();
  // The list often learns of a join first, and must not be stirred again when the room does.
  const listing = /** @type {Record<string, unknown> | null} */ (list.listing());
  const isBehind = Object.entries(room.crowd).some(([name, value]) => listing?.[name] !== value);
  const latest = `${room.phase} ${room.seats.length}`;
  if (isBehind || latest !== knownTable) list.refresh();
  knownTable = latest;
});
