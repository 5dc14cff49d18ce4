// Punchline on a phone: the set-up and its box, the ballot, and who wrote what.

import { answerBox } from "/static/hand/answer_box.js";
import { placeInLine, voteProps, voteStatus } from "/static/hand/crowd_parts.js";
import { choosing, chosenMark, credit, notice, optionProps, part } from "/static/hand/parts.js";
import { standings } from "/static/hand/room.js";
import { answersButton, beingChecked, headlineText, outcome, questionCard } from "/static/hand/writing.js";
import { t, tn } from "/static/words.js";
import { h } from "/static/tv/dom.js";
import { EACH, LEAD, TAIL } from "./timing.js";

/** @import {Drawn, Phone, Screen, Table} from "/static/hand/types.js" */

/**
 * @typedef {{answer: string, names: string[], votes: number}} Joke
 * @typedef {{prompt: string, results: Joke[]}} Heat
 * @typedef {{number: number, label: string}} Line
 */

/** @param {Table} table */
const progress = ({ round, rounds }) =>
  round === rounds && rounds > 1 ? t("Last round: double points!") : t("Round {round} of {rounds}", { round, rounds });

/** @type {(table: Table, words: string) => Drawn} */
const setUp = (table, words) => questionCard(progress(table), words, true);

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function draw(phone) {
  const { table, ask } = phone;
  if (table.step === "result") return result(phone);
  if (table.step === "review") return { body: [beingChecked(phone), earlier(phone)] };
  if (table.step !== "write") {
    return { body: ballot(phone), ...choosing(phone, (name) => t("Vote for {name}", { name }), t("Tap the funniest")) };
  }
  if (!ask) {
    const newcomer = notice(t("The players are writing."), h("p", t("You vote now, and write from the next round.")));
    return { body: [newcomer, earlier(phone)] };
  }
  const goal = h("p.goal", t("Write something funny. Everyone will vote."));
  return { body: [questionCard(progress(table), headlineText(ask)), goal, answerBox(phone), earlier(phone)] };
}

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function watch(phone) {
  const { table, ask } = phone;
  if (table.step === "result") return result(phone);
  if (table.ballot.length) return { body: ballot(phone), status: ask && voteStatus(phone) };
  const writing = notice(t("The players are writing."), h("p", t("You'll vote on their answers.")));
  const doing = table.step === "review" ? beingChecked(phone) : writing;
  return { body: [doing, placeInLine(phone), earlier(phone), part(t("Scores"), standings(table))] };
}

/** @param {Phone} phone */
function ballot(phone) {
  const { table, me, ask, crowd } = phone;
  /** @type {Line[]} */
  const own = me?.own.own ?? [];
  /** @type {Line[]} */
  const lines = ask
    ? [...ask.options, ...own].sort((one, other) => one.number - other.number)
    : table.ballot.map((/** @type {string} */ label, /** @type {number} */ at) => ({ number: table.ballot_numbers[at], label }));
  const slips = lines.map(({ number, label }) => {
    const words = [h("span.number", String(number)), " ", h("bdi", label)];
    // With no TV, this seat's ballot may not be the public table's.
    const isOwn = own.some((each) => each.number === number && each.label === label);
    if (isOwn || !ask) return h(".line", { key: number, flags: { own: isOwn } }, words, isOwn && h("span.mark", t("Yours")));
    const props = (crowd ? voteProps : optionProps)(phone, number);
    return h("button.line", { key: number, ...props }, words, chosenMark(phone, number));
  });
  const others = table.step === "crowd" ? t("The crowd is voting.") : t("The players are voting.");
  return [
    setUp(table, ask ? headlineText(ask) : table.prompt),
    // A player's large button says what to do.
    !(ask && me) && h("p.goal", ask ? t("Vote for the funniest.") : others),
    h(".lines", { role: "group", "aria-label": t("The answers") }, slips),
    answersButton(phone),
  ];
}

/**
 * The last finished heat. With no TV, a player has the one that they voted on.
 * @param {Phone} phone
 * @returns {Heat | null}
 */
const lastHeat = ({ me, table: { reveal, results } }) => me?.own.last ?? (reveal && { prompt: reveal.prompt, results });

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
function result(phone) {
  const { table } = phone;
  const heat = lastHeat(phone);
  if (!heat) return { body: notice(t("No answers came in.")) };
  const shownBy = LEAD + EACH * table.results.length;
  if (phone.tvHasShown(shownBy, shownBy + TAIL)) return { body: [setUp(table, heat.prompt), revealed(phone, heat)] };
  return { body: [setUp(table, heat.prompt), notice(t("Who wrote what?"), h("p", t("Watch the TV!")))], veiled: true };
}

/** @param {Phone} phone */
export function lastResult(phone) {
  const heat = phone.table.step !== "result" && lastHeat(phone);
  if (!heat) return null;
  const body = [questionCard(t("The last vote"), heat.prompt, true), revealed(phone, heat)];
  return { key: heat.prompt, body, next: t("Next set-up") };
}

/**
 * The last result stays under whatever follows, for a guest who missed it.
 * @param {Phone} phone
 */
function earlier(phone) {
  const heat = lastHeat(phone);
  return heat && h("section.part.earlier", h("h3", h("small", t("The last vote")), " ", heat.prompt), revealed(phone, heat));
}

/**
 * @param {Phone} phone
 * @param {Heat} heat
 * @returns {Drawn}
 */
function revealed(phone, { results }) {
  const { table, me, crowd } = phone;
  const mine = results.find(({ names }) => names.includes(me?.name));
  const voted = crowd && table.step === "result" ? results[table.reveal.numbers.indexOf(crowd.vote)] : null;
  const rows = results.map((joke) => {
    const mark = joke === mine ? t("Yours") : joke === voted && t("Your choice");
    const flags = { mine: mark, marked: mark, winning: joke.votes > 0 && joke.votes === results[0].votes };
    return h("li", { key: joke.answer, flags }, credited(table, joke), mark && h("span.mark", mark));
  });
  const isRight = voted === results[0] && voted?.votes !== results[1]?.votes;
  return [
    me && outcome(mine ? mine.votes * table.reveal.worth : 0, me.own.result),
    isRight && outcome(1, t("You called it! One crowd point.")),
    h("ul.results", rows),
    answersButton(phone),
  ];
}

/**
 * @param {Table} table
 * @param {Joke} joke
 */
function credited(table, { answer, names, votes }) {
  const tally = h("span.tally", h("b", String(votes)), " ", h("small", tn("vote", "votes", votes)));
  const by = names.length ? credit(table, names) : h("small.by", t("A stock answer"));
  return [h("bdi.said", answer), " ", tally, " ", by];
}

/** @param {Phone} phone */
export const scores = ({ table }) => h("p.hint", progress(table));

/** @param {Phone} phone */
export function recap(phone) {
  const { table, view } = phone;
  const best = table.recap.best.map((/** @type {Joke & {prompt: string}} */ joke) =>
    h("li", h("small.asked", joke.prompt), " ", credited(table, joke)),
  );
  return [!view.watched && earlier(phone), best.length > 0 && part(t("The best answers"), h("ul.results", best))];
}
