// A game's screen from its Ask alone, for a game with no `phone.js`.

import { h } from "/static/tv/dom.js";
import { t } from "../words.js";
import { choosing, chosenMark, extras, notice, optionProps } from "./parts.js";
import { standings } from "./room.js";

/** @import {Drawn, GameView, Option, Phone} from "./types.js" */

/**
 * @param {Phone} phone
 * @param {Option[]} options
 * @param {(option: Option) => Drawn} about
 */
export function optionList(phone, options, about = ({ description }) => h("small", description)) {
  const slips = options.map((option) =>
    h(
      "button.option",
      { key: option.number, ...optionProps(phone, option.number) },
      h("b", option.label),
      " ",
      about(option),
      chosenMark(phone, option.number),
    ),
  );
  return h(".options", slips);
}

/** @type {GameView} */
export const plain = {
  draw(phone) {
    const { ask, me, table } = phone;
    if (!ask) return { body: [notice(table.title, h("p", me.situation)), standings(table)] };
    const headline = ask.headline.map(({ text, strong }) => (strong ? h("strong", text) : text));
    return {
      body: [h("h2.task", headline), optionList(phone, ask.options), extras(phone)],
      ...choosing(phone, (name) => t("Choose {name}", { name }), t("Tap one")),
    };
  },
  scores: () => null,
  recap: () => null,
};
