// Think Alike on a phone: the question and its box, and then who gave which answer.

import { answerBox } from "/static/hand/answer_box.js";
import { placeInLine } from "/static/hand/crowd_parts.js";
import { button, credit, notice, part } from "/static/hand/parts.js";
import { standings } from "/static/hand/room.js";
import { answersButton, beingChecked, outcome, questionCard } from "/static/hand/writing.js";
import { t, tn } from "/static/words.js";
import { h } from "/static/tv/dom.js";
import { EACH, LEAD, TAIL } from "./timing.js";

/** @import {Drawn, Phone, Screen, Table} from "/static/hand/types.js" */

// So many groups are listed until a guest asks for the rest.
const MOST_GROUPS = 6;

/** @param {Table} table */
const progress = ({ round, rounds }) => t("Question {round} of {rounds}", { round, rounds });

/** @param {Table} table */
const question = (table) => questionCard(progress(table), table.prompt);

/**
 * The last revealed round, under its own question.
 * @param {Phone} phone
 */
function wholeResult(phone) {
  const { rounds, reveal } = phone.table;
  return [questionCard(progress({ round: reveal.round, rounds }), reveal.prompt, true), revealed(phone)];
}

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function draw(phone) {
  const { table, me, ask } = phone;
  const isLeftOut = table.pair.length > 0 && !table.pair.includes(me.name);
  const waiting = isLeftOut && h("p.banner", t("A game for two is on, so you'll play in the next."));
  if (table.step === "show") return result(phone);
  if (table.step === "review") return { body: [question(table), beingChecked(phone)] };
  const goal = ask && (me.own.goal || usualGoal(table));
  return { body: [waiting, question(table), goal && h("p.goal", goal), answerBox(phone), earlier(phone)] };
}

/** @param {Table} table */
const usualGoal = ({ pair }) =>
  pair.length ? t("Try to give the same answer as each other.") : t("Give the answer that most others will give.");

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function watch(phone) {
  const { table } = phone;
  if (table.step === "show") return result(phone);
  const doing = table.step === "review" ? beingChecked(phone) : h("p.goal", t("The players are writing."));
  return { body: [question(table), doing, placeInLine(phone), earlier(phone), part(t("Scores"), standings(table))] };
}

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
function result(phone) {
  const { table } = phone;
  const shownBy = LEAD + EACH * table.reveal.show.length;
  if (phone.tvHasShown(shownBy, shownBy + TAIL)) return { body: wholeResult(phone) };
  return { body: [question(table), notice(t("Who thought alike?"), h("p", t("Watch the TV!")))], veiled: true };
}

/** @param {Phone} phone */
export function lastResult(phone) {
  const { reveal, step } = phone.table;
  return reveal && step !== "show" ? { key: reveal.round, body: wholeResult(phone), next: t("Next question") } : null;
}

/**
 * The last result stays under whatever follows, for a guest who missed it.
 * @param {Phone} phone
 */
function earlier(phone) {
  const { reveal } = phone.table;
  return reveal && h("section.part.earlier", h("h3", h("small", t("The last question")), " ", reveal.prompt), revealed(phone));
}

/**
 * The last revealed round: this guest's points, and the groups.
 * @param {Phone} phone
 * @returns {Drawn}
 */
function revealed(phone) {
  const { table, me, memo } = phone;
  const { groups, reveal } = table;
  const mine = reveal.numbers.indexOf(me?.own.group);
  const points = mine < 0 ? 0 : reveal.about === me.name ? reveal.own_points : reveal.points[mine];
  /** @type {Drawn[]} */
  const rows = groups.flatMap((/** @type {any} */ { answer, names }, /** @type {number} */ place) => {
    const [isMine, isTheirs] = [place === mine, names.includes(reveal.about)];
    if (place >= MOST_GROUPS && !isMine && !isTheirs && !memo.showsAll) return [];
    const mark = isMine ? t("Yours") : isTheirs && t("{name}'s own answer", { name: reveal.about });
    const isBest = names.length > 1 && reveal.points[place] === Math.max(...reveal.points);
    const share = `${(100 * names.length) / Math.max(groups[0].names.length, 1)}%`;
    return h(
      "li.group",
      { key: reveal.numbers[place], flags: { mine: isMine, marked: mark, best: isBest }, vars: { share } },
      h("bdi.said", answer),
      " ",
      h("span.tally", h("b", `×${names.length}`)),
      " ",
      credit(table, names),
      mark && h("span.mark", mark),
    );
  });
  const showAll = () => {
    memo.showsAll = true;
    phone.redraw();
  };
  const rest = groups.length - rows.length;
  return [
    outcome(points, me?.own.result),
    groups.length ? h("ul.results", rows) : h("p.goal", t("No answers came in.")),
    rest > 0 && button(tn("Show {count} more answer", "Show {count} more answers", rest), showAll, ".wide.small"),
    answersButton(phone),
  ];
}

/** @param {Phone} phone */
export const scores = ({ table }) => h("p.hint", progress(table));

/** @param {Phone} phone */
export function recap(phone) {
  const { table, view } = phone;
  const rounds = table.recap.rounds.map((/** @type {any} */ { prompt, answer, count, names }) =>
    h(
      "li",
      h("small.asked", prompt),
      " ",
      answer ? [h("bdi.said", answer), " ", h("span.tally", h("b", `×${count}`)), " ", credit(table, names)] : t("No match."),
    ),
  );
  return [!view.watched && earlier(phone), rounds.length > 0 && part(t("The top answers"), h("ul.results", rounds))];
}
