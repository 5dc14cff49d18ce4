// Each seat's row, as two lines of six, with what has just happened to it.

import { t } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { flyFrom, h, range } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { statusOf, tag } from "/static/tv/seats.js";
import { card } from "./cards.js";

const ROW = 12;
// With more seats, a card has no room for its name at a size that can be read.
const MOST_WITH_LABELS = 4;
// By the most seats each holds: a card's width and height in rem, and where the name goes.
const LAYOUTS = [
  { most: 2, width: 6.8, height: 9.2, style: "roomy" },
  { most: 4, width: 5.2, height: 6.7, style: "beside" },
  { most: 6, width: 4.5, height: 5.1, style: "above" },
  { most: 8, width: 3.3, height: 4.9, style: "tight" },
  { most: Infinity, width: 2.6, height: 4.6, style: "tight" },
];

/** The things that happened in the step on show. */
export const latest = (table) => table.events.filter((event) => event.beat === table.beat);

/** `settled` is false for a first moment, in which cards move but are not yet scored. */
export function boards(table, settled) {
  const names = Object.keys(table.rows);
  // An object lists keys that look like numbers first, so the seats give the order.
  const place = (name) => table.seats.findIndex((seat) => seat.name === name);
  names.sort((one, other) => place(one) - place(other));
  const { width, height, style } = LAYOUTS.find((layout) => names.length <= layout.most);
  const all = names.map((name) => board(table, name, names, names.length <= MOST_WITH_LABELS, settled));
  return h(`ul.boards.${style}`, { key: table.round, vars: { width, height } }, all);
}

function board(table, name, names, named, settled) {
  const seat = table.seats.find((each) => each.name === name) ?? { dealt_in: true, score: 0 };
  const row = table.cards[name];
  const events = latest(table);
  const slotOf = (owner, position) => `${names.indexOf(owner)}-${position}`;
  const picking = table.step === "pick";
  // Whoever is reordering a row names its cards by position.
  const numbered = table.step === "map" && seat.waiting;
  const slots = range(ROW).map((at) => {
    const isNext = picking && at === row.length;
    const props = { "data-slot": slotOf(name, at + 1), flags: { next: isNext && seat.waiting } };
    if (at >= row.length)
      return h(".slot", props, isNext && !seat.waiting && h(".ski-card.face-down"));
    const source = origin(events, name, at + 1);
    const isNewest = table.step === "reveal" && at === row.length - 1;
    const isDrawn = wasDrawn(events, name, at + 1);
    const isScored = settled || !isNewest;
    const move = { duration: source?.far ? 1500 : 900, lift: source?.far ? 3 : 1.3 };
    const mount = (element) =>
      flyFrom(
        element,
        document.querySelector(`[data-slot="${slotOf(source.owner, source.position)}"]`),
        move,
      );
    return h(
      ".slot",
      props,
      card(table, row[at], {
        named,
        // A card that stays put keeps its element, and so does not turn over again.
        key: `${row[at]} ${movedAt(table, name, at + 1)}`,
        mount: source ? mount : undefined,
        points: isScored && !numbered ? table.points[name][at] : 0,
        mark: isScored ? table.marks[name][at] : "",
        flags: { newest: isNewest || isDrawn, moved: Boolean(source) || isDrawn },
      }),
      numbered && h("b.position", at + 1),
    );
  });
  const spilled = settled && events.some((event) => event.kind === "spill" && event.name === name);
  return h(
    "li.board",
    { key: name, flags: { waiting: seat.waiting, spilling: spilled } },
    plate(table, name, seat),
    h(".row", slots, spilled && h(".splash")),
  );
}

function plate(table, name, seat) {
  const isTallied = table.step === "tally";
  const today = isTallied
    ? table.points[name].reduce((sum, each) => sum + each, 0)
    : table.today[name];
  const total = seat.score - table.today[name] + today;
  const kept = table.kept[name];
  const facts = [
    table.round > 1 && t("Today {points}", { points: today }),
    kept > 0 && t("{kept} Après", { kept }),
  ].filter(Boolean);
  return h(
    ".plate",
    avatar(table, name),
    h(".plate-words", fit(".name", name), facts.length > 0 && fit("p.facts", facts.join(" · "))),
    h("b.score", { key: total }, total),
    h(".tags", tag(seat.away ? { kind: "away", text: t("A bot plays") } : statusOf(seat))),
  );
}

/** Where the card at this position has just come from, if it has moved. */
function origin(events, name, position) {
  for (const { kind, name: actor, victim, positions } of events) {
    if (kind === "steal" && actor === name && position === positions[1]) {
      return { owner: victim, position: positions[0], far: true };
    }
    if (kind === "steal" && victim === name && position === positions[0]) {
      return { owner: actor, position: positions[1] };
    }
    if (kind === "reorder" && actor === name && positions[position - 1] !== position) {
      return { owner: name, position: positions[position - 1] };
    }
  }
  return null;
}

const wasDrawn = (events, name, position) =>
  events.some(
    (event) => event.kind === "draw" && event.name === name && event.positions[0] === position,
  );

const movedAt = (table, name, position) =>
  origin(latest(table), name, position) ? table.beat : "";
