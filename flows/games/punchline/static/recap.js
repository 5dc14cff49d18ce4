// The evening's best answers with their authors, and the scores round by round.

import { t } from "/static/words.js";
import { h } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { inPages, roundLabel } from "/static/tv/writing.js";
import { byline, votesFor } from "./jokes.js";

/** @typedef {import("./types.js").Table} Table */

const A_PAGE = 6;
const TWO_BY_TWO = 4;
const MOST_PAGES = 2;

/** @type {(table: Table, whole: boolean) => object} */
export function recap(table, whole) {
  const { best, scores } = table.recap;
  const pages = inPages(whole ? best : best.slice(0, MOST_PAGES * A_PAGE), A_PAGE).map((page, at) => ({
    title: at ? t("More of the best lines") : t("The best lines"),
    body: h(
      "ul.best-lines",
      { flags: { few: page.length <= TWO_BY_TWO } },
      page.map((line, place) => bestLine(table, line, place)),
    ),
  }));
  return { pages, series: scores, unit: roundLabel };
}

/** @type {(table: Table, line: Table["recap"]["best"][0], place: number) => unknown} */
function bestLine(table, { prompt, answer, names, votes }, place) {
  return h(
    "li.best-line",
    { vars: { place } },
    h(".speech", fit("p.best-set-up", prompt), fit("p.joke-words", answer)),
    h(".best-credit", byline(table, names), h("b", votesFor(votes))),
  );
}
