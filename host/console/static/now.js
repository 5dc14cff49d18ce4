// What is happening, and the one button that moves it on.

import { $, few, write } from "../page.js";
import { h, patch } from "../tv/dom.js";
import { t, tn } from "../words.js";
import { order, room, sure, whenRead } from "./room.js";
import { openTab } from "./tabs.js";

const PAUSES = {
  host: t("The clock is stopped, and no move counts."),
  idle: t("No one answered for a whole round."),
  budget: t("The budget is reached, so nothing more is sent until the owner raises it."),
};

const fault = $("#now-fault");
const next = $("#next");
const command = (word) => () => order(word, fault, { quietly: !["DEAL", "AGAIN"].includes(word) });
let wasAt = "";

// Each of these gives the stage that the room is at, a headline, a cue, a label and an action.

function inPlay() {
  if (room.needs) {
    const [label, act] = room.may_add_a_bot && room.seats.some((seat) => !seat.bot && !seat.away)
      ? [t("Add a bot"), command("BOT")]
      : [t("Open the TV"), () => $("#tv-link").click()];
    return ["few", t("Paused"), room.needs, label, act];
  }
  if (room.paused) {
    return ["paused", t("Paused"), PAUSES[room.paused], t("Resume"), command("RESUME")];
  }
  const { round } = room;
  const awaited = room.seats.filter((seat) => seat.waiting).map((seat) => seat.name);
  const cue = awaited.length ? t("Waiting for {names}.", { names: few(awaited) }) : room.cue;
  return [round, t("Round {round}", { round }), cue, t("Pause"), command("PAUSE")];
}

function betweenGames(game) {
  const here = room.seats.filter((seat) => !seat.away);
  const short = game.fewest - here.length;
  if (room.phase === "over" && !room.needs) {
    const { winners } = room;
    const headline = winners.length
      ? tn("{names} wins!", "{names} win!", winners.length, { names: few(winners) })
      : t("Game over");
    const cue = t("Everyone keeps their seat. Change the rules or the game first, if you like.");
    return ["over", headline, cue, t("Play again"), command("AGAIN")];
  }
  if (here.every((seat) => seat.bot)) {
    const cue = t("Put the table on a big screen. It shows your guests how to join.");
    return ["empty", t("The room is open"), cue, t("Open the TV"), () => $("#tv-link").click()];
  }
  if (short > 0) {
    const cue = tn(
      "This game needs {count} more player. Bots can fill in.",
      "This game needs {count} more players. Bots can fill in.",
      short,
    );
    return ["short", t("Nearly there"), cue, t("Add a bot"), command("BOT")];
  }
  if (room.needs) return ["unfit", t("Not yet"), room.needs, t("Change the game"), showGame];
  const cue = tn(
    "{count} player at the table. Deal when everyone is in.",
    "{count} players at the table. Deal when everyone is in.",
    here.length,
  );
  return ["ready", t("Ready to deal"), cue, t("Deal"), command("DEAL")];
}

function showGame() {
  openTab($("#tab-game"));
  $('[name="game"]:checked').focus();
}

function showBudget() {
  openTab($("#tab-room"));
  const spent = Object.entries(room.spend).find(([, s]) => s.budget && s.dollars >= s.budget);
  $(`[data-scope="${spent[0]}"] input`)?.focus();
}

whenRead(() => {
  const game = room.form.games[room.form.values.game];
  const isPlaying = room.phase === "playing";
  const isSpent = Object.values(room.spend).some((s) => s.budget && s.dollars >= s.budget);
  const [stage, headline, cue, label, act] =
    room.paused === "budget" && isSpent
      ? ["paused", t("Paused"), PAUSES.budget, t("Raise budget"), showBudget]
      : (isPlaying ? inPlay : betweenGames)(game);
  write($("#eyebrow"), game.title);
  write($("#headline"), headline);
  write($("#cue"), cue);
  write(next, label);
  // The second half of a double click would land on whatever this button has become.
  next.onclick = (event) => event.detail > 1 || act();
  $("#skip").hidden = !isPlaying || Boolean(room.paused);
  $("#finish").hidden = !isPlaying;
  const reason = room.fault;
  write($("#account-fault"), reason ? t("Texts are failing. {reason}", { reason }) : "");
  patch($("#alerts"), room.alerts.map((words) => h("p.fault", words)));
  if (wasAt !== stage) write(fault, "");
  wasAt = stage;
});

$("#skip").onclick = (event) => event.detail > 1 || order("SKIP", fault);
$("#finish").onclick = async () => {
  const words = t("The game ends, and whoever leads wins.");
  if (await sure(t("Finish now?"), words, t("Finish the game"))) {
    await order("FINISH", fault);
    next.focus();
  }
};
