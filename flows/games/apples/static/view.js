// Apples to Apples: the prompt lands, cards arrive face down, turn over, and one wins.

import { listed, rich, t, tn } from "/static/words.js";
import { avatar } from "/static/tv/avatars.js";
import { flyFrom, h, range, signed } from "/static/tv/dom.js";
import { confetti } from "/static/tv/finale.js";
import { fit } from "/static/tv/fit.js";
import { seatRail } from "/static/tv/seats.js";
import { apple, back, card, place, sizeFor, spread } from "./cards.js";
import { stand, standHeight, verdict } from "./crowd.js";
import { CARD_AT, FIRST_FLIP_AT, FLIP_SECONDS, NAME_AT, SCORE_AT, WINNER_LASTS } from "./timing.js";

export { recap } from "./recap.js";

const FULL = { width: 20, height: 28 };
const BALLOT_WIDTH = 67.5;
const MOST_PIPS = 10;
const GO_SECONDS = 2;

export const scene = (table) => `${table.round} ${table.step}`;

export const poster = () => h(".orchard", h(".green", apple(0)), h(".red", apple(1)));

export function draw(table, show) {
  const steps = { reveal, judge: choosing, vote: choosing, crowd: lastVotes, winner, void: noWinner };
  const { felt, cue, scored = true } = (steps[table.step] ?? playing)(table, show);
  const inForce = table.rules.filter((rule) => rule.variant);
  const resting = inForce.filter((rule) => table.resting?.includes(rule.key));
  const named = inForce.filter((rule) => !resting.includes(rule)).map((rule) => rule.title);
  return {
    cue,
    chips: [
      t("Round {round}", { round: table.round }),
      t("First to {target}", { target: table.target }),
      ...(named.length > 2 ? [tn("{count} variant", "{count} variants", named.length)] : named),
      ...resting.map((rule) => t("{title} (resting)", rule)),
    ],
    body: h(
      ".apples",
      felt,
      stand(table, show, scored),
      seatRail(table, (seat) => details(table, seat, scored)),
    ),
  };
}

const feltHeight = (table) => (table.seats.length > 10 ? 27.6 : 29) - standHeight(table);

function felt(table, ...right) {
  return h(".felt", { key: table.round }, prompts(table), h(".ballot", right));
}

function prompts(table) {
  const { prompt_count: count, prompt_colour: colour, least } = table;
  const size = { ...FULL, height: (feltHeight(table) - (least ? 4.6 : 1) - (count - 1)) / count };
  const cards = range(count).map((at) => {
    const face = table.prompt_cards[at];
    return face ? card(face, colour, size, { judge: table.judge }) : back(colour, size, at);
  });
  return h(".prompts", least && h("p.least", t("Least like")), cards);
}

function announcePrompt(table, show) {
  if (!table.prompt.length) return;
  const cards = listed(table.prompt);
  show.say(table.least ? t("Least like {cards}", { cards }) : cards);
}

function playing(table, show) {
  const played = table.face_down;
  const count = Math.max(1, played + table.seats.filter((seat) => seat.waiting).length);
  const temperament = table.temperament && fit("p.temperament", table.temperament);
  const height = feltHeight(table) - (temperament ? 11 : 8);
  const size = sizeFor(count, BALLOT_WIDTH - 6, height, 0.72);
  const cards = range(count).map((at) =>
    at < played ? back(table.ballot_colour, size, at) : place(size),
  );
  show.sound(played ? "tap" : "land", played);
  announcePrompt(table, show);
  const caption = table.judge
    ? rich("{judge} is judging", { judge: h("b", table.judge) })
    : table.absent_judge
      ? t("{judge} is sitting out, so everyone votes", { judge: table.absent_judge })
      : t("Everyone votes");
  const race = {
    quick_pick: t("Last card in is out!"),
    quick_pick_four: t("First four cards count!"),
  }[table.race];
  const isStarting = race && table.step === "play" && !show.after(GO_SECONDS);
  const signal = table.step === "dealing" ? t("Ready…") : isStarting && t("Go!");
  if (signal) show.say(signal);
  const words = signal ? h("b", signal) : [caption, race && ` · ${race}`];
  return {
    felt: felt(table, fit("h2.caption", words), temperament, spread(size, cards)),
  };
}

function ballot(table, shown = Infinity, flagsOf = () => ({})) {
  // What the crowd's stand takes in height, the cards may make up in width.
  const widest = standHeight(table) ? 2.5 : undefined;
  const size = sizeFor(table.ballot.length, BALLOT_WIDTH, feltHeight(table), widest);
  const cards = table.ballot_cards.map((face, at) => {
    if (at >= shown) return back(table.ballot_colour, size, at);
    const marks = {
      number: at + 1,
      judge: table.judge,
      votes: table.result?.votes[at],
      flags: flagsOf(at),
    };
    return card(face, table.ballot_colour, size, marks);
  });
  return spread(size, cards);
}

function reveal(table, show) {
  const count = table.ballot.length;
  show.lasts(1 + FLIP_SECONDS * count);
  const shown = range(count).filter((at) => show.after(FIRST_FLIP_AT + FLIP_SECONDS * at)).length;
  const face = table.ballot_cards[shown - 1];
  if (face) {
    show.sound("flip", shown);
    show.say(t("{number}. {card}", { number: shown, card: face.name }));
  } else announcePrompt(table, show);
  const judge = table.seats.find((seat) => seat.waiting && !seat.bot)?.name;
  const cue = [
    table.deck_card ? t("{cue} One came from the deck.", { cue: table.cue }) : table.cue,
    judge && t("{judge} may pick at any time.", { judge }),
  ];
  const cards = ballot(table, shown, (at) => ({ newest: at === shown - 1 }));
  return { cue: cue.filter(Boolean).join(" "), felt: felt(table, cards) };
}

function choosing(table, show) {
  const why = table.no_pick;
  const cue = why && t("{reason} The players vote. {cue}", { reason: why, cue: table.cue });
  show.say(cue ?? table.cue);
  return { cue, felt: felt(table, ballot(table)) };
}

function lastVotes(table, show) {
  const cue = table.crowd.has_billed_members
    ? t("Over to the crowd! Tap one, or send its number.")
    : t("Over to the crowd! Tap your favourite.");
  show.sound("crowd");
  show.say(cue);
  return { cue, felt: felt(table, ballot(table)) };
}

function noWinner(table, show) {
  show.sound("flop");
  show.say(table.cue);
  return {
    felt: felt(
      table,
      table.ballot.length ? ballot(table) : fit("h2.headline.no-cards", t("Too few cards!")),
    ),
  };
}

function winner(table, show) {
  const { number, winner: name, points, votes, reason } = table.result;
  const face = table.ballot_cards[number - 1];
  show.lasts(WINNER_LASTS);
  const cue = t("And the winner is…");
  if (!show.after(CARD_AT)) {
    show.sound("roll");
    return {
      cue,
      scored: false,
      felt: felt(
        table,
        ballot(table, Infinity, () => ({ trembling: true })),
      ),
    };
  }
  const named = show.after(NAME_AT);
  const scored = show.after(SCORE_AT);
  show.sound(name ? "win" : "flop");
  show.say(face.name);
  if (named) show.say(table.cue);
  if (scored && name) show.sound("point");
  const size = { ...FULL, height: feltHeight(table) - 1 };
  const champion = name
    ? [avatar(table, name), fit("h2.headline", name), h("b.prize", signed(points)), confetti(table)]
    : [h(".red", apple(2)), fit("h2.headline", t("The deck!"))];
  const said = reason && h(".reason", avatar(table, table.judge), fit("p", h("b", table.judge), " ", reason));
  const crowning = h(
    ".felt.crowning",
    { flags: { low: standHeight(table) } },
    h(".rays"),
    prompts(table),
    card(face, table.ballot_colour, size, { number, judge: table.judge, votes: votes[number - 1] }),
    verdict(table, show),
    h(".champion", { flags: { reasoned: reason } }, named && champion, named && said),
  );
  return { cue: named ? table.cue : cue, scored, felt: crowning };
}

function details(table, seat, scored) {
  const { result } = table;
  const won = result?.winner === seat.name;
  const change = won ? result.points : result?.lost_bets.includes(seat.name) ? -1 : 0;
  const score = scored ? seat.score : seat.score - change;
  const isJudge = seat.name === table.judge;
  const standing = {
    in: { kind: "in", text: t("In") },
    next: { kind: "next", text: t("Up next") },
    missed: { kind: "missed", text: t("Missed") },
    slow: { kind: "missed", text: t("Too slow") },
  }[table.standing?.[seat.name]];
  const tags = [
    isJudge && { kind: "judge", text: t("Judge") },
    table.bets.includes(seat.name) && { kind: "bet", text: t("Bet") },
    standing,
  ];
  const mount = (pip) =>
    won && flyFrom(pip, document.querySelector(".prompts .card"), { duration: 700, lift: 6 });
  const pips = range(table.target).map((at) =>
    at < score ? h("i.won", { key: at, mount }) : h("i", { key: at }),
  );
  const hasRoom = table.target <= MOST_PIPS && table.seats.length <= 6;
  return {
    score,
    lit: scored && won,
    tags:
      scored && change
        ? [{ kind: change > 0 ? "gain" : "loss", text: signed(change) }]
        : tags.filter(Boolean).slice(0, table.seats.length > 10 ? 1 : 2),
    extra: hasRoom && h(`.pips.${table.prompt_colour}`, pips),
  };
}
