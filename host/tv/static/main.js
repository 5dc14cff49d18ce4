// Follows the room, and draws its table with the game's view inside the frame.

import { changesTo } from "../languages.js";
import { follow } from "../live.js";
import { offerRecap, showsJoin, startControls } from "./controls.js";
import { steadied } from "./crowd/counts.js";
import { patch } from "./dom.js";
import { finale, PAGE_SECONDS } from "./finale.js";
import { fitAll, forgetFits } from "./fit.js";
import { closed, frame } from "./frame.js";
import { saveRecap } from "./keepsake.js";
import { lobby } from "./lobby.js";
import { Show } from "./show.js";
import { plain, viewOf } from "./views.js";

// A result that came while the tab was hidden is replayed this fast, if it is no older than this.
const REPLAY_SECONDS = 5;
const REPLAY_WITHIN = 30;

const room = JSON.parse(document.body.dataset.room);
const screen = document.querySelector("#screen");
const show = new Show();
let table = null;
let status = "live";
let missed = null;
let replay = null;
let lingering = null;
let timer;
let invitation = 0;

const feed = follow(room.code, {
  watch: true,
  onTable(next) {
    if (changesTo(next.language)) return;
    linger(next);
    table = next;
    if (invitation !== (next.invitation ?? 0)) fetchWays(next.invitation);
    if (document.hidden && next.stage?.kind === "break") missed = next;
    draw();
  },
  onCounts(next) {
    table = next;
    draw();
  },
  onStatus(next) {
    status = next;
    draw();
  },
});

// The next round's texts start to leave before the winner's show is over.
function linger(next) {
  const { moves_on_at: early, ends_at: end } = table?.stage ?? {};
  if (!early || !(next.stage?.started_at >= early)) return;
  lingering = table;
  const lasts = Math.min(end - early, end - next.stage.started_at);
  setTimeout(() => {
    lingering = null;
    draw();
  }, lasts * 1000);
}

async function fetchWays(stamp) {
  invitation = stamp;
  try {
    const ways = await (await fetch(`/tv/${room.code}/ways.json`)).json();
    if (invitation === stamp && ways.play_url) room.ways = ways;
    draw();
  } catch {
    invitation = null;
  }
}

function draw() {
  clearTimeout(timer);
  const shown = replay ?? lingering ?? table;
  const view = shown && (shown.is_set_aside ? plain : viewOf(shown.game, room.views, draw));
  if (!view || document.hidden) return;
  const moment = shown.phase === "playing" && view.scene(shown);
  const key = [shown.game, shown.games, shown.phase, moment].join();
  if (key !== show.key) beginScene(key, shown);
  const wait = show.frame(() => {
    const ways = showsJoin() && room.ways;
    const around = { table: steadied(shown, show), show, status, now: feed.now(), ways };
    const mounts = patch(screen, frame(scene(view, around), around));
    document.body.dataset.game = shown.is_set_aside ? "" : shown.game;
    fitAll(screen);
    for (const mount of mounts) mount();
  });
  screen.dataset.version = shown.version;
  offerRecap(shown.phase === "over" && !shown.is_set_aside);
  if (wait < Infinity) timer = setTimeout(draw, wait * 1000 + 5);
}

function scene(view, { table, show, ways }) {
  if (table.phase === "over" && !table.is_set_aside) return finale(view, table, show);
  if (status === "closed") return closed();
  return table.phase === "lobby" ? lobby(view, table, show, ways) : view.draw(table, show);
}

// A scene seen to start is timed from now, which no difference between two clocks can upset.
function beginScene(key, { stage }) {
  const length = stage?.ends_at ? stage.ends_at - stage.started_at : Infinity;
  const elapsed = stage ? Math.max(0, feed.now() - stage.started_at) : 0;
  if (replay) show.begin(key, REPLAY_SECONDS, 0);
  else if (show.key === null) show.begin(key, length, elapsed);
  else show.begin(key, Math.max(0, elapsed > 2 ? length - elapsed : length), 0);
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && missed && feed.now() - missed.stage.started_at < REPLAY_WITHIN) {
    replay = missed;
    setTimeout(() => {
      replay = null;
      draw();
    }, REPLAY_SECONDS * 1000);
  }
  missed = null;
  draw();
});

function refit() {
  forgetFits();
  draw();
}

window.addEventListener("resize", refit);
document.fonts.addEventListener("loadingdone", refit);
startControls({
  redraw: draw,
  nextPage() {
    show.skipLap(PAGE_SECONDS);
    draw();
  },
  save: () => saveRecap(viewOf(table.game, room.views, draw), table),
});
