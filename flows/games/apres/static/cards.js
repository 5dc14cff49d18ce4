// An Après card. Its art is chosen by its kind, so a Run has its trail's shape as well as its colour.

import { t } from "/static/words.js";
import { h, signed } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { inTurns } from "/static/tv/turns.js";
import { inPages } from "/static/tv/writing.js";

const LONGEST_LABEL = 15;
// The letters that the legend holds on one line, and those that a column's picture is worth.
const [A_LINE, PICTURE] = [160, 7];
const LEGEND_SECONDS = 8;

export function card(
  table,
  number,
  { points = 0, mark = "", named = false, flags = {}, ...props } = {},
) {
  const { kind, name } = table.legend.find((entry) => entry.number === number);
  // Off-Piste cards share one picture, so their numbers in the legend tell them apart.
  const label = named && name.length <= LONGEST_LABEL ? name : kind === "off_piste" && number;
  return h(
    ".ski-card",
    {
      ...props,
      flags: { ...flags, [mark || "plain-mark"]: true },
      "data-kind": kind,
    },
    h(".picture", { role: "img", "aria-label": name }),
    label && fit(".label", label),
    points !== 0 &&
      h(
        "b.points",
        { key: points, flags: { loss: points < 0 } },
        points < 0 ? signed(points) : points,
      ),
  );
}

export function legend(table, show) {
  // Two to a column, and each column as wide as its longer entry needs.
  const needs = ({ name, also, help }) =>
    Math.max(1.15 * `00 ${name}${also && ` / ${also}`}`.length, help.length / 1.8) + PICTURE;
  const widthOf = (column) => Math.max(...column.map(needs));
  const columns = inPages(table.legend, 2);
  const all = columns.reduce((sum, column) => sum + widthOf(column), 0);
  const pages = all <= A_LINE ? [columns] : inTurns(columns, widthOf, Math.min(A_LINE, all * 0.62));
  const turn = pages.length > 1 ? (table.turn + show.laps(LEGEND_SECONDS)) % pages.length : 0;
  const entries = pages[turn].flat().map(({ number, kind, name, also, help }) =>
    h(
      "li",
      h(".key-art", { "data-kind": kind }, h(".picture")),
      h(
        ".key-words",
        fit(".name", h("b", number), " ", name, also && h("span.also-called", ` / ${also}`)),
        fit("p", help),
      ),
    ),
  );
  const vars = { columns: pages[turn].map((column) => `minmax(0, ${widthOf(column)}fr)`).join(" ") };
  return h("ul.legend", { key: turn, vars, "aria-label": t("Cards") }, entries);
}
