"""Apples to Apples, as the protocol sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Self

from flows.games.apples import bots, cards, judging, play, reports, secrets
from flows.games.apples.match import Match
from flows.games.apples.options import BET, SWAP, ApplesOptions
from flows.games.apples.piles import Pile
from flows.games.apples.rules import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    in_force,
    resolve,
    target_for,
    topics,
)
from flows.games.apples.state import ApplesState, Correction, Seat
from flows.games.apples.table import table
from flows.games.apples.view import ApplesView, view
from flows.games.apples.words import ApplesWords
from partyline import (
    SPECTATOR,
    Answer,
    Ask,
    Colour,
    Deal,
    Forms,
    Game,
    GuestCardKind,
    Party,
    Refusal,
    Reveal,
    RevealedAnswer,
    Rule,
    Stage,
    all_of,
    msg,
)

READY_SECONDS = 3
LAST_CALL_SECONDS = 8
LONGEST_REVEAL_SECONDS = 15
BREAK_SECONDS = 7
# When the TV has shown the new score, by its timing.js, allowing for the table to reach it.
TOLD_BY_SECONDS = 4.2

# Each is for a text, a call and a browser.
_PLAY = Forms(msg("text a card's number"), msg("key in a card's number"), msg("tap a card"))
_RACE = Forms(
    msg("text a card's number, fast"), msg("key in a card's number, fast"), msg("tap a card, fast")
)
_JUDGE = Forms(
    msg("text the winner's number"), msg("key in the winner's number"), msg("tap the winner")
)
_VOTE = Forms(
    msg("text a number to vote"), msg("key in a number to vote"), msg("tap a card to vote")
)


class Apples(Game[ApplesState, ApplesOptions, ApplesView]):
    name = "apples"
    deals_cards = True
    title = msg("Apples to Apples")
    blurb = msg("Play the card that best fits the word, and win over the judge.")
    suits = msg("For 3 to 20 who like to laugh and argue. 20 to 40 minutes.")
    head_counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    timer = 90
    uses_decks = True
    guest_cards: ClassVar[Mapping[Colour, GuestCardKind]] = {
        "red": GuestCardKind(
            msg("Write a red card"),
            msg("A person, a place or a thing"),
            msg("Aunt Jo's Chili"),
            msg("Added the red card {card}. You can add {left} more."),
        ),
        "green": GuestCardKind(
            msg("Write a green card"),
            msg("A word that describes"),
            msg("Crunchy"),
            msg("Added the green card {card}. You can add {left} more."),
        ),
    }
    deals_in_newcomers = True
    has_polls = True
    target_option = "target"
    slows_with_size = True
    extra_words = frozenset({BET, SWAP})
    state_type = ApplesState
    options_type = ApplesOptions
    words_type = ApplesWords

    @property
    def _match(self) -> Match:
        return Match(self.state, self.party)

    @classmethod
    def deal(cls, options: ApplesOptions, deal: Deal, party: Party) -> Self:
        heads = len(party.present)
        state = ApplesState(
            seed=deal.seed,
            switches=options.switches,
            target=target_for(options, heads),
            pack=deal.pack,
            guest_pack=deal.guest_pack,
            piles={
                "red": Pile.shuffled(f"{deal.seed}:red"),
                "green": Pile.shuffled(f"{deal.seed}:green"),
            },
        )
        match = Match(state, party)
        match.rules.check_head_count(heads)
        _check_decks(match, heads)
        unseen = None
        if isinstance(deal.previous, ApplesState):
            unseen = cards.carry_on(state, deal.previous)
        cards.stack_guest_cards(match, unseen)
        cards.deal_first_hands(match, deal.first)
        play.start_round(match, None if match.rules.vote else deal.first)
        return cls(state, party)

    @classmethod
    def rules(cls, options: ApplesOptions, house_values: Mapping[str, Any]) -> list[Rule]:
        return in_force(options)

    @classmethod
    def topics(cls, options: ApplesOptions, house_values: Mapping[str, Any]) -> list[Rule]:
        return list(topics(options).values())

    @classmethod
    def check_head_count(cls, options: ApplesOptions, heads: int) -> None:
        resolve(options.switches).check_head_count(heads)

    @classmethod
    def wants_a_crowd(cls, options: ApplesOptions) -> bool:
        return "crowd_judges" in options.house_rules

    @classmethod
    def blank_table(cls) -> dict[str, Any]:
        return {"judge": None, "target": None, "prompt": [], "ballot": [], "last_winner": None}

    @property
    def round(self) -> int:
        return self.state.round.number

    def stage(self) -> Stage:
        match, now = self._match, self.state.round
        key = f"{now.number}:{now.step}"
        match now.step:
            case "dealing":
                cue = msg("Hands are on their way. Get ready!")
                return Stage(key, "sending", READY_SECONDS, cue)
            case "play" if now.race:
                go = reports.go(self.view(SPECTATOR)) if match.is_staged else None
                return Stage(key, "ask", 1, _RACE, go)
            case "play":
                return Stage(key, "ask", 1, _PLAY)
            case "last_call":
                cue = msg("Last chance to play a second card!")
                return Stage(key, "fixed", LAST_CALL_SECONDS, cue)
            case "reveal":
                seconds = min(LONGEST_REVEAL_SECONDS, 1 + 2.5 * len(now.ballot))
                return Stage(key, "show", seconds, msg("The cards are in."))
            case "judge":
                return Stage(key, "ask", 2, _JUDGE)
            case "vote":
                return Stage(key, "ask", 1, _VOTE)
            case "crowd":
                length = 1.5 if match.rules.crowd_judges else 1
                return Stage(key, "crowd", length, msg("The crowd is voting."))
            case "winner" | "void":
                prize = reports.prize(self.view(SPECTATOR), self.party)
                told_by = None if self.state.winners else TOLD_BY_SECONDS
                return Stage(key, "break", BREAK_SECONDS, prize, told_by=told_by)
            case "over":
                return Stage(key, "over")

    def view(self, seat: int) -> ApplesView:
        return view(self._match, seat)

    def owing(self) -> list[int]:
        return [seat for seat in self._match.owing() if seat not in self.party.answered]

    def apply(self, seat: int, answer: Answer) -> None:
        match, now = self._match, self.state.round
        if match.in_play:
            play.play(match, seat, answer)
        elif answer.number is not None and now.step == "reveal" and seat == match.picker:
            now.held = (answer.number, seat)
        elif answer.number is not None and now.step == "judge":
            judging.decide(match, answer.number, seat)
        elif answer.number is not None and now.step == "vote":
            now.votes[seat] = answer.number
        else:
            raise Refusal(msg("There's nothing for you to choose right now."))
        self.reseat()

    @staticmethod
    def choose(ask: Ask, view: ApplesView, chance: Random) -> Answer:
        return bots.choose(ask, view, chance)

    @staticmethod
    def carelessness(view: ApplesView) -> float:
        # A judge who picked at random would be no easier to play to.
        return 0.6 if view.playing else 0

    def advance(self) -> None:
        match, now = self._match, self.state.round
        if match.short_handed:
            return
        match now.step:
            case "dealing":
                play.start_race(match)
            case "play" | "last_call":
                self._play_held_bots()
                play.close(match, shut_out=[])
            case "reveal":
                judging.open_ballot(match)
            case "judge":
                judging.call_vote(match)
            case "vote":
                judging.count_votes(match)
            case "crowd":
                judging.hear_the_crowd(match, {})
            case "winner" | "void" if self.state.winners:
                now.step = "over"
            case "winner" | "void":
                play.start_round(match, play.next_judge(match))
        self.reseat()

    def _play_held_bots(self) -> None:
        """Play the bots that were holding back in a race for a person, whose time has run out."""
        match, now = self._match, self.state.round
        for seat in match.yet_to_play():
            full = now.race == "quick_pick_four" and len(now.plays) >= play.RACE_CARDS
            if now.race and match.is_bot(seat) and not full:
                play.play(match, seat, self.bot(seat))

    def reseat(self) -> None:
        """Move on if no one present is awaited. A short-handed table waits for its players."""
        match, now = self._match, self.state.round
        if match.short_handed:
            return
        if now.step in ("play", "last_call"):
            play.close_if_done(match)
        if now.step == "judge" and not match.owing():
            judging.call_vote(match)
        if now.step == "vote" and not match.owing():
            judging.count_votes(match)

    def short_handed(self) -> bool:
        return self._match.short_handed

    def finish(self) -> None:
        if held := self.state.round.held:
            judging.settle(self._match, *held)
        self.state.winners = judging.leaders(self._match)
        self.state.round.step = "over"

    def lower_target(self, target: int) -> None:
        """If someone has that many already, the round in play is the last."""
        if target > self.state.target:
            between = msg("Give a whole number from {least} to {most}.")
            raise Refusal(between.given(least=1, most=self.state.target))
        self.state.target = target
        if self.state.round.outcome is not None:
            judging.check_target(self._match)

    def adjust(self, seat: int, points: int) -> None:
        now = self.state.round
        self.state.seats.setdefault(seat, Seat()).credit += points
        self.state.corrections.append(Correction(now.number, seat, points))
        if now.step == "over":
            self.finish()
        elif now.outcome is not None:
            judging.check_target(self._match)

    def scores(self) -> Mapping[int, int]:
        return self._match.scores()

    def winners(self) -> Sequence[int]:
        return list(self.state.winners) if self.state.round.step == "over" else []

    def hear_the_crowd(self, tally: Mapping[int, int]) -> None:
        judging.hear_the_crowd(self._match, tally)
        self.reseat()

    def revealed(self) -> list[Reveal]:
        now = self.state.round
        if now.outcome is None:
            return []
        public, won = self.view(SPECTATOR), msg("the winner")
        answers: list[RevealedAnswer] = []
        for number, card in public.ballot.items():
            seat = now.ballot[number - 1].seat
            seats = () if seat is None else (seat,)
            if number == now.pick:
                answers.insert(0, RevealedAnswer(card.called, seats, won, True))
            else:
                # Only a daily room is told whose the losing cards were.
                answers.append(RevealedAnswer(card.called, seats if self.party.is_daily else None))
        news = "" if now.pick else reports.prize(public, self.party)
        return [Reveal(now.number, reports.prompt(public), tuple(answers), news)]

    def table(self) -> dict[str, Any]:
        return dict(table(self._match, self.view(SPECTATOR)))

    def reshuffle(self, seat: int, chance: Random) -> None:
        secrets.reshuffle(self._match, seat, chance)

    def places(self) -> Mapping[str, Sequence[str]]:
        return cards.places(self._match)


def _check_decks(match: Match, heads: int) -> None:
    wants = {
        "red": msg("{needed} red cards (the decks have {total})"),
        "green": msg("{needed} green cards (the decks have {total})"),
    }
    short = [
        wants[colour].given(needed=needed, total=cards.total(match, colour))
        for colour, needed in match.rules.cards_needed(heads, match.state.target).items()
        if cards.total(match, colour) < needed
    ]
    if short:
        needs = msg("A game to {target} for {heads} players needs {cards}. Add a deck.")
        raise Refusal(needs.given(target=match.state.target, heads=heads, cards=all_of(short)))
