"""What must hold of any game between any two inputs."""

import gc
from dataclasses import fields, is_dataclass, replace
from types import FunctionType, ModuleType

from pydantic import BaseModel
from tests.flows.games.reshuffling import reshuffled

from flows.games.apres.cards import Cards
from flows.games.ask import SPECTATOR, Answer
from flows.games.fits import Fits
from flows.games.game import State
from flows.games.party import Pack
from flows.views.public import RoomTable
from tests.flows.games.parties import reloaded
from tests.support.rendering import headlines, spoken

ROOM_FIELDS = {"version", *RoomTable.__annotations__}
# The methods of a game, besides `view`, whose results anyone may be shown.
PUBLIC = ("table", "stage", "scores", "owing", "winners", "short_handed", "round", "turn")
# Compared as they are: single values, and the large, unchanging tables of cards that games share.
_NOT_TAKEN_APART = (type(None), int, float, str, Pack, Fits, Cards)


class Leak(AssertionError):
    pass


def contents(value):
    """A copy of all that a view holds, with what `==` would pass over, such as a dict's order."""
    if isinstance(value, _NOT_TAKEN_APART):
        return value
    if isinstance(value, list | tuple):
        return [contents(each) for each in value]
    if isinstance(value, set | frozenset):
        return frozenset(value)
    if isinstance(value, dict):
        return contents(list(value.items()))
    if isinstance(value, BaseModel) and not isinstance(value, State):
        return contents(vars(value))
    if is_dataclass(value):
        declared = {field.name: getattr(value, field.name) for field in fields(value)}
        return contents([*declared.values(), getattr(value, "__dict__", None)])
    raise Leak(f"A view holds a {type(value).__name__}, which is not plain data")


def leads_to_a_state(start):
    """Whether any chain of references does, other than through a class, a module or a pack."""
    seen, waiting = {}, [start]
    while waiting:
        value = waiting.pop()
        if isinstance(value, State):
            return True
        if id(value) in seen or isinstance(value, type | ModuleType | Pack):
            continue
        seen[id(value)] = value
        if isinstance(value, FunctionType):
            waiting += [value.__closure__, value.__defaults__, value.__kwdefaults__, vars(value)]
        else:
            waiting += gc.get_referents(value)
    return False


def shown_to(game, seat):
    """All that this seat's words and its bot are made from."""
    return contents(game.view(seat)), game.party


def shown_to_all(game):
    found = (getattr(game, name) for name in PUBLIC)
    return [each() if callable(each) else each for each in found]


def every_word(game, seat):
    """All that this seat may be told."""
    words = game.words(seat)
    told = [words.situation(), words.standings(), words.narration(), words.answers_on_show()]
    told += [words.verdict(), words.for_a_newcomer()]
    if seat == SPECTATOR:
        return [*told, words.favourite(), words.poll(), words.judge(), words.right_guess()]
    told += [words.ask(), words.holding(), words.on_table(), words.note(), words.missed()]
    return [*told, words.last_word(), words.in_sight(), words.for_a_phone()]


def remembered(game):
    """What bots carry from one round to the next."""
    return getattr(game.state, "tastes", None)


def different_answers(ask, count, chance):
    if ask.writing:
        return [Answer(text=text) for text in chance.sample(["Socks", "Keys", "A goose"], count)]
    return [Answer(option.number) for option in chance.sample(ask.options, count)]


def check_asks(game):
    asks = {seat: ask for seat in game.party.players if (ask := game.ask(seat))}
    owed = [seat for seat, ask in asks.items() if ask.owed]
    assert sorted(game.owing()) == owed
    if game.stage().kind == "ask" and not game.short_handed():
        assert any(not asks[seat].hold for seat in owed), "the game is waiting for no one"
    for ask in asks.values():
        assert len({option.number for option in ask.options}) == len(ask.options)
        assert bool(ask.options) != bool(ask.writing)
        assert {extra.word for extra in ask.extras} <= game.extra_words
        assert spoken(ask.headline)
        assert all(headlines(ask))
    assert game.ask(SPECTATOR) is None
    for seat in (SPECTATOR, *game.party.players):
        situation, standings, *_ = every_word(game, seat)
        assert situation
        assert standings
    shown = set(game.table())
    assert not ROOM_FIELDS & shown, ROOM_FIELDS & shown
    assert set(game.blank_table()) <= shown
    assert bool(game.winners()) == (game.stage().kind == "over")


def check_secrets(game, chance):
    """Neither the table nor any view depends on what its reader may not know."""
    if shown_to_all(game) != shown_to_all(reshuffled(game, SPECTATOR, chance)):
        raise Leak(f"The table shows a secret at {game.stage().key}")
    for seat in (SPECTATOR, *game.party.players):
        other = reshuffled(game, seat, chance)
        is_same = shown_to(game, seat) == shown_to(other, seat)
        if is_same and (ask := game.ask(seat)) and not ask.hold:
            [answer] = different_answers(ask, 1, chance)
            copy = reloaded(game)
            copy.answer(seat, answer)
            other.answer(seat, answer)
            is_same = remembered(copy) == remembered(other)
        if not is_same:
            who = "A spectator" if seat == SPECTATOR else f"Seat {seat}"
            raise Leak(f"{who} is shown a secret at {game.stage().key}")


def check_choice_is_secret(game, chance):
    """While a stage lasts, no one else can tell which of two options a seat chose.

    Returns whether it applied.
    """
    owing = game.owing()
    if len(owing) < 2:
        return False
    seat = chance.choice(owing)
    ask = game.ask(seat)
    if ask.hold or (len(ask.options) < 2 and not ask.writing):
        return False
    views, onlookers = [], [other for other in (SPECTATOR, *game.party.players) if other != seat]
    for answer in different_answers(ask, 2, chance):
        copy = reloaded(game)
        copy.answer(seat, answer)
        if replace(copy.stage(), cue="") != replace(game.stage(), cue=""):
            return False
        others = [shown_to(copy, other) for other in onlookers]
        views.append((shown_to_all(copy), others))
    assert views[0] == views[1]
    return True
