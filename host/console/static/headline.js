// What the top of the host's page says is happening.

import { $, few } from "../page.js";
import { t, tn } from "../words.js";
import { room } from "./room.js";
import { openTab } from "./tabs.js";

/** @import {Player} from "../host_panel.js" */

/** @type {Record<string, string>} */
const PAUSES = {
  host: t("The clock is stopped, and no move counts."),
  idle: t("No one answered for a whole round."),
  review: t("Play goes on once the answers are approved."),
  budget: t("The budget is reached, so nothing more is sent until the owner raises it."),
};

/** With what the large button does, where no command would move the room on. */
export function headline() {
  if (room.why_set_aside && room.paused !== "budget") {
    const cue = [room.why_set_aside, t("You can choose another.")].join(" ");
    return { title: t("The game can't go on"), cue, label: t("Change the game"), act: showGame };
  }
  const [title, cue] = room.phase === "playing" || room.paused ? inPlay() : betweenGames();
  if (room.paused === "budget") return { title, cue, label: t("Raise budget"), act: showBudget };
  if (room.phase !== "playing" && people().length) return { title, cue, label: t("Change the game"), act: showGame };
  return { title, cue, label: t("Open the TV"), act: () => $("#tv-link").click() };
}

/** @returns {Player[]} */
const present = () => room.seats.filter((/** @type {Player} */ seat) => !seat.away);
const people = () => present().filter((seat) => !seat.bot);

function inPlay() {
  if (room.paused) return [t("Paused"), (room.paused !== "budget" && room.needs) || PAUSES[room.paused]];
  const awaited = present().flatMap((seat) => (seat.waiting ? [seat.name] : []));
  const cue = awaited.length ? t("Waiting for {names}.", { names: few(awaited) }) : room.cue;
  return [t("Round {round}", { round: room.round }), cue];
}

function betweenGames() {
  const { winners, needs, phase } = room;
  if (!people().length) {
    return [t("The room is open"), t("Put the table on a big screen. It shows your guests how to join.")];
  }
  if (needs) return [t("Not yet"), needs];
  if (phase === "over") {
    const won = tn("{names} wins!", "{names} win!", winners.length, { names: few(winners) });
    const cue = t("Everyone keeps their seat. Change the rules or the game first, if you like.");
    return [winners.length ? won : t("Game over"), cue];
  }
  const cue = tn(
    "{count} player at the table. Deal when everyone is in.",
    "{count} players at the table. Deal when everyone is in.",
    present().length,
  );
  return [t("Ready to deal"), cue];
}

function showGame() {
  openTab($("#tab-game"));
  ($('[name="game"]:checked') ?? $('[name="game"]')).focus();
}

function showBudget() {
  openTab($("#tab-room"));
  const left = (/** @type {string} */ scope) => (room.spend[scope].budget || Infinity) - room.spend[scope].dollars;
  $(`[data-scope="${left("room") <= left("today") ? "room" : "today"}"] input`)?.focus();
}
