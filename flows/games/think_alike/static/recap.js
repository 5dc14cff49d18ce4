// Each question with its most popular answer, and the scores round by round.

import { t } from "/static/words.js";
import { h } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { inPages, roundLabel } from "/static/tv/writing.js";
import { cloud, huddle } from "./groups.js";

/** @typedef {import("./types.js").Table} Table */

const A_PAGE = 8;
const MOST_PAGES = 2;
const MOST_PHONES = 6;

/** @type {(table: Table, whole: boolean) => object} */
export function recap(table, whole) {
  const { rounds, scores } = table.recap;
  const shown = whole ? rounds : rounds.slice(-MOST_PAGES * A_PAGE);
  const pages = inPages(shown, A_PAGE).map((page, at) => ({
    title: at ? t("More of what we thought") : t("What we thought"),
    body: h(
      "ul.past-rounds",
      { flags: { few: page.length <= A_PAGE / 2 } },
      page.map((round, place) => pastRound(table, round, place)),
    ),
  }));
  return { pages, series: scores, unit: roundLabel };
}

/** @type {(table: Table, round: import("./types.js").PastRound, place: number) => unknown} */
function pastRound(table, { prompt, answer, names }, place) {
  const unmatched = table.pair.length ? t("Not this time") : t("No two alike");
  return h(
    "li.past-round",
    { vars: { place }, flags: { unmatched: !answer } },
    fit("p", prompt),
    cloud(".past-answer", fit("h3.held-words", answer ?? unmatched)),
    huddle(table, names, MOST_PHONES),
  );
}
