// Apples to Apples on a phone: the hand under the green card, the reveal, and the winner.

import { choosing, chosenMark, extras, optionProps, part } from "/static/hand/parts.js";
import { listed, t, tn } from "/static/words.js";
import { h } from "/static/tv/dom.js";
import { card, drumroll, faceDown, lastCall, prompts } from "./phone_cards.js";
import { thisResult } from "./phone_result.js";

/** @import {Phone, Screen, Table} from "/static/hand/types.js" */
/** @import {Face} from "./phone_cards.js" */

export { watch } from "./phone_crowd.js";
export { lastResult } from "./phone_result.js";

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function draw(phone) {
  const { step } = phone.table;
  if (step === "winner" || step === "void") return drumroll(phone) ?? { body: thisResult(phone) };
  return step === "dealing" || step === "play" ? playing(phone) : ballot(phone);
}

/** @param {Table} table */
const crowdJudges = ({ crowd, rules }) =>
  crowd.is_there && rules.some((/** @type {{key: string}} */ { key }) => key === "crowd_judges");

/** @param {Phone} phone */
function task({ table, me, ask }) {
  const { judge } = table;
  const standing = table.standing[me.name];
  if (judge === me.name) return t("You judge. The cards will come to you.");
  if (standing === "next") return t("You play next round.");
  if (table.step === "dealing") return t("Get ready…");
  if (table.race && ask) return ask.owed ? t("Go! Play fast.") : t("You may play a second card.");
  if (crowdJudges(table)) return t("The crowd judges");
  return judge ? t("{judge} is judging", { judge }) : t("Everyone votes");
}

/** @param {Phone} phone */
function playing(phone) {
  const { table, me, ask } = phone;
  const { hand, played, result: news, last_pair: pair } = me.own;
  const cards = hand.map((/** @type {Face & {number: number}} */ face) => {
    const { number } = face;
    if (ask?.options.some((option) => option.number === number)) {
      const props = optionProps(phone, number);
      return card("button", table.ballot_colour, face, props, chosenMark(phone, number));
    }
    const mark = played.includes(number) && h("span.mark", t("Played"));
    return card("div", table.ballot_colour, face, {}, mark);
  });
  const won = pair && t("{card}, for {prompt}", { card: pair.card, prompt: listed(pair.prompt) });
  return {
    body: [
      news && h("p.banner", news, won && h("small", won), pair?.reason && h("small", pair.reason)),
      prompts(table),
      h("h2.task", task(phone)),
      lastCall(phone),
      table.temperament && h("p.hint.temperament", table.temperament),
      // The blank card is the last, and so usually out of sight.
      me.own.written && h("p.banner.wrote", t("You wrote: {card}", { card: me.own.written })),
      extras(phone),
      !ask && cards.length > 0 && h("p.hint", t("Your hand, for later")),
      h(".cards", { key: "hand", role: "group", "aria-label": t("Your hand") }, cards, blank(phone)),
    ],
    ...choosing(phone, (name) => t("Play {name}", { name }), t("Tap a card")),
  };
}

/**
 * The card that a write-in goes on.
 * @param {Phone} phone
 */
function blank({ table, me, ask, open }) {
  const { written } = me.own;
  const mark = written && h("span.mark", ask?.has_a_blank ? t("Your choice") : t("Played"));
  const face = written ? { name: written } : { name: t("Blank card"), text: t("Write your own, once a game.") };
  if (!ask?.has_a_blank) return written && card("div", table.ballot_colour, face, {}, mark);
  const click = () => open("blank", { key: ask.key, hint: t("Once a game. You keep all your cards.") });
  const props = { key: "blank", type: "button", "data-sheet": "blank", flags: { blank: true, written }, on: { click } };
  return card("button", table.ballot_colour, face, props, mark);
}

/** @param {Phone} phone */
function ballot(phone) {
  const { table, me, ask } = phone;
  const isTurning = table.step === "reveal";
  const cards = table.ballot_cards.map((/** @type {Face} */ face, /** @type {number} */ at) => {
    const number = at + 1;
    const back = faceDown(phone, at);
    if (back) return back;
    if (ask?.options.some((option) => option.number === number)) {
      const props = optionProps(phone, number);
      return card("button", table.ballot_colour, face, props, chosenMark(phone, number));
    }
    const mark = me.own.own.includes(number) && h("span.mark", t("Yours"));
    return card("div", table.ballot_colour, face, {}, mark);
  });
  const isVote = table.step === "vote";
  const held = crowdJudges(table) ? t("The crowd is picking the winner.") : t("The pick is in. The crowd is still voting.");
  const doing = ask
    ? (isVote && t("Vote for the winner.")) || t("You judge. Pick the winner.")
    : (isTurning && t("The cards are in.")) ||
      (table.step === "crowd" && held) ||
      (isVote ? t("The players are voting.") : t("{judge} is choosing.", { judge: table.judge }));
  const mishap = {
    slow: t("Too slow! The others played first. You keep your cards."),
    missed: t("You sit this round out, and keep your cards."),
  }[/** @type {"slow"} */ (table.standing[me.name])];
  /** @param {string} name */
  const verb = (name) => (isVote ? t("Vote for {name}", { name }) : t("Pick {name}", { name }));
  return {
    body: [
      mishap && h("p.banner", mishap),
      prompts(table),
      h("h2.task", table.no_pick, " ", doing),
      h(".cards", { key: "ballot", role: "group", "aria-label": t("The cards played") }, cards),
    ],
    ...choosing(phone, verb, t("Tap a card")),
  };
}

/** @param {Phone} phone */
export function scores({ table, now }) {
  const minutes = Math.ceil((table.ends_by - now) / 60);
  const left = minutes > 0 && tn("{count} minute left", "{count} minutes left", minutes);
  return h("p.hint", t("First to {target}", { target: table.target }), left && [" · ", left]);
}

/** @param {Phone} phone */
export function recap({ table }) {
  const pairs = table.recap.pairs.map((/** @type {any} */ { round, prompt, card: name, winner }) =>
    h(
      "li",
      h(`b.${table.prompt_colour}`, prompt.join(" + ")),
      " ",
      h(`b.${table.ballot_colour}`, name),
      h("small", t("Round {round}", { round }), " · ", h("bdi", winner ?? t("The deck"))),
    ),
  );
  return pairs.length > 0 && part(t("The winning pairs"), h("ul.pairs", pairs));
}
