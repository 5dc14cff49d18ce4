// What is happening, and the one button that moves it on.

import { $, counted, listed, write } from "../page.js";
import { order, room, sure, whenRead } from "./room.js";
import { openTab } from "./tabs.js";

const PAUSES = {
  host: "The clock is stopped, and no move counts.",
  few: "Too few are here. Wait for someone, add a bot, or finish.",
  idle: "No one answered for a whole round.",
  budget: "The budget is reached, so nothing more is sent until the owner raises it.",
};
const MOST_NAMES = 4;

const fault = $("#now-fault");
const next = $("#next");
const command = (word) => () => order(word, "", fault);
let wasAt = "";

function few(names) {
  if (names.length <= MOST_NAMES) return listed(names);
  return listed([...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`]);
}

function inPlay() {
  if (room.paused) return ["Paused", PAUSES[room.paused], "Resume", command("RESUME")];
  const awaited = room.seats.filter((seat) => seat.waiting).map((seat) => seat.name);
  const cue = awaited.length ? `Waiting for ${few(awaited)}.` : room.cue;
  return [`Round ${room.round}`, cue, "Pause", command("PAUSE")];
}

function betweenGames(game) {
  const here = room.seats.filter((seat) => !seat.away);
  const short = game.fewest - here.length;
  if (room.phase === "over") {
    const { winners } = room;
    const headline = `${few(winners)} ${winners.length > 1 ? "win" : "wins"}!`;
    const cue = "Everyone keeps their seat. Change the rules or the game first, if you like.";
    return [winners.length ? headline : "Game over", cue, "Play again", command("AGAIN")];
  }
  if (!here.some((seat) => seat.channel)) {
    const cue = "Put the table on a big screen. It shows your guests how to join.";
    return ["The room is open", cue, "Open the TV", () => $("#tv-link").click()];
  }
  if (short > 0) {
    const cue = `This game needs ${counted(short, "more player")}. Bots can fill in.`;
    return ["Nearly there", cue, "Add a bot", command("BOT")];
  }
  const cue = `${counted(here.length, "player")} at the table. Deal when everyone is in.`;
  return ["Ready to deal", cue, "Deal", command("DEAL")];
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
  const [headline, cue, label, act] =
    room.paused === "budget" && isSpent
      ? ["Paused", PAUSES.budget, "Raise budget", showBudget]
      : (isPlaying ? inPlay : betweenGames)(game);
  write($("#eyebrow"), game.title);
  write($("#headline"), headline);
  write($("#cue"), cue);
  write(next, label);
  // The second half of a double click would land on whatever this button has become.
  next.onclick = (event) => event.detail > 1 || act();
  $("#skip").hidden = !isPlaying || Boolean(room.paused);
  $("#finish").hidden = !isPlaying;
  write($("#account-fault"), room.fault ? `Texts are failing. ${room.fault}` : "");
  if (wasAt !== headline) write(fault, "");
  wasAt = headline;
});

$("#skip").onclick = (event) => event.detail > 1 || order("SKIP", "", fault);
$("#finish").onclick = async () => {
  if (await sure("Finish now?", "The game ends, and whoever leads wins.", "Finish the game")) {
    await order("FINISH", "", fault);
    next.focus();
  }
};
