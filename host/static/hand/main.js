// The browser phone: keeps up with its seat, chooses the screen, and draws it.

import { h, patch } from "/static/tv/dom.js";
import { fitAll, forgetFits } from "/static/tv/fit.js";
import { crowdPace } from "../crowd_pace.js";
import { gameViews } from "../game_views.js";
import { seatRequests } from "../host_panel.js";
import { changesTo } from "../languages.js";
import { follow } from "../live.js";
import "../one_tap.js";
import { $, write } from "../page.js";
import { connect } from "../phone/line.js";
import { nudge } from "../phone/nudge.js";
import { t } from "../words.js";
import { lateAnswer, noteReply, sendDraftBeforeDeadline } from "./answer_box.js";
import { inTheCrowd } from "./crowd.js";
import { askedForASeat, closed, door } from "./door.js";
import { dock, heading } from "./frame.js";
import { HOSTS_SHEETS } from "./hosting.js";
import { stillReading } from "./last_result.js";
import { pressing } from "./offers.js";
import { awaited, notice } from "./parts.js";
import { plain } from "./plain.js";
import { away, ending, lobby, paused, setAside } from "./room.js";
import { howToMove, remark, SHEETS } from "./sheets.js";
import { setDraft } from "./typing.js";

/** @import {GameView, Phone, Screen, View} from "./types.js" */

const NOTICE_SECONDS = 9;
// A TV starts its show when the table reaches it, which is a little after the stage began.
const TV_LAG = 0.6;
// When the TV's podium has raised first place, in seconds.
const PODIUM_AT = 1.7;
// In rem. A phone is held close, so a card or a question is better small than cut.
const SMALLEST_TEXT = 0.5;

const { code = "", views = "[]" } = document.body.dataset;
const MOVES = ["PLAY", "VOTE", "WRITE"];
const viewOf = gameViews("phone", plain);
/** @type {View | null} */
let view = null;
// When this page saw its game end.
let endedAt = 0;
/** @type {any[]} */
let unsent = [];
/** @type {{id: number, body: string, at: number}[]} */
let notices = [];
/** @type {{name: string, about: unknown, memo: object} | null} */
let sheet = null;
let [memo, memoIsFor, screenIsFor] = [{}, "", ""];
let [link, isStuck, fault] = ["live", false, ""];
let [skew, wakeAt, timer] = [0, Infinity, 0];

const now = () => Date.now() / 1000 + skew;

const pace = crowdPace(() => feed.refresh());
const line = connect(code, {
  path: "seat",
  /** @param {View} answer */
  onThread(answer) {
    if (changesTo(answer.table.language)) return;
    skew = answer.now - Date.now() / 1000;
    // What was said before this page opened is old news, and a game that has just failed says so itself.
    const news = !view || (answer.table.is_set_aside && !view.table.is_set_aside) ? [] : answer.notices;
    for (const told of news) notices = [...notices.filter(({ body }) => body !== told.body), { ...told, at: now() }];
    // A vote that came too late is no news beside the next ballot.
    if (answer.crowd?.poll && answer.crowd.poll.key !== view?.crowd?.poll?.key) fault = "";
    // Nor is a refusal from a pause once play goes on.
    if (view?.table.paused && !answer.table.paused) fault = "";
    if (view?.crowd && answer.door && !answer.table.crowd.is_allowed) fault = t("The host has closed the crowd.");
    view = answer;
    pace.note(Boolean(answer.crowd || answer.door?.must_watch), answer.table);
    draw();
  },
  /** @type {(messages: any[], stuck: boolean) => void} */
  onUnsent(messages, stuck) {
    [unsent, isStuck] = [messages, stuck];
    if (stuck || messages.length) draw();
  },
  /** @param {{draft?: string, ask?: string, text?: string}} message */
  onTaken({ draft, ask, text }) {
    feed.refresh();
    if (ask && text) noteReply(ask, text);
    if (!draft) return;
    setDraft(draft, "");
    sheet = null;
  },
  /** @type {(message: {ask?: string, text?: string}, reason: string) => void} */
  onRefused({ ask, text }, reason) {
    if (ask && text) noteReply(ask, text, reason);
    else fault = reason;
    line.sync();
  },
});

/**
 * @param {View} seen
 * @returns {Phone}
 */
function phoneOf(seen) {
  const { me, crowd } = seen;
  // The crowd is not told of each move, so it cannot say who is still choosing.
  const seats = seen.table.seats.map((/** @type {object} */ seat) => ({ ...seat, waiting: false }));
  const table = crowd ? { ...seen.table, seats } : seen.table;
  const [ask, move] = crowd ? [crowd.poll, "VOTE"] : [me?.ask ?? null, "PLAY"];
  const moment = [table.games, table.phase, table.round, ask?.key, ask?.options.length].join();
  if (moment !== memoIsFor) [memo, memoIsFor] = [{}, moment];
  /** @type {Phone["send"]} */
  const send = (command, fields = {}) => {
    const message = { command, ask: undefined, ...fields };
    fault = "";
    // If an older pick that is still waiting offline counted, it could close the turn.
    for (const older of MOVES.includes(command) ? unsent : []) older.is_replaced ||= older.ask === message.ask;
    line.post(message);
  };
  const onItsWay = unsent.filter((each) => each.command === move && each.ask === ask?.key).pop();
  return {
    code,
    view: seen,
    table,
    me: /** @type {import("./types.js").Me} */ (me),
    crowd: /** @type {import("./types.js").Member} */ (crowd),
    now: now(),
    ask,
    chosen: onItsWay ?? (crowd?.vote ? { number: crowd.vote } : ask?.chosen) ?? null,
    memo,
    play(answer) {
      Object.assign(memo, { lifted: null });
      send(move, { ask: ask?.key, ...answer });
    },
    send,
    isSending: (command) => unsent.some((each) => each.command === command),
    open(name, about) {
      [sheet, fault] = [name ? { name, about, memo: {} } : null, ""];
      if (name && !history.state?.isSheet) history.pushState({ isSheet: true }, "");
      draw();
    },
    redraw: draw,
    hasCome,
    tvHasShown(second, lasts) {
      if (!seen.watched || !table.stage) return true;
      const { started_at: start, ends_at: end } = table.stage;
      return hasCome(start + second * Math.min(1, end ? (end - start) / lasts : 1) + TV_LAG);
    },
  };
}

/**
 * If this time has not come, the page is drawn again when it does.
 * @param {number} time
 */
function hasCome(time) {
  if (time > now()) wakeAt = Math.min(wakeAt, time);
  return time <= now();
}

/**
 * @param {Phone} phone
 * @param {GameView} game
 * @returns {Screen}
 */
function screenOf(phone, game) {
  const { table, ask, view } = phone;
  if (table.phase === "playing") endedAt = Infinity;
  else endedAt = Math.min(endedAt, now());
  if (link === "closed") return closed();
  if (!view.me && !view.crowd) return door(phone);
  if (table.is_set_aside) return setAside(phone);
  const result = stillReading(phone, game);
  if (view.me?.away && table.phase !== "over") {
    return { ...away(phone), veiled: table.phase === "playing" && game.draw(phone).veiled };
  }
  if (result && !view.me?.away && !table.paused) return result;
  if (table.phase === "over" && view.watched && !hasCome(endedAt + PODIUM_AT + TV_LAG)) {
    return { body: notice(t("Game over"), h("p", t("Watch the TV!"))), veiled: true };
  }
  if (view.crowd) return inTheCrowd(phone, game);
  if (table.phase === "lobby") return lobby(phone);
  if (table.phase === "over") return ending(phone, game);
  if (table.paused) return paused(phone);
  const screen = (ask?.is_offer ? plain : game).draw(phone);
  return { status: awaited(phone) || view.quiet, ...screen };
}

/**
 * @param {Phone} phone
 * @param {GameView} game
 * @param {Screen} under
 * @returns {Screen | null}
 */
function sheetOf(phone, game, under) {
  const { me, crowd, hosting } = phone.view;
  const allowed = me || crowd ? { ...SHEETS, ...(hosting && HOSTS_SHEETS) } : { claim: SHEETS.claim };
  const drawSheet = sheet && link !== "closed" && /** @type {typeof SHEETS} */ (allowed)[sheet.name];
  if (!sheet || !drawSheet) return (sheet = null);
  const { title, body, action } = drawSheet({ ...phone, memo: sheet.memo }, sheet.about, game);
  const isHeld = under.veiled && ["scores", "players", "crowd", "answers"].includes(sheet.name);
  return { ...under, body: [h("h2", title), isHeld ? h("p", t("Watch the TV!")) : body], action: !isHeld && action };
}

/** @param {Screen} screen */
function statusOf({ status }) {
  if (link === "closed") return "";
  if (link === "lost") return t("Still offline. The link may have changed, so ask the host.");
  if (unsent.length && (isStuck || link === "offline")) return t("Offline. It will go when you're back.");
  return link === "offline" ? t("Offline. Reconnecting…") : status;
}

/** @param {Phone} phone */
function secondsLeft({ table, view }) {
  const isTimed = view.me && ["ask", "fixed", "crowd"].includes(table.stage?.kind);
  const end = isTimed ? (table.stage.ends_at ?? view.closes_at) : view.crowd && view.closes_at;
  const left = end && link !== "closed" ? end - now() : 0;
  if (left > 0) hasCome(now() + (left % 1 || 1));
  return left > 0 ? left : null;
}

function draw() {
  clearTimeout(timer);
  const game = view && (view.table.is_set_aside ? plain : viewOf(view.table.game, JSON.parse(views), draw));
  if (!view || !game) return;
  wakeAt = Infinity;
  const phone = phoneOf(view);
  const under = screenOf(phone, game);
  const screen = sheetOf(phone, game, under) ?? under;
  const isFresh = (/** @type {{at: number}} */ { at }) => !hasCome(at + NOTICE_SECONDS);
  notices = notices.filter(isFresh).slice(-2);
  const talk = view.me && !sheet ? view.table.talk.filter(isFresh).slice(-2) : [];
  const isMyTurn = Boolean(phone.ask?.owed && !phone.ask.hold && !phone.chosen) && link !== "closed";
  const mayMove = view.me?.may_be_a_texter && !sheet;
  const hadFocus = document.activeElement;
  const left = secondsLeft(phone);

  sendDraftBeforeDeadline(phone, left);
  patch($("#heading"), heading(phone, screen, left));
  const above = [mayMove && howToMove(phone), !sheet && lateAnswer(phone)];
  const mounts = patch($("#screen"), [above, screen.body]);
  patch($("#requests"), [seatRequests(view.seat_requests, view.offers, pressing(phone)), askedForASeat(phone)]);
  patch($("#news"), [talk.map(remark), notices.map(({ id, body }) => h("p.told", { key: id }, body))]);
  patch($("#dock"), link === "closed" ? [] : dock(phone, screen.action, Boolean(sheet)));
  write($("#fault"), fault);
  write($("#status"), statusOf(screen) ?? "");
  $("#status").className = link !== "live" || isStuck ? "offline" : isMyTurn ? "turn" : "";
  document.body.dataset.game = view.table.game;
  document.body.dataset.version = String(view.version);
  if (sheet?.name !== "settings") $("#aside").replaceChildren();
  fitAll($("#screen"), SMALLEST_TEXT);
  keepPlace(sheet ? sheet.name : (under.key ?? `${memoIsFor} ${Boolean(view.me)} ${Boolean(view.crowd)}`), hadFocus);
  for (const mount of mounts) mount();
  nudge(isMyTurn ? phone.ask?.key : null);
  if (wakeAt < Infinity) timer = setTimeout(draw, (wakeAt - now()) * 1000 + 5);
}

/**
 * A new screen starts at its top, and a control that has gone must not take the focus with it.
 * @param {string} key
 * @param {Element | null} hadFocus
 */
function keepPlace(key, hadFocus) {
  const isNew = key !== screenIsFor;
  screenIsFor = key;
  if (isNew) $("main").scrollTop = 0;
  const isInUse = hadFocus && hadFocus !== document.body && !hadFocus.matches("input, textarea");
  if (hadFocus?.isConnected === false || (isNew && isInUse)) $("main").focus({ preventScroll: true });
}

function refit() {
  forgetFits();
  draw();
}

document.fonts.addEventListener?.("loadingdone", refit);
window.addEventListener("resize", refit);
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && sheet && view) phoneOf(view).open(null);
});
// Back closes a sheet. If a button has closed it, its entry in the history is passed over.
window.addEventListener("popstate", ({ state }) => {
  if (state?.isSheet) return;
  if (sheet && view) phoneOf(view).open(null);
  else history.back();
});

line.flush();
const feed = follow(code, {
  path: `/play/${code}/seat/next`,
  query() {
    // At a large table a join wakes no phone, but a host who is about to deal must see who is in.
    const seesJoins = view?.hosting && view.table.phase !== "playing";
    return { after: line.readTo(), ...pace.query(), ...(seesJoins && { every: 1 }) };
  },
  rest: pace.rest,
  onTable: line.take,
  onStatus(next = "live") {
    const wasOffline = link !== "live";
    link = next;
    if (next === "live" && wasOffline) line.sync();
    if (next === "closed") line.stop();
    draw();
  },
});
