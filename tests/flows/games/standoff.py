"""Standoff: the smallest whole game. docs/architecture.md uses it to show how one is added."""

from collections import Counter
from random import Random

from pydantic import Field

from flows.games.ask import Answer, Ask, Line, Option, listed
from flows.games.game import Game, Stage, State
from flows.games.options import Options, Setting

CARDS = {1: "Pebble", 2: "Rock", 3: "Boulder"}


class StandoffOptions(Options):
    rounds: int = Field(2, ge=1, le=9, strict=True)

    settings = (Setting("rounds", "number", "Rounds", "How many rounds to play."),)


class StandoffState(State):
    seed: str
    rounds: int
    points: dict[int, int]
    round: int = 1
    step: str = "pick"
    picks: dict[int, int] = Field(default_factory=dict)


class Standoff(Game[StandoffState, StandoffOptions]):
    name = "standoff"
    title = "Standoff"
    blurb = "Pick a stone. It scores its number if no one else picks it."
    head_counts = range(2, 5)
    timer = 30
    state_type = StandoffState
    options_type = StandoffOptions

    @classmethod
    def deal(cls, options, deal, party):
        points = dict.fromkeys(party.present, 0)
        return cls(StandoffState(seed=deal.seed, rounds=options.rounds, points=points), party)

    @classmethod
    def rules(cls, options, house_values, topic=""):
        return [] if topic else [Line(cls.blurb)]

    @property
    def round(self):
        return self.state.round

    def stage(self):
        kind = {"pick": "ask", "show": "break", "over": "over"}[self.state.step]
        return Stage(f"{self.round}:{kind}", kind, 3 if kind == "break" else 1, "pick a stone")

    def ask(self, seat):
        state = self.state
        if state.step != "pick" or seat not in state.points or seat in state.picks:
            return None
        options = tuple(Option(number, name) for number, name in CARDS.items())
        return Ask(f"{self.round}:{seat}", ("Pick a stone:",), "Pick a stone.", options)

    def answer(self, seat, answer):
        self.state.picks[seat] = answer.number
        if not self.owing():
            self.advance()
        return Line(f"You picked {CARDS[answer.number]}.")

    def bot(self, seat):
        return Answer(Random(f"{self.state.seed}:{self.round}:{seat}").choice(list(CARDS)))

    def advance(self):
        state = self.state
        if state.step == "pick":
            counts = Counter(state.picks.values())
            alone = [seat for seat, pick in state.picks.items() if counts[pick] == 1]
            for seat in alone:
                state.points[seat] += state.picks[seat]
            names = listed([self.party.name(seat) for seat in alone]) or "No one"
            self.party.narration.append(f"{names} scored.")
            state.step = "show"
        elif state.round < state.rounds:
            state.round, state.step, state.picks = state.round + 1, "pick", {}
        else:
            self.finish()

    def finish(self):
        self.state.step = "over"

    def adjust(self, seat, points):
        self.state.points[seat] += points

    def scores(self):
        return self.state.points

    def winners(self):
        points = self.state.points
        is_over = self.state.step == "over"
        return [seat for seat in points if is_over and points[seat] == max(points.values())]

    def idle(self, seat):
        return Line("Waiting for the others.")

    def table(self):
        return {"rounds": self.state.rounds}

    def places(self):
        return {"table": list(CARDS.values())}
