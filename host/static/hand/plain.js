// A game's screen from its Ask alone, for a game with no `phone.js`.

import { h } from "/static/tv/dom.js";
import { t } from "../words.js";
import { answerBox } from "./answer_box.js";
import { placeInLine, voteProps, voteStatus } from "./crowd_parts.js";
import { choosing, chosenMark, extras, notice, optionProps } from "./parts.js";
import { standings } from "./room.js";
import { answersButton } from "./writing.js";

/** @import {Ask, Drawn, GameView, Option, Phone} from "./types.js" */

/**
 * @param {Phone} phone
 * @param {Option[]} options
 * @param {(option: Option) => Drawn} about
 */
export function optionList(phone, options, about = ({ description }) => h("small", description)) {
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
  return h(".options", slips);
}

/** @param {Ask} ask */
const headline = (ask) => h("h2.task", ask.headline.map(({ text, strong }) => (strong ? h("strong", text) : text)));

/** @type {GameView} */
export const plain = {
  draw(phone) {
    const { ask, me, table } = phone;
    if (!ask) return { body: [notice(table.title, h("p", me.situation)), standings(table, me.name)] };
    if (ask.writing) return { body: [headline(ask), answerBox(phone)] };
    return {
      body: [headline(ask), optionList(phone, ask.options), extras(phone), answersButton(phone)],
      ...choosing(phone, (name) => t("Choose {name}", { name }), t("Tap one")),
    };
  },
  watch(phone) {
    const { ask, crowd, table } = phone;
    if (ask) return { body: [headline(ask), optionList(phone, ask.options)], status: voteStatus(phone) };
    return { body: [notice(table.title, h("p", crowd.situation)), standings(table), placeInLine(phone)] };
  },
  scores: () => null,
  recap: () => null,
};
