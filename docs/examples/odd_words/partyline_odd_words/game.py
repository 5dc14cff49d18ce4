"""Odd Words: invent a meaning for a real word, and then find the true one among the bluffs."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from random import Random
from typing import Annotated, Self

import partyline as pl
from partyline import msg

CONTENT = pl.Content("partyline_odd_words")
LONGEST, FEWEST_CHOICES = 50, 4


def plain(text: str) -> str:
    """Every meaning is shown in one style, so that none stands out."""
    return text.lower().strip(' .,;!¡?¿…"“”')


class Options(pl.Options):
    rounds: Annotated[
        int, pl.Setting("number", msg("Rounds"), msg("How many words."), least=1, most=20)
    ] = 5


class State(pl.WritingState):
    word: pl.Prompt = pl.Prompt("")
    truth: str = ""
    decoys: list[str] = []  # For bots, and to fill a short ballot.
    ballot: dict[int, str] = {}  # By number. `bluffs` and `votes` are by seat.
    bluffs: dict[int, str] = {}
    votes: dict[int, str] = {}
    removed: int = 0

    def remove(self, meaning: str) -> None:
        """Whoever voted for it votes again. The other meanings keep their numbers."""
        self.ballot = {n: text for n, text in self.ballot.items() if text != meaning}
        self.bluffs = {seat: text for seat, text in self.bluffs.items() if text != meaning}
        self.votes = {seat: text for seat, text in self.votes.items() if text != meaning}
        self.removed += 1

    def keep_answers_of(self, seats: Container[int]) -> None:
        super().keep_answers_of(seats)
        kept = {seat: text for seat, text in self.bluffs.items() if seat in seats}
        for meaning in set(self.bluffs.values()) - {self.truth, *kept.values()}:
            self.remove(meaning)
        self.bluffs = kept
        self.votes = {seat: text for seat, text in self.votes.items() if seat in seats}


@dataclass
class Result:
    truth: str
    bluffs: dict[int, str]
    votes: dict[int, str]


@dataclass
class View(pl.WritingView):
    word: str
    decoy: str
    ballot: dict[int, str]
    removed: int
    own: str | None
    may_vote: bool
    result: Result | None


class Words(pl.WritingWords[View]):
    def ask(self) -> pl.Ask | None:
        view = self.view
        if view.may_write:
            prompt = msg(
                'Round {n} of {rounds}. Make up a meaning for "{word}" that will fool the others.',
                n=view.round,
                rounds=view.rounds,
                word=view.word,
            )
            return self.ask_to_write(prompt, pl.Writing(LONGEST, view.decoy, follows_a_vote=True))
        choices = [pl.Option(n, pl.as_written(t)) for n, t in view.ballot.items() if t != view.own]
        if view.may_vote and choices:
            change = self.STRUCK if view.was_struck else msg("An answer was removed.")
            headline = pl.sentences(view.removed > 0 and change, self.question())
            own = {n: msg("That one is yours.") for n, t in view.ballot.items() if t == view.own}
            return pl.Ask(f"vote {view.round}.{view.removed}", headline, tuple(choices), barred=own)
        return None

    def question(self) -> pl.Phrase:
        return msg('What does "{word}" really mean?', word=self.view.word)

    def receipt(self, answer: pl.Answer) -> pl.Phrase:
        if answer.number:
            return msg("You voted for {n}.", n=answer.number)
        return super().receipt(answer)

    def on_table(self) -> pl.Phrase | None:
        view = self.view
        if view.step == "write" and not view.may_write:
            return msg('Make up a meaning for "{word}".', word=view.word)
        if view.step == "vote" and not view.may_vote:
            lines = [msg("{n} {text}", n=n, text=pl.as_written(t)) for n, t in view.ballot.items()]
            return pl.stacked(self.question(), *lines)
        return None

    def news(self) -> pl.Phrase | None:
        result = self.view.result
        if result is None:
            return None
        truth = pl.as_written(result.truth)
        knew, found = self.who(result.bluffs, result.truth), self.who(result.votes, result.truth)
        return pl.stacked(
            msg('"{word}" really means "{truth}".', word=self.view.word, truth=truth),
            bool(knew) and msg("+2 for writing it: {names}.", names=pl.all_of(knew)),
            bool(found) and msg("+2 for finding it: {names}.", names=pl.all_of(found)),
            not (knew or found) and msg("No one found it!"),
            *(self.unmask(result, t) for t in self.view.ballot.values() if t != result.truth),
        )

    def unmask(self, result: Result, bluff: str) -> pl.Phrase | None:
        authors, fooled = self.who(result.bluffs, bluff), self.who(result.votes, bluff)
        text, by, names = pl.as_written(bluff), pl.all_of(authors), pl.all_of(fooled)
        if authors and fooled:
            return msg('"{text}" ({by}) fooled {names}.', text=text, by=by, names=names)
        if authors:
            return msg('"{text}" ({by}) fooled no one.', text=text, by=by)
        return msg('My own "{text}" fooled {names}.', text=text, names=names) if fooled else None

    def who(self, by_seat: Mapping[int, str], meaning: str) -> list[str]:
        return self.party.names(seat for seat, text in by_seat.items() if text == meaning)

    def answers_on_show(self) -> Mapping[int, pl.Phrase]:
        """Until the result the truth is among them, or the host could tell it from the rest."""
        truth = self.view.result and self.view.result.truth
        return {n: pl.as_written(text) for n, text in self.view.ballot.items() if text != truth}


class OddWordsGame(pl.WritingGame[State, Options, View]):
    name, title = "odd_words", msg("Odd Words")
    blurb = msg("Make up a meaning for an odd word, and then spot the true one.")
    suits = msg("For 3 to 10 who can keep a straight face. About 10 minutes.")
    head_counts = range(3, 11)
    state_type, options_type, words_type = State, Options, Words

    @classmethod
    def deal(cls, options: Options, deal: pl.Deal, party: pl.Party) -> Self:
        deck = pl.PromptDeck.of(deal, party)
        game = cls(State(seed=deal.seed, rounds=options.rounds, deck=deck), party)
        game.prepare_to_group()
        game.next_round()
        return game

    @classmethod
    def rules(cls, options: Options, house_values: Mapping[str, object]) -> list[pl.Rule]:
        scoring = msg("The truth scores 2, and each player that you fool scores you 1.")
        return [pl.Rule(cls.blurb), pl.Rule(scoring)]

    def start_round(self) -> None:
        state = self.state
        state.word = state.deck.draw(CONTENT, self.party, state.chance(f"word {state.round}"))
        # One language for all: a truth in the reader's own would stand out among the bluffs.
        meanings = CONTENT.answers_in(state.word, self.party.language)
        state.truth, *state.decoys = map(plain, meanings)
        state.ballot, state.bluffs, state.votes, state.removed = {}, {}, {}, 0

    def reveal(self, written: Mapping[int, pl.Written]) -> None:
        state = self.state
        listed = dict(zip(CONTENT.answers(state.word), [state.truth, *state.decoys], strict=True))
        for group in self.grouped(written, CONTENT, state.word):
            meaning = listed[group.label] if group.is_listed else plain(group.label)
            state.bluffs |= dict.fromkeys(group.seats, meaning)
        meanings = {state.truth, *state.bluffs.values()}
        for decoy in state.decoys:
            if len(meanings) < FEWEST_CHOICES:
                meanings.add(decoy)
        shuffled = state.chance(f"ballot {state.round}").sample(sorted(meanings), len(meanings))
        state.ballot, state.step = dict(enumerate(shuffled, 1)), "vote"

    def own_stage(self) -> pl.Stage:
        if self.state.step == "vote":
            key = f"vote {self.round}.{self.state.removed}"  # A new key restarts the clock.
            return pl.Stage(key, "ask", cue=msg("vote for the true meaning"))
        return pl.Stage(f"result {self.round}", "break", 12)

    def apply_own(self, seat: int, answer: pl.Answer) -> None:
        assert answer.number
        self.state.votes[seat] = self.state.ballot[answer.number]

    def end_own_step(self) -> None:
        state = self.state
        if state.step == "result":
            self.next_round()
            return
        # Whoever wrote the truth had only bluffs to choose from, so that vote does not count.
        knew = [seat for seat, text in state.bluffs.items() if text == state.truth]
        state.votes = {seat: text for seat, text in state.votes.items() if seat not in knew}
        votes = list(state.votes.values())
        for seat in state.points:
            bluff = state.bluffs.get(seat, "")
            if state.truth in (bluff, state.votes.get(seat)):
                state.points[seat] += 2
            if bluff != state.truth:
                state.points[seat] += votes.count(bluff)
        state.step = "result"

    def strike(self, seat: int, number: int) -> None:
        state = self.state
        meaning = state.ballot[number]
        state.struck += [author for author, text in state.bluffs.items() if text == meaning]
        state.remove(meaning)

    def view(self, seat: int) -> View:
        state = self.state
        is_asked = state.step == "vote" and seat in state.points and seat in self.party.present
        result = Result(state.truth, dict(state.bluffs), dict(state.votes))
        return View(
            **self.writing_view(seat),
            word=state.word.text,
            decoy=state.decoys[seat % len(state.decoys)] if self.may_write(seat) else "",
            ballot=dict(state.ballot),
            removed=state.removed,
            own=state.bluffs.get(seat),
            may_vote=is_asked and seat not in state.votes,
            result=result if state.step == "result" else None,
        )

    def secrets(self, seat: int) -> list[str]:
        """Until the ballot, no one may be told the true meaning at all."""
        return [self.state.truth] if self.state.step in ("write", "review") else []

    def reshuffle(self, seat: int, chance: Random) -> None:
        """Until the result, any meaning could be the true one, or anyone else's bluff or vote."""
        super().reshuffle(seat, chance)
        state = self.state
        if state.step != "result":
            meanings = list(state.ballot.values()) or state.decoys
            state.truth = chance.choice(meanings)
            for by_seat in state.bluffs, state.votes:
                by_seat.update({s: chance.choice(meanings) for s in by_seat if s != seat})
