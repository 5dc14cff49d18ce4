// Après: rows of cards on a mountain, a tally each evening, and the best days at the end.

import { avatar } from "../../avatars.js";
import { h, listed } from "../../dom.js";
import { ranked } from "../../finale.js";
import { fit } from "../../fit.js";
import { boards, latest } from "./boards.js";
import { card, legend } from "./cards.js";
import { dayTally, finalTally } from "./tally.js";

// The day's last rows stay up for a moment before its tally.
const [TALLY_AT, TALLY_LASTS] = [1.5, 12];
const SOUNDS = { reveal: "flip", drawn: "flip", reorder: "swipe", steal: "swipe" };

export const scene = (table) => table.beat;

export function poster() {
  const art = (kind) => h(".ski-card", { "data-kind": kind }, h(".picture"));
  return h(".fan", ["green", "blue", "double_black", "pow", "big_air"].map(art));
}

export function draw(table, show) {
  const day = table.day_count > 1 ? `Day ${table.round} of ${table.day_count}` : "One day";
  if (table.step === "tally") {
    show.lasts(TALLY_LASTS);
    if (show.after(TALLY_AT)) return { chips: [day], ...evening(table, show) };
  }
  const isShow = table.step in SOUNDS;
  if (isShow) show.lasts(2.5);
  const settled = !isShow || show.after(0.6);
  const news = settled ? headline(table) : null;
  if (isShow) show.sound(SOUNDS[table.step]);
  if (news) show.sound(news.sound);
  if (table.step === "pick") show.sound("tap", table.seats.filter((seat) => seat.waiting).length);
  else if (settled && (news || table.step !== "reveal")) show.say(news?.cue ?? table.cue);
  const late = table.seats.filter((seat) => !seat.dealt_in).length;
  return {
    cue: news?.cue,
    chips: [
      day,
      `Card ${table.turn} of 12`,
      `Passing ${table.passing}`,
      late > 0 && `${late} up next`,
    ],
    body: h(".apres", boards(table, settled), legend(table)),
  };
}

/** The best story of the step on show, where the table's own cue does not tell it. */
function headline(table) {
  const events = latest(table);
  const spills = events.filter((event) => event.kind === "spill");
  const before = table.step === "reveal" ? "" : `${table.cue} `;
  if (spills.length) {
    const cue = `${before}One ${spills[0].card} too many: ${listed(spills.map(({ name }) => name))} spilled the lot!`;
    return { cue, sound: "flop" };
  }
  if (table.step !== "reveal") return null;
  const turned = events.find((event) => event.kind === "reverse");
  if (turned) return { cue: `${turned.card}! Cards now pass ${table.passing}.`, sound: "swipe" };
  const lit = Object.keys(table.rows).filter((name) => table.marks[name][table.turn - 1] === "lit");
  const scores = lit.slice(0, 3).map((name) => `${table.points[name][table.turn - 1]} for ${name}`);
  return lit.length ? { cue: `Pow! ${listed(scores)}`, sound: "win" } : null;
}

function evening(table, show) {
  const { body, leaders, best } = dayTally(table, show, TALLY_AT);
  const who = leaders?.length > 3 ? `${leaders.length} skiers` : listed(leaders ?? []);
  const cue = leaders ? `The day goes to ${who}, with ${best}` : table.cue;
  show.say(cue);
  const title = fit("h2.headline", `Day ${table.round} is done`);
  return { cue, body: h("section.page", title, h(".page-body", body)) };
}

export function recap(table) {
  const { best_days: bestDays, totals } = table.recap;
  const seats = ranked(table);
  const pages = [
    { title: "The final tally", body: finalTally(table, seats) },
    { title: "The best ski days", body: h("ol.best-days", bestDays.map(bestDay(table))) },
  ];
  return {
    note: tieBreak(table),
    pages: table.days.length ? pages : [],
    series: table.days.length
      ? seats.map(({ name, score }) => ({ name, scores: [...totals[name], score] }))
      : null,
    unit: [...table.days.map((_, day) => `Day ${day + 1}`), "Après"],
  };
}

function tieBreak({ tie, winners }) {
  if (!tie) return null;
  if (tie.kind === "ski_race")
    return "Level on points and on best days. Settle it with a ski race!";
  return `Level on points, so the best single day wins it: ${tie.best_days[winners[0]]}`;
}

const bestDay =
  (table) =>
  ({ name, day, score, row }, place) =>
    h(
      "li",
      { vars: { place } },
      avatar(table, name),
      h(".plate-words", fit(".name", name), h("p", `Day ${day}`)),
      h(
        ".run-of-cards",
        row.map((each) => card(table, each, { named: true })),
      ),
      h("b.score", score),
    );
