// Apples to Apples for someone in the crowd: the wait, the ballot, and whether they called it.

import { placeInLine, voteProps, voteStatus } from "/static/hand/crowd_parts.js";
import { chosenMark } from "/static/hand/parts.js";
import { standings } from "/static/hand/room.js";
import { t } from "/static/words.js";
import { h } from "/static/tv/dom.js";
import { card, drumroll, faceDown, lastCall, prompts } from "./phone_cards.js";
import { thisResult, verdict } from "./phone_result.js";

/** @import {Phone, Screen} from "/static/hand/types.js" */
/** @import {Face} from "./phone_cards.js" */

/**
 * With no TV a result is soon gone, and a page with no place to wait may never be sent it.
 * @type {{round: string, points: number, vote?: string, told?: string}}
 */
let last = { round: "", points: 0 };

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function watch(phone) {
  const { table } = phone;
  if (table.result) return result(phone);
  return table.ballot_cards.length ? ballot(phone) : waiting(phone);
}

/** @param {Phone} phone */
function waiting(phone) {
  const { table, crowd } = phone;
  const isNews = last.round === `${table.games} ${table.round - 1}`;
  const won = table.last_winner && t("{name} won the last round.", { name: table.last_winner });
  const mine = last.vote && verdict(crowd.points > last.points, last.vote);
  return {
    body: [
      isNews && (mine || last.told || won) && h("p.banner", mine && h("b", mine), h("small", last.told ?? won)),
      prompts(table),
      h("h2.task", crowd.situation),
      lastCall(phone),
      standings(table),
      placeInLine(phone),
    ],
  };
}

/** @param {Phone} phone */
function ballot(phone) {
  const { table, crowd, ask, chosen } = phone;
  /** @type {Face[]} */
  const faces = table.ballot_cards;
  last = { round: `${table.games} ${table.round}`, points: crowd.points, vote: faces[(chosen?.number ?? 0) - 1]?.name };
  const cards = faces.map((face, at) => {
    const [tag, props] = ask ? ["button", voteProps(phone, at + 1)] : ["div", {}];
    return faceDown(phone, at) || card(tag, table.ballot_colour, face, props, chosenMark(phone, at + 1));
  });
  const { judge } = table;
  const question = judge ? t("Which will {judge} pick? Tap it.", { judge }) : t("Which should win? Tap it.");
  return {
    body: [
      prompts(table),
      h("h2.task", ask ? question : [table.no_pick, " ", t("The players are voting.")]),
      h(".cards", { key: "ballot", role: "group", "aria-label": t("The cards played") }, cards),
    ],
    status: ask && voteStatus(phone),
  };
}

/** @param {Phone} phone */
function result(phone) {
  const { table, crowd } = phone;
  const { number } = table.result;
  const vote = number ? table.ballot_cards[(crowd.vote ?? 0) - 1]?.name : undefined;
  const isRight = crowd.vote === number;
  last = { round: `${table.games} ${table.round}`, points: crowd.points - Number(isRight), vote, told: crowd.situation };
  return drumroll(phone) ?? { body: thisResult(phone) };
}
