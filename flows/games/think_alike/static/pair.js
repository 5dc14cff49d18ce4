// A game for two: their answers side by side, and how often they have matched.

import { t } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { h, range } from "/static/tv/dom.js";
import { confetti } from "/static/tv/finale.js";
import { fit } from "/static/tv/fit.js";
import { answerNumber, dots } from "/static/tv/writing.js";
import { cloud, groupsOf } from "./groups.js";
import { EACH, LEAD, TAIL } from "./timing.js";

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {import("./types.js").Show} Show
 */

const VERDICT_AT = LEAD + EACH + 0.8;

/**
 * A mark for each round, filled in for the first `played`.
 * @type {(table: Table, played: number) => unknown}
 */
export function tally({ rounds, matched }, played) {
  const matches = matched.slice(0, played).filter(Boolean).length;
  const marks = range(rounds).map((at) =>
    h("i", { flags: { matched: at < played && matched[at], played: at < played } }),
  );
  const score = t("{matches} of {played}", { matches, played });
  return h(
    ".match-tally",
    fit("p", played ? t("Matches so far") : t("Try to match each other")),
    h(".match-marks", marks),
    fit("p.match-count", played > 0 && score),
  );
}

/** @type {(table: Table, show: Show) => unknown[]} */
export function sideBySide(table, show) {
  const { pair, reveal } = table;
  const groups = groupsOf(table);
  const isMatch = groups.some(({ points }) => points > 0);
  // Whoever the question is about has the last word.
  const first = pair[0] === reveal.about ? 1 : 0;
  show.lasts(LEAD + EACH + TAIL);
  const isKnown = show.after(VERDICT_AT);
  const sides = pair.map((name, side) => {
    const group = groups.find(({ names }) => names.includes(name));
    const isShown = show.after(side === first ? LEAD : LEAD + EACH);
    const answer = group?.answer ?? t("No answer");
    if (isShown) {
      show.sound("flip", name);
      show.say(t("{name}: {answer}", { name, answer }));
    }
    const words = [group && answerNumber(group.number), fit("h3.held-words", answer)];
    return h(
      ".one-of-two",
      { key: name, flags: { best: isKnown && isMatch } },
      cloud(".held-answer", { key: isShown }, isShown ? words : dots()),
      avatar(table, name),
      fit(".name", name),
    );
  });
  const verdict = isMatch ? t("A match!") : t("Not this time");
  if (isKnown) {
    show.sound(isMatch ? "win" : "flop");
    show.say(verdict);
  }
  const outcome = [isMatch && [h(".rays"), confetti(table)], fit("h3.headline", verdict)];
  return [
    h(".two-minds", sides, isKnown && h(".match-verdict", { key: isMatch }, outcome)),
    tally(table, table.matched.length - Number(!isKnown)),
  ];
}
