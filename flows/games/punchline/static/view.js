// Punchline, as a comedy club: the set-up in lights, the answers in speech bubbles, and under each
// a silhouette that turns into its author.

import { t } from "/static/words.js";
import { h, signed } from "/static/tv/dom.js";
import { confetti } from "/static/tv/finale.js";
import { fit } from "/static/tv/fit.js";
import { seatRail } from "/static/tv/seats.js";
import { answerNumber, countingUp, dots, handedIn, promptLines, roundChip } from "/static/tv/writing.js";
import { stand } from "./crowd.js";
import { authorsOf, byline, unknownAuthor, votesFor } from "./jokes.js";
import { EACH, LEAD, TAIL } from "./timing.js";

export { recap } from "./recap.js";

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {import("./types.js").Show} Show
 * @typedef {import("/static/tv/writing.js").Seat} Seat
 * @typedef {object} Act What is on stage in one step.
 * @property {unknown} stage
 * @property {(seat: Seat) => object} details
 * @property {string} [cue]
 * @property {boolean} [isInSuspense]
 */

// Seconds before a ballot's first answer, and between its answers.
const [FIRST_ANSWER_AT, ANSWER_EVERY] = [1.2, 0.9];
const POINTS_AFTER = 0.4;
const ONE_ROW_OF_SEATS = 10;

/**
 * The crowd's last votes go on with the ballot that is already up.
 * @param {Table} table
 */
export const scene = ({ round, step, heats_to_come: toCome }) =>
  `${round} ${toCome} ${step === "crowd" ? "vote" : step}`;

export const poster = () => h(".club-poster", h(".microphone"), h("b.speech", t("Ha!")));

/** @type {(table: Table, show: Show) => object} */
export function draw(table, show) {
  /** @type {Record<string, (table: Table, show: Show) => Act>} */
  const acts = { write: writing, review: checking, vote: voting, crowd: voting, result };
  const { stage, details, cue, isInSuspense = false } = acts[table.step](table, show);
  const { heats } = table;
  const isOneOfSeveral = table.prompt && heats > 1 && table.heats_open <= 1;
  return {
    cue,
    chips: [
      roundChip(table),
      isOneOfSeveral && t("Heat {heat} of {heats}", { heat: heats - table.heats_to_come, heats }),
      isDouble(table) && t("Double points"),
    ],
    body: h(
      ".writing-game.punchline",
      { flags: { crowded: table.crowd.is_there && table.seats.length > ONE_ROW_OF_SEATS } },
      stage,
      stand(table, show, isInSuspense),
      seatRail(table, details),
    ),
  };
}

/** @param {Table} table */
const isDouble = ({ round, rounds }) => round === rounds;

/**
 * The stage between its curtains, with no answers on it.
 * @type {(headline: string, ...below: unknown[]) => unknown}
 */
function emptyStage(headline, ...below) {
  const middle = h(".limelight", { key: headline }, h(".microphone"), fit("h2.headline", headline), below);
  return h(".club", h(".curtain"), middle, h(".curtain"));
}

/** @type {(table: Table, show: Show) => Act} */
function writing(table, show) {
  const { written } = table;
  const [headline, where] = [t("Write your punchline!"), t("Your set-up is on your phone.")];
  const double = isDouble(table) && t("Last round: double points!");
  show.sound(written.length ? "tap" : "ring", String(written.length));
  show.say([double, headline, where].filter(Boolean).join(" "));
  return {
    stage: emptyStage(headline, fit("p.club-note", where), double && h("p.double-points", double)),
    details: (seat) => handedIn(seat, written.includes(seat.name)),
  };
}

/** @type {(table: Table, show: Show) => Act} */
function checking(table, show) {
  show.say(table.cue);
  return {
    stage: emptyStage(t("The host is checking the answers"), dots()),
    details: (seat) => handedIn(seat, false),
  };
}

/** @type {(table: Table, jokes: unknown[]) => unknown} */
function heat(table, jokes) {
  const sign = h(".set-up-sign", { key: table.prompt }, promptLines(table.prompt, table.prompt_also));
  return h(".heat", sign, h("ol.jokes", jokes));
}

/** @type {(table: Table, show: Show) => Act} */
function voting(table, show) {
  const { ballot, ballot_numbers: numbers } = table;
  const isCrowds = table.step === "crowd";
  if (table.heats_open > 1 && !isCrowds) return votingApart(show);
  const arrived = ballot.filter((_, at) => isCrowds || show.after(FIRST_ANSWER_AT + ANSWER_EVERY * at));
  const toTheCrowd = table.crowd.has_billed_members
    ? t("Over to the crowd! Tap one, or send its number.")
    : t("Over to the crowd! Tap your favourite.");
  const cue = isCrowds ? toTheCrowd : undefined;
  if (cue) {
    show.sound("crowd");
    show.say(cue);
  } else {
    show.sound(arrived.length ? "flip" : "land", String(arrived.length));
    show.say(table.prompt);
    // In one breath, since the narrator drops whatever it has not begun when more arrives.
    const lines = ballot.map((card, at) => t("{number}. {card}", { number: numbers[at], card }));
    if (arrived.length) show.say(lines.join(". "));
  }
  const jokes = ballot.map((answer, at) =>
    h(
      "li.joke",
      { key: numbers[at] },
      at < arrived.length
        ? h(".speech", answerNumber(numbers[at]), fit("p.joke-words", answer))
        : h(".speech.coming", dots()),
      unknownAuthor(),
    ),
  );
  return { cue, stage: heat(table, jokes), details: voter };
}

/**
 * In a slow room all the heats are voted on at once, so no one ballot is everyone's.
 * @type {(show: Show) => Act}
 */
function votingApart(show) {
  const [headline, where] = [t("Time to vote!"), t("Your ballot is on your phone.")];
  show.sound("land");
  show.say(`${headline} ${where}`);
  return { stage: emptyStage(headline, fit("p.club-note", where)), details: voter };
}

/** @param {Seat} seat */
const voter = (seat) => handedIn(seat, !seat.waiting);

/** @type {(table: Table, show: Show) => Act} */
function result(table, show) {
  const { results, reveal } = table;
  if (!results.length) return noAnswers(show);
  show.lasts(LEAD + EACH * results.length + TAIL);
  const told = results.map((each, place) => ({
    ...each,
    number: reveal.numbers[place],
    cheers: reveal.cheers[place],
    at: LEAD + EACH * (results.length - 1 - place),
  }));
  const [best] = told;
  const isOver = show.after(best.at);
  const latest = told.find(({ at }) => show.after(at));
  if (latest) {
    const isWin = isOver && best.votes > 0;
    show.sound(isWin ? (best.names.length ? "win" : "flop") : "flip", String(latest.number));
    const [names, request] = [authorsOf(latest.names), votesFor(latest.votes)];
    show.say(t("{names}: {request}", { names, request }));
    if (isWin) show.say(best.answer);
  }
  const jokes = [...told]
    .sort((one, other) => one.number - other.number)
    .map(({ answer, names, votes, number, cheers, at }) => {
      const isTold = show.after(at);
      const won = isOver && votes > 0 && votes === best.votes;
      const fromTheCrowd = cheers > 0 && t("{votes} from the crowd", { votes: signed(cheers) });
      const tally = h(".joke-votes", h("b", votesFor(votes)));
      return h(
        "li.joke",
        { key: number, flags: { won, beaten: isOver && !won } },
        won && h(".rays"),
        h(
          ".speech",
          answerNumber(number),
          fit("p.joke-words", answer),
          isTold && [fromTheCrowd && fit("p.crowd-votes", fromTheCrowd), tally],
        ),
        isTold ? byline(table, names) : unknownAuthor(),
      );
    });
  return {
    stage: [heat(table, jokes), isOver && best.votes > 0 && best.names.length > 0 && confetti(table)],
    isInSuspense: !isOver,
    details(seat) {
      const own = told.find(({ names }) => names.includes(seat.name));
      const gain = own && { points: own.votes * reveal.worth, at: own.at + POINTS_AFTER };
      return countingUp(seat, gain, show);
    },
  };
}

/** @type {(show: Show) => Act} */
function noAnswers(show) {
  const [headline, cue] = [t("Tough crowd!"), t("No answers came in.")];
  show.sound("flop");
  show.say(cue);
  return { cue, stage: emptyStage(headline), details: (seat) => handedIn(seat, false) };
}
