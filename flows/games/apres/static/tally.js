// Score sheets: a day's, which counts up item by item, and the whole game's.

import { t } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { h, signed } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { card } from "./cards.js";

const ITEM_SECONDS = 0.9;

export const dayName = (day) => t("Day {day}", { day });

export function dayTally(table, show, start) {
  const day = table.days[table.days.length - 1];
  const seats = table.seats.filter((seat) => seat.dealt_in);
  const items = Object.keys(table.tally_labels).filter((item) =>
    seats.some(({ name }) => day.tally[name][item] || table.tally_reasons[name][item]),
  );
  const at = (place) => start + 0.6 + place * ITEM_SECONDS;
  const shown = items.filter((_, place) => show.after(at(place))).length;
  const done = show.after(at(items.length));
  if (shown) show.sound(done ? "win" : "point", shown);
  const best = Math.max(...Object.values(day.scores));
  const leaders = seats.filter(({ name }) => day.scores[name] === best).map(({ name }) => name);
  const lines = seats.map(({ name, score }) => {
    const counted = items.map((item, place) =>
      show.count(0, day.tally[name][item] ?? 0, at(place), 0.6),
    );
    const sum = counted.reduce((total, each) => total + each, 0);
    const cells = counted.map((points, place) => (place < shown ? points : null));
    const totals = table.round > 1 ? [sum, score - day.scores[name] + sum] : [sum];
    const reasons = items.map((item) => table.tally_reasons[name][item]);
    const row = table.cards[name].map((number, at) => card(table, number, { mark: table.marks[name][at] }));
    return { name, row, cells, reasons, totals, best: done && leaders.includes(name) };
  });
  const headings = [...items.map((item) => table.tally_labels[item]), dayName(table.round)];
  if (table.round > 1) headings.push(t("Total"));
  return { body: scoreSheet(table, headings, lines), leaders: done ? leaders : null, best };
}

export function finalTally(table, seats) {
  const adjusted = Object.keys(table.adjustments).length > 0;
  const headings = [
    ...table.days.map((_, day) => dayName(day + 1)),
    t("Après"),
    ...(adjusted ? [t("Host")] : []),
    t("Total"),
  ];
  const lines = seats.map(({ name, score, rank }) => {
    const cells = [...table.days.map((day) => day.scores[name]), table.apres_bonus[name]];
    if (adjusted) cells.push(score - cells.reduce((sum, each) => sum + each, 0));
    const reasons = [...table.days.map(() => null), table.apres_reasons[name]];
    return { name, cells, reasons, totals: [score], best: rank === 1 };
  });
  return scoreSheet(table, headings, lines);
}

function scoreSheet(table, headings, lines) {
  const figure = (points) => (points === null ? "" : points < 0 ? signed(points) : points || "·");
  const isExplained = (place) => lines.some(({ reasons }) => reasons[place]);
  const hasRows = lines.some(({ row }) => row);
  const rows = lines.map(({ name, row, cells, reasons, totals, best }) =>
    h(
      "tr",
      { key: name, flags: { best } },
      h("th", { scope: "row" }, h(".skier", avatar(table, name), fit(".name", name))),
      row && h("td", h(".finished-row", row)),
      cells.map((points, place) =>
        h(
          "td",
          { flags: { loss: points < 0 } },
          points !== null && reasons[place]
            ? h(".explained", h("b", points && signed(points)), fit("p.has-names", reasons[place]))
            : figure(points),
        ),
      ),
      totals.map((points) => h("td.total", points)),
    ),
  );
  const head = h(
    "tr",
    h("th", h("span.unseen", t("Player"))),
    hasRows && h("th.of-row", { scope: "col" }, t("The finished row")),
    headings.map((text, place) =>
      h("th", { scope: "col", flags: { "with-reasons": isExplained(place) } }, fit("p", text)),
    ),
  );
  return h(
    "table.score-sheet",
    { vars: { lines: lines.length }, flags: { "with-rows": hasRows, few: lines.length <= 5 } },
    h("thead", head),
    h("tbody", rows),
  );
}
