// The view of a game that has none of its own: what is on the table, the news, and the seats.

import { t, tn } from "../words.js";
import { fans } from "./crowd/fans.js";
import { h } from "./dom.js";
import { fit } from "./fit.js";
import { leaders, MOST_SEATS, seatGrid, seatRail } from "./seats.js";
import { inTurns } from "./turns.js";
import { dots, roundLabel } from "./writing.js";

/**
 * @typedef {import("./show.js").Show} Show
 * @typedef {import("./writing.js").Seat} Seat
 * @typedef {object} Table
 * @property {string} title
 * @property {string} cue
 * @property {number} round
 * @property {number} awaiting
 * @property {boolean} paused
 * @property {boolean} is_set_aside
 * @property {Seat[]} seats
 * @property {{text: string}[]} rules
 * @property {{kind: string} | null} stage
 * @property {string | null} [on_table]
 * @property {string | null} [news]
 */

// A column holds so many lines, and all the columns together so many letters across.
const [A_COLUMN, MOST_COLUMNS, ACROSS] = [7, 3, 132];
// In a panel of full width, a line takes one more row for each so many letters.
const A_ROW = 90;
// News is up only for a moment, while what is on the table has to be read and answered.
const PAGE_SECONDS = { news: 4, "on-table": 10 };

export const plainPoster = () => h(".plain-poster", fans(3));

/** @type {(table: Table, show: Show) => object} */
export function drawPlain(table, show) {
  if (table.is_set_aside) return setAside(table);
  const [shown, news] = [linesOf(table.on_table), linesOf(table.news)];
  announce(table, show, [...news, ...shown]);
  const width = shown.length && news.length ? 1 : MOST_COLUMNS;
  const panels = [panel("on-table", shown, width, show), panel("news", news, width, show)];
  const middle = h(".plain-panels", panels.some(Boolean) ? panels : nothingShown(table));
  return { chips: [roundLabel(table.round)], body: h(".plain", middle, rail(table)) };
}

/** @param {string | null} [words] */
const linesOf = (words) => (words ?? "").split("\n").filter((line) => line.trim());

/** @type {(table: Table, show: Show, lines: string[]) => void} */
function announce(table, show, lines) {
  show.sound(table.news ? "win" : "land");
  if (table.stage?.kind === "ask") show.sound("tap", String(table.awaiting));
  // In one breath, since the narrator drops whatever it has not begun when more arrives.
  if (lines.length) show.say(lines.slice(0, 1 + A_COLUMN * MOST_COLUMNS).join("\n"));
  else if (!table.awaiting && table.cue) show.say(table.cue);
}

/**
 * The first line is its heading. Lines that do not fit take turns.
 * @type {(kind: "news" | "on-table", lines: string[], mostColumns: number, show: Show) => unknown}
 */
function panel(kind, [heading, ...lines], mostColumns, show) {
  if (!heading) return null;
  const longest = Math.max(1, ...lines.map((line) => line.length));
  const most = Math.max(1, Math.min(mostColumns, Math.floor(ACROSS / longest)));
  const aRow = mostColumns > 1 ? A_ROW : A_ROW / 2;
  /** @param {string} line */
  const rowsOf = (line) => Math.min(A_COLUMN, Math.ceil(line.length / aRow));
  const pages = inTurns(lines, rowsOf, A_COLUMN * most);
  const place = pages.length > 1 ? show.laps(PAGE_SECONDS[kind]) % pages.length : 0;
  const count = Math.max(0, ...pages.map((page) => page.reduce((sum, line) => sum + rowsOf(line), 0)));
  const columns = Math.ceil(count / A_COLUMN);
  const items = pages[place]?.map((line) => h("li", { vars: { span: rowsOf(line) } }, fit("p", line)));
  const vars = { columns, rows: Math.ceil(count / columns) };
  return h(
    `section.plain-panel.${kind}`,
    { key: heading },
    fit("h2", heading),
    items && h("ul", { key: place, vars, flags: { "in-columns": columns > 1 } }, items),
    pages.length > 1 && h("p.plain-page", t("{page} of {pages}", { page: place + 1, pages: pages.length })),
  );
}

/**
 * All is on the phones, so the TV says what game this is and how it is played.
 * @param {Table} table
 */
function nothingShown({ title, rules, paused }) {
  const goal = rules.length > 0 && fit("p.plain-goal", rules[0].text);
  return h(".plain-idle", fit("h2.headline", title), goal, !paused && dots());
}

/** @param {Table} table */
function rail(table) {
  /** @param {Seat} seat */
  const details = ({ score }) => ({ score, tags: [] });
  const { seats, awaiting } = table;
  if (seats.length <= MOST_SEATS) return seatRail(table, details);
  const heads = awaiting
    ? tn("Waiting for {count} player", "Waiting for {count} players", awaiting)
    : tn("{count} player", "{count} players", seats.length);
  return [
    h(".roll-call", fit("p.heads", heads), fit("p", t("The leaders"))),
    seatRail({ ...table, seats: leaders(table) }, details),
  ];
}

/**
 * The scores are kept with the game, so none can be shown.
 * @param {Table} table
 */
function setAside(table) {
  return { body: h(".plain", fit("h2.headline", table.title), seatGrid(table, {})) };
}
