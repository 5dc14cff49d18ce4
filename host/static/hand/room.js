// The screens that are the same in every game: the lobby, a pause, sitting out, and the end.

import { avatar } from "/static/tv/avatars.js";
import { h } from "/static/tv/dom.js";
import { ranked } from "/static/tv/ranking.js";
import { whyShut } from "../crowd_list.js";
import { few } from "../page.js";
import { t, tn } from "../words.js";
import { leaders, placeInLine } from "./crowd_parts.js";
import { buttonsFor, nextStep } from "./offers.js";
import { notice, part, people } from "./parts.js";

/** @import {GameView, Phone, Screen, Table} from "./types.js" */

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function lobby(phone) {
  const { table } = phone;
  const seats = table.seats.map((/** @type {any} */ { name, bot, away }) => {
    const role = name === table.host ? t("Host") : bot ? t("Bot") : away && t("Away");
    return h("li", { key: name }, avatar(table, name), h("bdi", name), role && h("small", role));
  });
  const games = buttonsFor(phone, ["GAME"], ".quiet");
  const rules = table.rules.map((/** @type {any} */ rule, /** @type {number} */ place) =>
    place ? h("li", h("b", rule.title), " ", rule.text) : null,
  );
  return {
    body: [
      h("section.notice.brief", h("h2", table.title)),
      games.length > 0 && h(".offers", { role: "group", "aria-label": t("Game") }, games),
      h("ul.party", { "aria-label": t("Players") }, seats),
      betweenGames(phone),
      rules.length > 1 && h("ul.rules", rules),
    ],
    ...dealing(phone),
  };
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
  if (!hosting) return { status: t("Waiting for {name} to deal.", { name: phone.table.host }) };
  return { status: hosting.needs, action: nextStep(phone) };
}

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function away(phone) {
  return {
    body: notice(t("You're sitting out"), h("p", t("Your seat and your score are kept."))),
    action: nextStep(phone),
  };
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
    budget: t("The budget is reached, so nothing more is sent until the owner raises it."),
  }[/** @type {"host"} */ (table.pause_reason)];
  return { body: [notice(t("Paused"), h("p", why)), standings(table)], action: nextStep(phone) };
}

/** @param {Table} table */
export function standings(table) {
  return people(table, ranked(table), ({ score, waiting, away }) => [
    h("small", away ? t("Away") : waiting && !table.paused && t("Choosing")),
    h("b.figure", String(score)),
  ]);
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
  const crowned = winners.map((name) => h("span.crowned", { key: name }, avatar(table, name)));
  const awards = (table.recap?.awards ?? []).map((/** @type {any} */ { title, name, detail }) =>
    h("li", avatar(table, name), h("div", h("b", title), " ", h("bdi", name), h("small", detail))),
  );
  return {
    body: [
      h(
        "section.notice.verdict",
        h(".crowns", crowned),
        h("h2", isMine ? t("You win!") : winners.length ? verdict : t("Game over")),
      ),
      phone.crowd && placeInLine(phone),
      standings(table),
      leaders(table),
      game.recap(phone),
      awards.length > 0 && part(t("The awards"), h("ul.awards", awards)),
      betweenGames(phone),
    ],
    ...dealing(phone),
  };
}
