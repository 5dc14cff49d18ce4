// A game's screen from its Ask and its table's `on_table` and `news`, for a game with no `phone.js`.

import { h } from "/static/tv/dom.js";
import { t } from "../words.js";
import { answerBox } from "./answer_box.js";
import { placeInLine, voteProps, voteStatus } from "./crowd_parts.js";
import { remember, remembered } from "./last_result.js";
import { ordering } from "./ordering.js";
import { button, choosing, chosenMark, extras, mainButton, notice, optionProps } from "./parts.js";
import { standings } from "./room.js";
import { answersButton, beingChecked, headlineText } from "./writing.js";

/** @import {Ask, Drawn, GameView, Option, Phone, Screen} from "./types.js" */

// More options than this go side by side, if none has a longer label than that.
const [MOST_IN_A_COLUMN, LONGEST_IN_A_GRID] = [4, 16];

// Most games withdraw an Ask once it is answered, so the option that was sent is kept here.
let lastChoice = { turn: "", label: "" };

/** @param {Phone} phone */
const turnOf = ({ table }) => [table.games, table.round, table.stage?.kind].join();

/**
 * @param {Phone} phone
 * @param {Option[]} options
 * @param {(option: Option) => Drawn} about
 */
export function optionList(phone, options, about = ({ description }) => description && h("small", description)) {
  const slips = options.map((option) =>
    h(
      "button.option",
      { key: option.number, ...(phone.crowd ? voteProps : optionProps)(phone, option.number) },
      h("b", option.label),
      " ",
      about(option),
      chosenMark(phone, option.number),
    ),
  );
  const areShort = options.every((option) => option.label.length <= LONGEST_IN_A_GRID && !about(option));
  const flags = { short: areShort && options.length > MOST_IN_A_COLUMN };
  return options.length > 0 && h(".options", { flags }, slips);
}

/** @param {Ask} ask */
const headline = (ask) => h("h2.task", ask.headline.map(({ text, strong }) => (strong ? h("strong", text) : text)));

/**
 * Lines of which the first is the heading.
 * @param {string} style
 * @param {string | null} words
 * @param {Ask | null} [ask] Its headline's lines are left out.
 */
function panel(style, words, ask) {
  const said = ask ? headlineText(ask).split("\n") : [];
  const [first, ...rest] = (words ?? "").split("\n").map((line) => (said.includes(line) ? "" : line));
  const lines = rest.filter(Boolean).map((line) => h("p", line));
  return (first || lines.length > 0) && h(`section.panel${style}`, { flags: { listed: lines.length > 2 } }, first && h("h2", first), lines);
}

/** @param {Phone} phone */
const theTable = ({ table, ask }) => [panel(".news", table.news), panel(".on-table", table.on_table, ask)];

/**
 * @param {Phone} phone
 * @param {string} situation
 */
function watching(phone, situation) {
  const { table, me } = phone;
  if (table.stage?.kind === "review") return beingChecked(phone);
  if (!table.news && !table.on_table) return notice(table.title, h("p", situation));
  // A game that gives the crowd no words of its own gives it the scores, which are listed anyway.
  return [theTable(phone), me && situation !== table.news && h("p.goal", situation)];
}

/**
 * @param {Phone} phone
 * @param {Ask} ask
 * @returns {Screen}
 */
function inOrder(phone, ask) {
  const { memo, chosen } = phone;
  const positions = ask.orderable.map((_, at) => at + 1);
  // An order that was texted may leave positions out, and those follow as they were.
  const standing = chosen?.order?.length ? [...new Set([...chosen.order, ...positions])] : null;
  const { order, slotProps } = ordering(phone, standing ?? positions);
  const slots = order.map((position, at) =>
    h("button.option.place", slotProps(at), h("span.number", at + 1), " ", h("b", ask.orderable[position - 1]), h("span.grip")),
  );
  const how = memo.held ? t("Now tap where it goes.") : t("Drag one, or tap it and then its new place.");
  const isSettled = Boolean(chosen && ask.is_final);
  const send = () => phone.play({ order });
  const isSent = String(standing) === String(order);
  return {
    body: [h("p.hint", how), h(".options.ordered", slots)],
    action: isSettled || isSent ? mainButton(isSettled ? t("Sent") : t("Move one to change"), null) : mainButton(t("Use this order"), send),
  };
}

/** @param {string} label */
const yourChoice = (label) => h("p.banner", t("Your choice"), ": ", label);

/**
 * An answer that stands, and that no option's mark shows.
 * @param {Phone} phone
 * @param {Ask} ask
 */
function otherAnswer({ chosen }, ask) {
  if (chosen?.text) return h("p.banner.wrote", t("You wrote: {card}", { card: chosen.text }));
  const extra = !chosen?.number && ask.extras.find(({ word }) => word === chosen?.word);
  return extra && yourChoice(extra.label);
}

/**
 * @param {Phone} phone
 * @param {Ask} ask
 * @returns {Screen}
 */
function asked(phone, ask) {
  const above = [theTable(phone), headline(ask), ask.hold && h("p.banner.hold", ask.hold)];
  if (ask.writing) return { body: [above, !ask.hold && answerBox(phone), answersButton(phone)] };
  const order = ask.orderable.length > 0 ? inOrder(phone, ask) : null;
  const write = () => phone.open("blank", { key: ask.key });
  const blank = ask.has_a_blank && button(t("Write your own"), ask.hold ? null : write, ".quiet.wide", { "data-sheet": "blank" });
  const isOrdering = order && !phone.memo.lifted && !ask.hold;
  return {
    body: [above, otherAnswer(phone, ask), order?.body, optionList(phone, ask.options), blank, extras(phone), answersButton(phone)],
    ...(isOrdering ? { action: order.action } : choosing(phone, (name) => t("Choose {name}", { name }), t("Tap one"))),
  };
}

/** @type {GameView} */
export const plain = {
  draw(phone) {
    const { ask, chosen, me, table } = phone;
    const turn = turnOf(phone);
    if (ask || turn !== lastChoice.turn) lastChoice = { turn, label: ask?.options.find(({ number }) => number === chosen?.number)?.label ?? "" };
    if (ask) return asked(phone, ask);
    const mine = lastChoice.label && yourChoice(lastChoice.label);
    return { body: [mine, watching(phone, me.situation), answersButton(phone), standings(table, me.name)] };
  },
  watch(phone) {
    const { ask, crowd, table } = phone;
    if (ask) return { body: [theTable(phone), headline(ask), optionList(phone, ask.options)], status: voteStatus(phone) };
    return { body: [watching(phone, crowd.situation), standings(table), placeInLine(phone)] };
  },
  lastResult(phone) {
    const { table, me } = phone;
    const isOnShow = table.news && ["show", "break"].includes(table.stage?.kind);
    if (isOnShow) remember(phone, { key: `${table.round} ${table.news}`, news: table.news });
    const seen = remembered(phone);
    if (!seen || seen.news === table.news) return null;
    return { key: seen.key, body: [panel(".news", seen.news), standings(table, me?.name)], next: t("Go on") };
  },
  scores: () => null,
  recap: ({ table }) => panel(".news", table.news),
};
