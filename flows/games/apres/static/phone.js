// Après on a phone: the hand with what each card would add, your row, and the rivals'.

import { placeInLine } from "/static/hand/crowd_parts.js";
import { choosing, chosenMark, optionProps, part } from "/static/hand/parts.js";
import { optionList } from "/static/hand/plain.js";
import { t } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { h, signed } from "/static/tv/dom.js";
import { ranked } from "/static/tv/ranking.js";
import { reordering } from "./reordering.js";
import { board, isLatest, line, row, tally } from "./rows.js";
import { COUNTED_BY, TALLY_LASTS } from "./timing.js";

/** @import {Option, Phone, Screen, Table} from "/static/hand/types.js" */

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function draw(phone) {
  const { table, me, ask } = phone;
  if (table.step === "tally") return evening(phone);
  const isDealtIn = playersOf(table).includes(me.name);
  const rivals = playersOf(table).filter((name) => name !== me.name);
  const mine = isDealtIn && board(table, me.name, t("Your row"), "full");
  const theirs = part(t("Rivals' rows"), rivals.map((name) => board(table, name, name, "slim")));
  if (!isDealtIn) return { body: [h("p.banner", me.situation), theirs] };
  if (ask && table.step === "map") {
    const { body, action } = reordering(phone);
    return { body: [body, theirs], action };
  }
  if (ask && (table.step === "sale" || table.step === "partners")) return amongRivals(phone, mine);
  const isShow = table.stage?.kind === "show";
  return {
    body: [
      news(phone),
      h("h2.task", task(phone)),
      ask ? [hand(phone), mine, theirs] : [mine, theirs, me.own.hand.length > 0 && part(t("To pass on"), hand(phone))],
    ],
    ...(isShow && { status: table.cue }),
    ...choosing(phone, (name) => t("Play {name}", { name }), t("Tap a card")),
  };
}

/**
 * @param {Phone} phone
 * @returns {Screen}
 */
export function watch(phone) {
  const { table } = phone;
  if (table.step === "tally") return evening(phone);
  const rows = playersOf(table).map((name) => board(table, name, name, "slim"));
  return { body: [h("h2.task", task(phone)), placeInLine(phone), h(".part", rows)] };
}

/**
 * In the seats' order, which an object's keys do not keep.
 * @param {Table} table
 * @returns {string[]}
 */
const playersOf = (table) => table.seats.flatMap((/** @type {any} */ s) => (s.dealt_in ? [s.name] : []));

/** @param {Phone} phone */
function task({ table, ask }) {
  if (ask && table.step === "pass") return t("Season Pass! Play one of these new cards.");
  const values = { day: table.round, turn: table.turn };
  return table.day_count > 1 ? t("Day {day}, card {turn} of 12", values) : t("Card {turn} of 12", values);
}

/** @param {Phone} phone */
function news(phone) {
  const { table, me } = phone;
  if (me.own.news.length) return h("p.banner", me.own.news.join(" "));
  if (table.turn > 1 || table.step !== "pick") return null;
  const day = table.days[table.days.length - 1];
  if (!day) return h("p.banner", t("Keep a card and pass the rest, to build a row of 12. Most points wins."));
  return part(t("Day {day}", { day: table.days.length }), tally(table, day, me.name));
}

/** @param {Phone} phone */
function hand(phone) {
  const { table, me, ask } = phone;
  const cards = me.own.hand.map((/** @type {any} */ { number, count, adds, later }) => {
    const { kind, name, help } = table.legend.find((/** @type {any} */ each) => each.number === number);
    const inside = [
      h("span.picture"),
      h("b", name, count > 1 && [" ", h("span.copies", `×${count}`)]),
      " ",
      h("small", help),
      " ",
      ask && h("span.adds", { flags: { none: !adds, loss: adds < 0, later } }, later ?? t("{points} now", { points: signed(adds) })),
    ];
    const props = { key: number, "data-kind": kind };
    if (!ask) return h(".held", props, inside);
    return h("button.held", { ...props, ...optionProps(phone, number) }, inside, chosenMark(phone, number));
  });
  return h(".hand", { role: "group", "aria-label": t("Your hand") }, cards);
}

/**
 * A Yard Sale or a Shotski: each rival who can be chosen is shown with their row.
 * @param {Phone} phone
 * @param {unknown} mine
 */
function amongRivals(phone, mine) {
  const { table, ask } = phone;
  /** @param {Option} option */
  const about = ({ name, label, description }) =>
    name !== label && playersOf(table).includes(name) ? row(table, name, "slim") : h("small", description);
  const isSale = table.step === "sale";
  const question = isSale
    ? t("Yard Sale! Choose a Run to steal.")
    : ask?.headline.map(({ text }) => text).join("");
  /** @param {string} name */
  const verb = (name) => (isSale ? t("Rob {name}", { name }) : t("Choose {name}", { name }));
  return {
    body: [h("h2.task", question), optionList(phone, ask?.options ?? [], about), mine],
    ...choosing(phone, verb, t("Tap one")),
  };
}

/** @param {Table} table */
const dayIsDone = ({ days }) => h("h2", t("Day {day} is done", { day: days.length }));

/** @param {Phone} phone */
function lastDay(phone) {
  const { table } = phone;
  return [h("section.notice.brief", dayIsDone(table)), tallies(phone, table.days[table.days.length - 1])];
}

/** @param {Phone} phone */
function evening(phone) {
  if (phone.tvHasShown(COUNTED_BY, TALLY_LASTS)) return { body: lastDay(phone) };
  return { body: h("section.notice", dayIsDone(phone.table), h("p", t("Watch the TV!"))), veiled: true };
}

/** @param {Phone} phone */
export function lastResult(phone) {
  const { days, step } = phone.table;
  return days.length && step !== "tally" ? { key: days.length, body: lastDay(phone), next: t("Next day") } : null;
}

/**
 * This seat's first.
 * @param {Phone} phone
 * @param {any} day
 */
function tallies({ table, me }, day) {
  const names = Object.keys(day.scores).sort(
    (one, other) => Number(other === me?.name) - Number(one === me?.name) || day.scores[other] - day.scores[one],
  );
  return names.map((name) => tally(table, day, name, name === me?.name && isLatest(table, day) && me.own.last_day));
}

/** @param {Phone} phone */
export function scores(phone) {
  /** @type {unknown[]} */
  const days = phone.table.days;
  return days.map((day, at) => part(t("Day {day}", { day: at + 1 }), tallies(phone, day))).reverse();
}

/** @param {Phone} phone */
export function recap(phone) {
  const { table } = phone;
  const sums = ranked(table).map(({ name, score }) => {
    /** @type {[string, number][]} */
    const days = table.days.map((/** @type {any} */ day, /** @type {number} */ at) => [
      t("Day {day}", { day: at + 1 }),
      day.scores[name],
    ]);
    const bonus = table.apres_bonus[name];
    const corrected = score - bonus - days.reduce((sum, [, points]) => sum + points, 0);
    const lines = [
      days.map(([label, points]) => line(label, signed(points))),
      bonus > 0 && line(t("Most Après cards"), signed(bonus)),
      bonus < 0 && line(t("Fewest Après cards"), signed(bonus)),
      corrected !== 0 && line(t("Host"), signed(corrected)),
    ];
    const head = h("p.plate", avatar(table, name), h("bdi.who", name), h("b.figure", String(score)));
    return h(".board", { key: name }, head, h("dl.tally", lines));
  });
  const itemised = h("details.fold", h("summary", t("Each day, line by line")), h(".part", scores(phone)));
  return table.days.length > 0 && [part(t("The final tally"), sums), itemised];
}
