// Think Alike: a question in a thought cloud, and then the groups of like answers piling up.

import { listed, t } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { portion } from "/static/tv/crowd/counts.js";
import { fans } from "/static/tv/crowd/fans.js";
import { h } from "/static/tv/dom.js";
import { confetti } from "/static/tv/finale.js";
import { fit } from "/static/tv/fit.js";
import { answeredCount, leaders, MOST_SEATS, seatRail, statusOf, tag } from "/static/tv/seats.js";
import { countingUp, dots, handedIn, promptLines, roundChip } from "/static/tv/writing.js";
import { cloud, groupsOf, heldUp, labelOf, people, piled, strip } from "./groups.js";
import { sideBySide, tally } from "./pair.js";
import { EACH, LEAD, TAIL } from "./timing.js";

export { recap } from "./recap.js";

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {import("./types.js").Show} Show
 * @typedef {import("./types.js").Group} Group
 * @typedef {import("/static/tv/writing.js").Seat} Seat
 * @typedef {import("/static/tv/writing.js").Gain} Gain
 */

// Seconds from a group to its points, and from the last group to all the others.
const [POINTS_AFTER, OTHERS_AFTER] = [0.7, 1.5];
const METER_PHONES = 19;
const MOST_NAMES_SAID = 2;

/** @param {Table} table */
export const scene = ({ round, step }) => `${round} ${step}`;

export const poster = () =>
  h(".alike-poster", mascot(0), cloud(".poster-thought", dots()), mascot(1));

/** @type {(table: Table, show: Show) => object} */
export function draw(table, show) {
  const about = table.about && t("About {name}", { name: table.about });
  const body = table.step === "show" ? showing(table, show) : asking(table, show);
  return { chips: [roundChip(table), about], body: h(".writing-game.think-alike", body) };
}

/**
 * A telephone that is no one's.
 * @param {number} side
 */
const mascot = (side) => avatar({ seats: [], looks: { mascot: side ? 70 : 6 } }, "mascot");

/** @param {Table} table */
const isLarge = ({ seats }) => seats.length > MOST_SEATS;

/** @type {(table: Table, show: Show) => unknown[]} */
function asking(table, show) {
  const { pair, written, answered } = table;
  const isInReview = table.step === "review";
  const progress = isLarge(table) ? portion(answered, answered + table.awaiting, METER_PHONES) : answered;
  if (!isInReview) show.sound(progress ? "tap" : "land", String(progress));
  show.say(isInReview ? table.cue : table.prompt);
  const checking = isInReview && h("p.checking", t("The host is checking the answers"), dots());
  return [
    h(
      ".pondering",
      { key: table.round },
      ponderer(table, pair[0] ?? table.about, 0),
      cloud(".question", promptLines(table.prompt, table.prompt_also), checking),
      ponderer(table, pair[1], 1),
    ),
    isLarge(table) && !isInReview && meter(table, progress),
    table.groups.length > 0 && strip(table, t("Last question"), groupsOf(table)),
    pair.length
      ? tally(table, table.matched.length)
      : rail(table, (seat) => handedIn(seat, !isLarge(table) && written.includes(seat.name))),
  ];
}

/**
 * One of the two telephones whose thought the question is.
 * @type {(table: Table, name: string | null | undefined, side: number) => unknown}
 */
function ponderer(table, name, side) {
  const seat = table.seats.find((each) => each.name === name);
  if (!seat) return h(".ponderer.no-one", mascot(side));
  const isIn = table.written.includes(seat.name) && { kind: "in", text: t("In") };
  return h(
    ".ponderer",
    { flags: { subject: name === table.about } },
    avatar(table, name),
    fit(".name", name),
    table.pair.length > 0 && h(".tags", tag(statusOf(seat) ?? isIn)),
  );
}

/** @type {(table: Table, awake: number) => unknown} */
const meter = (table, awake) =>
  h(".answer-meter", fans(METER_PHONES, awake), fit("p", answeredCount(table)));

/**
 * The seats; or at a large table, the ten who lead by `scoreOf`.
 * @type {(table: Table, details: (seat: Seat) => object, scoreOf?: (seat: Seat) => number) => unknown}
 */
function rail(table, details, scoreOf) {
  return seatRail(isLarge(table) ? { ...table, seats: leaders(table, scoreOf) } : table, details);
}

/** @type {(table: Table, show: Show) => unknown[]} */
function showing(table, show) {
  const question = h(".question-again", promptLines(table.prompt, table.prompt_also));
  return [question, table.pair.length ? sideBySide(table, show) : pilingUp(table, show)];
}

/** @param {number} place */
const dueAt = (place) => LEAD + EACH * place;

/** @type {(table: Table, show: Show) => unknown[]} */
function pilingUp(table, show) {
  const groups = groupsOf(table);
  const order = table.reveal.show.map((at) => groups[at]);
  show.lasts(dueAt(order.length) + TAIL);
  const shown = order.filter((_, place) => show.after(dueAt(place)));
  const hasWinner = groups.some(({ points }) => points > 0) || groups.some((g) => isOwn(table, g));
  // With no group to end on, the last oddity joins the pile too.
  const endsAt = hasWinner ? dueAt(order.length - 1) + OTHERS_AFTER : dueAt(order.length);
  const isOver = show.after(endsAt);
  const held = isOver && !hasWinner ? undefined : shown[shown.length - 1];
  const pile = shown.filter((group) => group !== held);
  const gains = gainsOf(table, groups, order, endsAt);
  const others = isOver ? groups.filter((group) => !order.includes(group)) : [];
  return [
    h(
      ".piling",
      held ? announced(table, held, shown.length === order.length, show) : blank(table, isOver, show),
      h("ol.pile", { flags: { unused: !pile.length } }, pile.map((group) => piled(table, group))),
    ),
    strip(table, t("Also said"), others),
    rail(
      table,
      (seat) => countingUp(seat, gains.get(seat.name), show),
      // The leaders change places only once every group has been shown.
      (seat) => seat.score - (isOver ? 0 : (gains.get(seat.name)?.points ?? 0)),
    ),
  ];
}

/** @type {(table: Table, group: Group) => boolean} */
const isOwn = ({ reveal: { about } }, { names }) => about !== null && names.includes(about);

/** @type {(table: Table, groups: Group[], order: Group[], endsAt: number) => Map<string, Gain>} */
function gainsOf({ reveal }, groups, order, endsAt) {
  const gains = new Map();
  for (const group of groups) {
    const at = order.includes(group) ? dueAt(order.indexOf(group)) + POINTS_AFTER : endsAt;
    for (const name of group.names) {
      gains.set(name, { points: name === reveal.about ? reveal.own_points : group.points, at });
    }
  }
  return gains;
}

/** @type {(table: Table, group: Group, isLast: boolean, show: Show) => unknown[]} */
function announced(table, group, isLast, show) {
  const { answer, names, number, points } = group;
  const isBest = isLast && points > 0;
  const label = labelOf(table, group);
  const few = names.length > MOST_NAMES_SAID ? people(names.length) : listed(names);
  const sound = names.length > 1 ? "land" : isOwn(table, group) ? "flop" : "flip";
  show.sound(isBest ? "win" : sound, String(number));
  show.say(t("{name}: {answer}", { name: isOwn(table, group) ? label : few, answer }));
  return [heldUp(table, group, label, isBest), isBest && confetti(table)];
}

/**
 * The cloud before the first group, or after a round in which no one matched.
 * @type {(table: Table, isOver: boolean, show: Show) => unknown}
 */
function blank(table, isOver, show) {
  const words = table.groups.length ? t("No two alike") : t("No answers came in.");
  show.sound(isOver ? "flop" : "roll");
  if (isOver) show.say(words);
  const inside = isOver ? fit("h3.held-words", words) : dots();
  return h(".held-up.no-group", { key: isOver }, cloud(".held-answer", inside));
}
