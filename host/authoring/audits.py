"""What must hold of any game between any two inputs."""

import gc
from dataclasses import fields, is_dataclass, replace
from random import Random
from types import FunctionType, ModuleType
from typing import Any

from pydantic import BaseModel

from flows.channels.voice import SpeechWriter
from flows.games.ask import SPECTATOR, Answer, Ask
from flows.games.fits import Fits
from flows.games.game import AnyGame, State
from flows.games.party import Pack
from flows.games.writing.game import WritingGame
from flows.views.public import RoomTable
from flows.wording.language import ENGLISH
from flows.wording.names import fold
from flows.wording.refusal import Refusal
from flows.wording.writer import in_english
from host.authoring.parties import reloaded

ENDS = "random play ends"
RUNS = "it raises no exception"
SURVIVES = "state survives JSON"
REPEATS = "the same seed gives the same game"
SECRET = "secrets stay secret"
SOUND = "each Ask, stage and table is sound"
CONSERVED = "no card is lost or doubled"
ERASES = "struck and forgotten answers are gone"
PLAYS = "it plays by text, WhatsApp, call and browser"
TRANSLATED = "its content and translations are well formed"
RULES = (ENDS, RUNS, SURVIVES, REPEATS, SECRET, SOUND, CONSERVED, ERASES, TRANSLATED, PLAYS)

ROOM_FIELDS = {"version", *RoomTable.__annotations__}
# The methods of a game, besides `view`, whose results anyone may be shown.
PUBLIC = (
    "table",
    "stage",
    "scores",
    "owing",
    "winners",
    "short_handed",
    "round",
    "turn",
    "revealed",
)
# Compared as they are: single values, and the large, unchanging tables of cards that games share.
_NOT_TAKEN_APART = (type(None), int, float, str, Pack, Fits)
_spoken = SpeechWriter(ENGLISH)


class Broken(AssertionError):
    """A game has broken one of the rules above."""

    def __init__(self, rule: str, detail: str) -> None:
        super().__init__(detail)
        self.rule = rule


class Leak(Broken):
    def __init__(self, detail: str) -> None:
        super().__init__(SECRET, detail)


def require(holds: object, rule: str, detail: str) -> None:
    if not holds:
        raise Broken(rule, detail)


def contents(value: Any) -> Any:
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
        declared = [getattr(value, field.name) for field in fields(value)]
        return contents([*declared, getattr(value, "__dict__", None)])
    if leads_to_a_state(value):
        raise Leak(f"A view holds a {type(value).__name__}, which is not plain data.")
    return value


def leads_to_a_state(start: object) -> bool:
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


def shown_to(game: AnyGame, seat: int) -> object:
    """All that this seat's words and its bot are made from."""
    return contents(game.view(seat)), game.party


def shown_to_all(game: AnyGame) -> dict[str, object]:
    found = {name: getattr(game, name) for name in PUBLIC}
    return {name: each() if callable(each) else each for name, each in found.items()}


def every_word(game: AnyGame, seat: int) -> list[object]:
    """All that this seat may be told."""
    words = game.words(seat)
    told: list[object] = [words.situation(), words.standings(), words.narration()]
    told += [words.answers_on_show(), words.verdict(), words.for_a_newcomer()]
    if seat == SPECTATOR:
        return [*told, words.favourite(), words.judge(), words.right_guess()]
    told += [words.holding(), words.on_table(), words.note(), words.missed(), words.last_word()]
    return [*told, [rule.wording for rule in words.in_sight()], words.for_a_phone()]


def different_answers(ask: Ask, count: int, chance: Random) -> list[Answer]:
    if ask.writing:
        texts = chance.sample(["Socks", "Keys", "A goose"], count)
        return [Answer(text=text[: ask.writing.longest]) for text in texts]
    return [Answer(option.number) for option in chance.sample(ask.options, count)]


def check_asks(game: AnyGame) -> None:
    asks = {seat: ask for seat in game.party.players if (ask := game.ask(seat))}
    owed, stage = [seat for seat, ask in asks.items() if ask.owed], game.stage()
    require(sorted(game.owing()) == owed, SOUND, "owing() is not the seats whose Asks are owed.")
    if stage.kind == "ask" and not game.short_handed():
        is_waiting = any(not asks[seat].hold for seat in owed)
        require(is_waiting, SOUND, f"The stage {stage.key} is an `ask`, but waits for no one.")
    for ask in asks.values():
        _check_ask(game, ask)
    require(game.ask(SPECTATOR) is None, SOUND, "The spectator has an Ask.")
    for seat in (SPECTATOR, *game.party.players):
        situation, standings, *_ = in_english.data(every_word(game, seat))
        require(situation and standings, SOUND, "A seat's situation or standings are empty.")
    shown = set(in_english.data([game.table(), stage.cue])[0])
    require(not ROOM_FIELDS & shown, SOUND, f"table() uses the room's own {ROOM_FIELDS & shown}.")
    require(set(game.blank_table()) <= shown, SOUND, "table() lacks a field of blank_table().")
    is_over = stage.kind == "over"
    has_winners = bool(game.winners()) == is_over or (is_over and not game.party.present)
    require(has_winners, SOUND, "winners() must be empty until the game is over, and then not.")


def _check_ask(game: AnyGame, ask: Ask) -> None:
    numbers = [option.number for option in ask.options]
    are_keys = len(set(numbers)) == len(numbers) and all(1 <= each <= 99 for each in numbers)
    require(are_keys, SOUND, f"Options need different numbers from 1 to 99, and not {numbers}.")
    require(bool(numbers) != bool(ask.writing), SOUND, "An Ask has either options or `writing`.")
    # Only such a game's answers are held for approval in a moderated room.
    is_declared = isinstance(game, WritingGame) and game.stage().is_written
    require(
        is_declared or not ask.writing,
        SOUND,
        "An Ask may have `writing` only in a WritingGame, as its round starts.",
    )
    words = {extra.word for extra in ask.extras}
    require(words <= game.extra_words, SOUND, f"Game.extra_words lacks one of {words}.")
    every = (ask.headline, *getattr(ask.headline, "shorter", ()))
    is_said = _spoken(ask.headline) and all(map(in_english, every))
    require(is_said, SOUND, "An Ask's headline is empty.")
    require(all(in_english(each.label) for each in ask.options), SOUND, "A label is empty.")


def reshuffled(game: AnyGame, seat: int, chance: Random) -> AnyGame:
    other = reloaded(game)
    other.state.seed = f"other{chance.getrandbits(64):x}"
    other.reshuffle(seat, chance)
    return other


def check_secrets(game: AnyGame, chance: Random) -> None:
    """Neither the table nor any view depends on what its reader may not know."""
    at = f"at the stage {game.stage().key}. It changes with the seed, or with Game.reshuffle."
    if name := _first_to_differ(game, reshuffled(game, SPECTATOR, chance)):
        raise Leak(f"Game.{name} shows a secret {at}")
    for seat in (SPECTATOR, *game.party.players):
        if shown_to(game, seat) != shown_to(reshuffled(game, seat, chance), seat):
            raise Leak(f"{_who(seat)} is shown a secret {at}")
        for secret in game.secrets(seat):
            if fold(secret) in fold(all_told(game, seat)):
                raise Leak(f"{_who(seat)} is told {secret!r}, at the stage {game.stage().key}.")


def all_told(game: AnyGame, seat: int) -> str:
    """Every word that this seat could see or hear, in English."""
    ask, asked = game.ask(seat), list[object]()
    if ask:
        asked += [ask.headline, _spoken(ask.headline), ask.writing and ask.writing.stock]
        asked += [[each.label, each.description] for each in ask.options]
    return in_english.json([every_word(game, seat), asked, game.table(), game.stage().cue])


def check_choice_is_secret(game: AnyGame, chance: Random) -> bool:
    """While a stage lasts, no one else can tell which of two answers a seat gave.

    Returns whether it applied.
    """
    owing, stage = game.owing(), replace(game.stage(), cue=game.title)
    if len(owing) < 2 or not game.has_secret_choices:
        return False
    seat = chance.choice(owing)
    ask = game.ask(seat)
    if ask is None or ask.hold or (len(ask.options) < 2 and not ask.writing):
        return False
    one, other = copies = reloaded(game), reloaded(game)
    for copy, answer in zip(copies, different_answers(ask, 2, chance), strict=True):
        if not try_answer(copy, seat, answer) or replace(copy.stage(), cue=game.title) != stage:
            return False
    early = f"what seat {seat} chose, while others have yet to choose, at the stage {stage.key}."
    if name := _first_to_differ(one, other):
        raise Leak(f"Game.{name} shows {early}")
    for onlooker in {SPECTATOR, *game.party.players} - {seat}:
        if shown_to(one, onlooker) != shown_to(other, onlooker):
            raise Leak(f"{_who(onlooker)} is shown {early}")
    return True


def try_answer(game: AnyGame, seat: int, answer: Answer) -> bool:
    """False if the game refuses it, as it may any guest's."""
    before = game.state.model_dump_json()
    try:
        in_english(game.answer(seat, answer))
    except Refusal:
        is_unchanged = game.state.model_dump_json() == before
        require(is_unchanged, SOUND, "apply() changed the state, and then refused the answer.")
        return False
    return True


def _first_to_differ(one: AnyGame, other: AnyGame) -> str:
    """Such as `scores` or `table, in its field news,`."""
    ours, theirs = shown_to_all(one), shown_to_all(other)
    name = next((name for name in ours if ours[name] != theirs[name]), "")
    if name != "table":
        return name
    table = other.table()
    field = next((key for key, each in one.table().items() if each != table.get(key)), "")
    return f"table, in its field {field},"


def _who(seat: int) -> str:
    return "A spectator" if seat == SPECTATOR else f"Seat {seat}"
