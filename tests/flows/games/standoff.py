"""Standoff: a small game that is not built in, for tests of what any game gets."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from partyline import (
    Ask,
    Game,
    Option,
    Options,
    Setting,
    Stage,
    State,
    View,
    Words,
    all_of,
    msg,
)

CARDS = {1: msg("Pebble"), 2: msg("Rock"), 3: msg("Boulder")}


class StandoffOptions(Options):
    rounds: Annotated[int, Setting("number", msg("Rounds"), msg("How many rounds to play."))] = (
        Field(2, ge=1, le=9, strict=True)
    )


class StandoffState(State):
    rounds: int
    points: dict[int, int]
    round: int = 1
    step: str = "pick"
    picks: dict[int, int] = Field(default_factory=dict)


@dataclass(slots=True)
class StandoffView(View):
    round: int
    points: dict[int, int]
    may_pick: bool
    # Empty until the picks are shown.
    scorers: list[int]


class StandoffWords(Words[StandoffView]):
    def ask(self):
        if not self.view.may_pick:
            return None
        options = tuple(Option(number, name) for number, name in CARDS.items())
        return Ask(f"{self.view.round}:{self.view.seat}", msg("Pick a stone:"), options)

    def standings(self):
        return self.score_list(self.view.points)

    def news(self):
        names = [self.party.name(seat) for seat in self.view.scorers]
        return msg("{names} scored.", names=all_of(names)) if names else None


class Standoff(Game[StandoffState, StandoffOptions, StandoffView]):
    name = "standoff"
    title = msg("Standoff")
    blurb = msg("Pick a stone. It scores its number if no one else picks it.")
    head_counts = range(2, 5)
    timer = 30
    state_type = StandoffState
    options_type = StandoffOptions
    words_type = StandoffWords

    @classmethod
    def deal(cls, options, deal, party):
        points = dict.fromkeys(party.present, 0)
        return cls(StandoffState(seed=deal.seed, rounds=options.rounds, points=points), party)

    def stage(self):
        kind = {"pick": "ask", "show": "break", "over": "over"}[self.state.step]
        return Stage(f"{self.round}:{kind}", kind, 3 if kind == "break" else 1, msg("pick a stone"))

    def view(self, seat):
        state = self.state
        may_pick = state.step == "pick" and seat in state.points and seat not in state.picks
        scorers = self._scorers() if state.step == "show" else []
        return StandoffView(seat, state.round, dict(state.points), may_pick, scorers)

    def apply(self, seat, answer):
        self.state.picks[seat] = answer.number
        if not self.owing():
            self.advance()

    def _scorers(self):
        counts = Counter(self.state.picks.values())
        return [seat for seat, pick in self.state.picks.items() if counts[pick] == 1]

    def advance(self):
        state = self.state
        if state.step == "pick":
            for seat in self._scorers():
                state.points[seat] += state.picks[seat]
            state.step = "show"
        elif state.round < state.rounds:
            state.round, state.step, state.picks = state.round + 1, "pick", {}
        else:
            self.finish()

    def finish(self):
        self.state.step = "over"
