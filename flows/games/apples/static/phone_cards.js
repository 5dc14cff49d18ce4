// The cards on a phone, as a player and the crowd both see them.

import { t, tn } from "/static/words.js";
import { h, hash, range } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { apple } from "./cards.js";
import { FIRST_FLIP_AT, FLIP_SECONDS, SCORE_AT, WINNER_LASTS } from "./timing.js";

/** @import {Drawn, Phone, Table} from "/static/hand/types.js" */
/** @typedef {{name: string, text?: string}} Face */

// The display face is too wide for a sentence.
const LONGEST_TITLE = 32;

/**
 * @param {string} tag
 * @param {string} colour
 * @param {Face} face
 * @param {object} [props]
 * @param {...Drawn} marks
 */
export function card(tag, colour, { name, text }, props = {}, ...marks) {
  return h(
    `${tag}.card.${colour}`,
    { key: name, ...props },
    h("span.art", apple(hash(name))),
    name.length > LONGEST_TITLE ? h("span.sentence", name) : fit("span.title", name),
    " ",
    text && h("span.quip", text),
    marks,
  );
}

/** @param {Table} table */
export function prompts(table) {
  const cards = range(table.prompt_count).map((at) => {
    const face = table.prompt_cards[at] ?? { name: "?", text: t("It turns over later.") };
    return card("div", table.prompt_colour, face);
  });
  return h(".prompts", table.least && h("p.least", t("Least like")), cards);
}

/**
 * The back of a ballot's card, until the TV has turned it.
 * @param {Phone} phone
 * @param {number} at
 */
export function faceDown({ table, tvHasShown }, at) {
  const lasts = 1 + FLIP_SECONDS * table.ballot.length;
  const isDown = table.step === "reveal" && !tvHasShown(FIRST_FLIP_AT + FLIP_SECONDS * at, lasts);
  return isDown && h(`.card.back.${table.ballot_colour}`, { key: at + 1 });
}

/**
 * The screen in place of a result, until the TV has shown it.
 * @param {Phone} phone
 */
export function drumroll({ table, tvHasShown }) {
  if (!table.result.number || tvHasShown(SCORE_AT, WINNER_LASTS)) return null;
  const words = h("section.notice", h("h2", t("And the winner is…")), h("p", t("Watch the TV!")));
  return { body: [prompts(table), words], veiled: true };
}

/**
 * The numbers of the cards with most of the crowd's votes.
 * @param {Table} table
 * @returns {number[]}
 */
export const favouritesOf = ({ result: { cheers = [] } }) =>
  range(cheers.length).flatMap((at) => (cheers[at] && cheers[at] === Math.max(...cheers) ? [at + 1] : []));

/**
 * The winner, and beside it the crowd's favourites if those are other cards.
 * @param {Table} table
 */
export function winningCards(table) {
  const { number, cheers } = table.result;
  const favourites = favouritesOf(table);
  const loved = favourites.length > 1 ? t("Joint favourite") : t("Crowd's favourite");
  const cards = [...new Set([number, ...favourites])].filter(Boolean).map((each) => {
    const drawn = card("div", table.ballot_colour, table.ballot_cards[each - 1]);
    if (!favourites.length) return drawn;
    const votes = tn("{count} crowd vote", "{count} crowd votes", cheers[each - 1]);
    const titles = [each === number && h("b", t("The winner")), " ", favourites.includes(each) && h("b", loved)];
    return h("figure", { key: each }, drawn, h("figcaption", titles, " ", h("small", votes)));
  });
  return cards.length > 0 && h(".cards.winning", cards);
}

/** @param {Phone} phone */
export const lastCall = ({ table, now }) =>
  table.ends_by && table.ends_by <= now && h("p.banner.last-round", t("Time's up! This is the last round."));
