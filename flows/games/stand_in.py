"""Takes the place of a game that is not installed or has failed, and keeps its state untouched."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Self

from flows.games.ask import Answer, View
from flows.games.game import Game, Stage, State
from flows.games.options import Options
from flows.games.party import Deal, Party
from flows.games.registry import GAMES, MOST_SEATS
from flows.games.words import Words
from flows.wording.message import CardText, Forms, Phrase, Typed, msg, sentences
from flows.wording.refusal import Refusal

_MISSING = msg("This game is no longer installed.")
_FAILED = msg("This game has stopped with a fault.")
_SWITCH = msg("The host can text {command} to choose another.", command=Typed("GAME"))
_TAP_TO_SWITCH = msg("The host can choose another.")


def what_happened(name: str) -> Phrase:
    return _FAILED if name in GAMES else _MISSING


def why_not(name: str) -> Phrase:
    """Why a room cannot play this game."""
    return sentences(what_happened(name), Forms(_SWITCH, _TAP_TO_SWITCH, _TAP_TO_SWITCH))


class _Untouched(State):
    stored: str

    @classmethod
    def load(cls, stored: str) -> Self:
        return cls(seed="", stored=stored)

    def model_dump_json(self, **_: Any) -> str:
        return self.stored


class _Apology(Words[View]):
    def ask(self) -> None:
        return None

    def standings(self) -> Phrase:
        return msg("The scores are kept until the game can go on.")

    def for_a_player(self) -> Phrase:
        return self.standings()


class StandIn(Game[_Untouched, Options, View]):
    head_counts = range(1, MOST_SEATS + 1)
    deals_in_newcomers = True
    has_a_first_player = False
    state_type = _Untouched
    words_type = _Apology
    # Something tried to end the stage, which only the game itself can do.
    is_stuck = False

    @classmethod
    def deal(cls, options: Options, deal: Deal, party: Party) -> Self:
        raise Refusal(cls.blurb)

    @property
    def round(self) -> int:
        return 1

    def stage(self) -> Stage:
        return Stage("", "ask", cue=self.blurb)

    def view(self, seat: int) -> View:
        return View(seat)

    def apply(self, seat: int, answer: Answer) -> None:
        raise Refusal(self.blurb)

    def advance(self) -> None:
        self.is_stuck = True

    def finish(self) -> None:
        self.advance()

    def adjust(self, seat: int, points: int) -> None:
        raise Refusal(self.blurb)

    def scores(self) -> Mapping[int, int]:
        return {}


def stand_in_for(name: str) -> type[StandIn]:
    return _stand_in(name, GAMES.get(name))


@cache
def _stand_in(name: str, game: type[Game[Any, Any, Any]] | None) -> type[StandIn]:
    title = game.title if game else CardText(name.replace("_", " ").title())
    return type("StandIn", (StandIn,), {"name": name, "title": title, "blurb": why_not(name)})
