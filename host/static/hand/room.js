// The screens that are the same in every game: the lobby, a pause, sitting out, a fault, and the end.

import { avatar } from "/static/tv/avatars.js";
import { h } from "/static/tv/dom.js";
import { ranked } from "/static/tv/ranking.js";
import { whyShut } from "../crowd_list.js";
import { few } from "../page.js";
import { t, tn } from "../words.js";
import { leaders, placeInLine } from "./crowd_parts.js";
import { buttonsFor, nextStep } from "./offers.js";
import { isLarge, notice, part, people, rankOf, SMALL_TABLE } from "./parts.js";

/** @import {GameView, Phone, Screen, Table} from "./types.js" */

const [NEWEST, MOST_CROWNS] = [6, 6];

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function lobby(phone) {
  const { table } = phone;
  const { here, caption } = whoIsHere(phone);
  const seats = here.map(({ name, bot, away }) => {
    const role = name === table.host ? t("Host") : bot ? t("Bot") : away && t("Away");
    return h("li", { key: name }, avatar(table, name), h("bdi", name), role && h("small", role));
  });
  const rules = table.rules.map((/** @type {any} */ rule, /** @type {number} */ place) =>
    place ? h("li", h("b", rule.title), " ", rule.text) : null,
  );
  return {
    body: [
      h("section.notice.brief", h("h2", table.title)),
      gameButtons(phone),
      caption && h("p.goal", caption),
      h("ul.party", { "aria-label": t("Players") }, seats),
      betweenGames(phone),
      rules.length > 1 && h("ul.rules", rules),
    ],
    ...dealing(phone),
  };
}

/**
 * Of a large table, only the host's phone is told of each join.
 * @param {Phone} phone
 * @returns {{here: {name: string, bot: boolean, away: boolean}[], caption?: string}}
 */
function whoIsHere({ table, me, view: { hosting } }) {
  if (!isLarge(table)) return { here: table.seats };
  if (hosting) {
    const caption = tn("{count} player is here. The newest:", "{count} players are here. The newest:", table.headcount);
    return { here: hosting.seats.slice(-NEWEST), caption };
  }
  const here = table.seats.filter((/** @type {any} */ { name }) => name === me.name);
  return { here, caption: t("You're in, at a table of more than {count}.", { count: SMALL_TABLE }) };
}

/** @param {Phone} phone */
function betweenGames(phone) {
  const { hosting, offers } = phone.view;
  const shut = hosting && whyShut(hosting.crowd);
  const isBotNext = offers.some(({ command, is_main: isMain }) => command === "BOT" && isMain);
  const commands = [isBotNext ? "" : "BOT", "SET", "MEMBERS", "ROTATE", "RED", "GREEN", "RULES"];
  return [shut && h("p.banner", shut), h(".offers", buttonsFor(phone, commands))];
}

/** @param {Phone} phone */
function dealing(phone) {
  const { hosting } = phone.view;
  const status = hosting ? hosting.needs : t("Waiting for {name} to start.", { name: phone.table.host });
  return { status: phone.view.me?.away ? t("You're sitting out") : status, action: nextStep(phone) };
}

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function away(phone) {
  const bot = phone.me.bot_notice;
  return {
    body: notice(t("You're sitting out"), h("p", t("Your seat and your score are kept.")), bot && h("p.banner", bot)),
    action: nextStep(phone),
  };
}

/**
 * The game is missing or has failed, so the table has none of its fields, and no scores.
 * @param {Phone} phone
 * @returns {Screen}
 */
export function setAside(phone) {
  const { table, view } = phone;
  const scores = view.me?.situation && h("p.hint", view.me.situation);
  return {
    body: [notice(t("The game can't go on"), h("p", table.cue), scores), gameButtons(phone)],
    action: nextStep(phone),
  };
}

/** @param {Phone} phone */
function gameButtons(phone) {
  const games = buttonsFor(phone, ["GAME"], ".quiet");
  return games.length > 0 && h(".offers", { role: "group", "aria-label": t("Game") }, games);
}

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function paused(phone) {
  const { table, view } = phone;
  const why = {
    host: t("The host has stopped the clock."),
    few: view.hosting?.needs ?? t("Too few are here. Play goes on when someone joins or comes back."),
    idle: t("No one answered for a whole round."),
    review: t("The answers are waiting for approval on the host's page."),
    budget: t("The budget is reached, so nothing more is sent until the owner raises it."),
  }[/** @type {"host"} */ (table.pause_reason)];
  return { body: [notice(t("Paused"), h("p", why)), standings(table, view.me?.name)], action: nextStep(phone) };
}

/**
 * @param {Table} table
 * @param {string} [reader] The name of this phone's seat, which is marked at a large table.
 */
export function standings(table, reader) {
  if (isLarge(table)) return leadersAnd(table, reader);
  return people(table, ranked(table), ({ score, waiting, away }) => [
    h("small", away ? t("Away") : waiting && !table.paused && t("Choosing")),
    h("b.figure", String(score)),
  ]);
}

/**
 * @param {Table} table
 * @param {string} [reader]
 */
function leadersAnd(table, reader) {
  const place = rankOf(table, reader);
  const rows = ranked(table).map(({ name, score, rank }) =>
    h(
      "li",
      { key: name, flags: { mine: name === reader } },
      h("span.rank", String(rank)),
      avatar(table, name),
      h("bdi.who", name),
      h("b.figure", String(score)),
    ),
  );
  return [place && h("p.outcome-line", place), h("ul.people", rows)];
}

/**
 * @param {Phone} phone
 * @param {GameView} game
 * @returns {Screen}
 */
export function ending(phone, game) {
  const { table, me } = phone;
  /** @type {string[]} */
  const winners = table.winners;
  const isMine = winners.length === 1 && winners[0] === me?.name;
  const verdict = tn("{names} wins!", "{names} win!", winners.length, { names: few(winners) });
  const crowned = winners.slice(0, MOST_CROWNS).map((name) => h("span.crowned", { key: name }, avatar(table, name)));
  const awards = (table.recap?.awards ?? []).map((/** @type {any} */ { title, name, detail }) =>
    h("li", avatar(table, name), h("div", h("b", title), " ", h("bdi", name), h("small", detail))),
  );
  return {
    body: [
      h(
        "section.notice.verdict",
        h(".crowns", { flags: { many: winners.length > 3 } }, crowned),
        h("h2", table.recap?.verdict || (isMine ? t("You win!") : winners.length ? verdict : t("Game over"))),
      ),
      phone.crowd && placeInLine(phone),
      standings(table, me?.name),
      leaders(table),
      game.recap(phone),
      awards.length > 0 && part(t("The awards"), h("ul.awards", awards)),
      betweenGames(phone),
    ],
    ...dealing(phone),
  };
}
