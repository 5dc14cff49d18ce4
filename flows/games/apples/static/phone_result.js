// A round's result on a phone: the winner and the cards that lost, for a player or the crowd.

import { remember, remembered } from "/static/hand/last_result.js";
import { part } from "/static/hand/parts.js";
import { t } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { h } from "/static/tv/dom.js";
import { card, favouritesOf, prompts, winningCards } from "./phone_cards.js";

/** @import {Phone, Result, Table} from "/static/hand/types.js" */
/** @import {Face} from "./phone_cards.js" */

/**
 * A round as one guest saw it. `mine` has the numbers of their cards, or of their vote in the crowd.
 * @typedef {{table: Table, mine: number[], told: string}} Round
 */

/** @type {(isRight: boolean, name: string) => string} */
export const verdict = (isRight, name) =>
  isRight ? t("You called it! One crowd point.") : t("No point this time. You chose {name}.", { name });

/**
 * @param {Phone} phone
 * @returns {Round}
 */
function thisRound({ table, me, crowd }) {
  if (crowd) return { table, mine: crowd.vote ? [crowd.vote] : [], told: crowd.situation };
  return { table, mine: me.own.own ?? [], told: me.own.result };
}

/** @param {Phone} phone */
export const thisResult = (phone) => drawn(phone, thisRound(phone));

/**
 * @param {Phone} phone
 * @param {Round} round
 */
function drawn({ crowd }, { table, mine, told }) {
  const { winner, reason, number } = table.result;
  const vote = crowd && number && table.ballot_cards[mine[0] - 1]?.name;
  const crowned = winner && h("span.crowned", avatar(table, winner));
  const losers = table.ballot_cards.flatMap((/** @type {Face} */ face, /** @type {number} */ at) => {
    if ([number, ...favouritesOf(table)].includes(at + 1)) return [];
    const mark = mine.includes(at + 1) && h("span.mark", crowd ? t("Your choice") : t("Yours"));
    return [card("div", table.ballot_colour, face, {}, mark)];
  });
  return [
    prompts(table),
    vote ? h("h2.task.called", { flags: { right: mine[0] === number } }, verdict(mine[0] === number, vote)) : null,
    !crowd && h("section.won", crowned, h("h2.task", told)),
    winningCards(table),
    crowd && h("p.outcome", told),
    reason && h("p.reason", avatar(table, table.judge), h("span", h("b", h("bdi", table.judge)), " ", reason)),
    losers.length > 0 && part(number ? t("The other cards") : t("The cards played"), h(".cards.losing", losers)),
  ];
}

/**
 * The table does not keep a ballot past its round, so the phone does.
 * @param {Phone} phone
 * @returns {Result | null}
 */
export function lastResult(phone) {
  const { table } = phone;
  /** @type {{ballot?: Round, settled?: Round}} */
  const seen = { ...remembered(phone) };
  if (table.result) {
    // Once the game is over, a guest is no longer told how its last round went for them.
    if (table.phase === "playing") seen.settled = thisRound(phone);
    else if (seen.settled?.table.round !== table.round) seen.settled = lastOfAll(phone, seen.ballot);
  } else if (seen.ballot?.table.round === table.round - 1 && seen.settled?.table.round !== table.round - 1) {
    seen.settled = settledSince(phone, seen.ballot) ?? seen.settled;
  }
  if (table.ballot_cards.length) seen.ballot = table.phase === "playing" ? thisRound(phone) : seen.ballot;
  remember(phone, seen);
  const { settled } = seen;
  const isOnShow = table.result && table.phase === "playing";
  const isRacing = table.race && ["dealing", "play"].includes(table.step) && phone.me && table.judge !== phone.me.name;
  if (!settled || settled.table.round < table.round - 1 || isOnShow) return null;
  return { key: settled.table.round, body: drawn(phone, settled), next: t("Next round"), isUrgent: isRacing };
}

/**
 * For a phone that was not sent the last round's result while it was on show.
 * @param {Phone} phone
 * @param {Round} [ballot]
 * @returns {Round}
 */
function lastOfAll({ table }, ballot) {
  const { winner } = table.result;
  const mine = ballot && ballot.table.round === table.round ? ballot.mine : [];
  return { table, mine, told: winner ? t("{name} won the last round.", { name: winner }) : "" };
}

/**
 * The same for an earlier round, from its ballot and what a player is told of its winner.
 * @param {Phone} phone
 * @param {Round} ballot
 * @returns {Round | undefined}
 */
function settledSince({ table, me }, ballot) {
  if (!me?.own.result) return undefined;
  const result = { number: ballot.table.ballot.indexOf(me.own.last_pair?.card) + 1, winner: table.last_winner };
  const told = [me.own.result, me.own.last_pair?.reason].filter(Boolean).join(" ");
  return { table: { ...ballot.table, result }, mine: ballot.mine, told };
}
