"""Medley: a game with no views of its own, which has one round for each kind of Ask."""

from dataclasses import dataclass, replace
from typing import ClassVar

import partyline as pl
from partyline import Ask, Option, msg

KINDS = ("described", "many", "extras", "order", "blank", "writing", "hold", "poll")
FRUIT = (
    Option(1, "Fig", "Soft and sweet, and gone by the end of September."),
    Option(2, "Lime", "Sharp."),
    Option(3, "<b>Plum</b>"),
)
EXTRAS = (pl.Extra("BET", msg("Bet on it"), True), pl.Extra("SWAP", msg("Swap"), False))
QUESTION = msg("Which is best?")


class State(pl.State):
    round: int = 1
    step: str = "ask"
    answers: dict[int, pl.Answer] = {}  # noqa: RUF012
    points: dict[int, int]


@dataclass
class View(pl.View):
    kind: str
    step: str
    chosen: pl.Answer | None
    shown: dict[int, pl.Answer]
    points: dict[int, int]


class Words(pl.Words[View]):
    def ask(self):
        view = self.view
        if view.step != "ask" or view.seat not in view.points:
            return None
        ask = Ask(view.kind, QUESTION, FRUIT, owed=view.chosen is None, chosen=view.chosen)
        fields = {
            "many": {"options": tuple(Option(n, f"Card {n}") for n in range(1, 25))},
            "extras": {"extras": EXTRAS},
            "order": {"orderable": ("Soup", "Fish", "Cake"), "options": (Option(21, "No dinner"),)},
            "blank": {"blank": "red"},
            "writing": {"options": (), "writing": pl.Writing(30)},
            "hold": {"hold": msg("Wait for the bell.")},
        }
        return replace(ask, **fields.get(view.kind, {}))

    def poll(self):
        is_open = self.view.kind == "poll" and self.view.step != "show"
        return Ask("poll", QUESTION, FRUIT) if is_open else None

    def on_table(self):
        heading = QUESTION if self.view.kind == "described" else msg("The fruit bowl")
        return pl.stacked(heading, msg("It is nearly empty.")) if self.view.step == "ask" else None

    def news(self):
        lines = [
            " ".join(
                map(str, filter(None, (self.party.name(seat), a.number, a.word, *a.order, a.text)))
            )
            for seat, a in sorted(self.view.shown.items())
        ]
        return pl.stacked(msg("The answers"), *lines) if self.view.step == "show" else None

    def standings(self):
        return self.score_list(self.view.points)


class Medley(pl.Game[State, pl.Options, View]):
    name, title, blurb = "medley", msg("Medley"), msg("Answer in every way.")
    head_counts = range(2, 21)
    has_polls = True
    extra_words = frozenset(extra.word for extra in EXTRAS)
    guest_cards: ClassVar = {
        "red": pl.GuestCardKind(msg("Add a fruit"), msg("Fruit"), msg("Kiwi"), msg("Added."), 20)
    }
    state_type, words_type = State, Words

    @classmethod
    def deal(cls, options, deal, party):
        return cls(State(seed=deal.seed, points=dict.fromkeys(party.present, 0)), party)

    def stage(self):
        kind = {"show": "break"}.get(self.state.step, self.state.step)
        return pl.Stage(f"{self.round} {kind}", kind, 5 if kind == "break" else 1, msg("answer"))

    def view(self, seat):
        state = self.state
        shown = dict(state.answers) if state.step == "show" else {}
        kind = KINDS[state.round - 1]
        return View(seat, kind, state.step, state.answers.get(seat), shown, dict(state.points))

    def apply(self, seat, answer):
        self.state.answers[seat] = answer
        if not self.owing():
            self.advance()

    def advance(self):
        state = self.state
        if state.step == "ask":
            state.step = "show"
            for seat in state.answers:
                state.points[seat] += 1
        elif state.round < len(KINDS):
            state.round, state.step, state.answers = state.round + 1, "ask", {}
        else:
            self.finish()

    def finish(self):
        self.state.step = "over"


class Brittle(Medley):
    """It raises when a stage is ended."""

    name, title = "brittle", msg("Brittle")

    def advance(self):
        raise KeyError("boom")
