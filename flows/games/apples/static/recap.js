// The winning pairs, and the scores round by round.

import { t } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { h, range } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";
import { card } from "./cards.js";

const A_PAGE = 6;
const SIZE = { width: 14.2, height: 10.4 };

export function recap(table, whole) {
  const { pairs, scores } = table.recap;
  const shown = whole ? pairs : pairs.slice(-2 * A_PAGE);
  const counts = { shown: shown.length, all: pairs.length };
  const title =
    shown.length < pairs.length
      ? t("The last {shown} of {all} winning pairs", counts)
      : t("The winning pairs");
  const pages = range(Math.ceil(shown.length / A_PAGE)).map((page) => ({
    title: page ? t("More winning pairs") : title,
    body: h("ul.pairs", shown.slice(page * A_PAGE, (page + 1) * A_PAGE).map(pair(table))),
  }));
  const unit = (round) => t("Round {round}", { round });
  return { pages, series: pairs.length ? scores : null, unit };
}

const pair =
  (table) =>
  ({ round, prompt, card: name, winner }, place) =>
    h(
      "li.pair",
      { vars: { place } },
      card({ name: prompt.join(" + ") }, table.prompt_colour, SIZE),
      card({ name }, table.ballot_colour, SIZE),
      h(
        ".credit",
        h("span", t("Round {round}", { round })),
        winner && avatar(table, winner),
        fit(".name", winner ?? t("The deck")),
      ),
    );
