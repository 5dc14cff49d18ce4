"""Runs every audit on one game, for `partyline game check` and for an author's own tests."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from flows.commands.rows import ROWS
from flows.games.ask import SPECTATOR, Answer
from flows.games.game import AnyGame, Game
from flows.games.party import SMALL_TABLE
from flows.games.writing.game import WritingGame
from flows.rooms.session import Session
from flows.rooms.setup_fields import CommonOptions
from flows.wording import gsm
from flows.wording.carrier_words import carrier_word
from flows.wording.names import fold
from flows.wording.writer import in_english
from host.authoring import audits, language_files, phones
from host.authoring.audits import Broken, require
from host.authoring.parties import census, change_seat, name_of, random_game, reloaded
from host.authoring.random_play import OWN_WORDS, Move, moves
from host.authoring.scripted import Rehearsal, registered

# Random games are played until they have had so many moves, and each game's first are all audited.
_MOVES_IN_ALL, _MOVES_AUDITED, _MOST_GAMES = 1500, 150, 30
# A game on the channels is finished by its host after so many moves, so that the check is quick.
_MOVES_BY_PHONE = 120
_PHONES = (phones.Texter, phones.Chatter, phones.Caller, phones.Tapper)
_OWN_KEY = "Check that each new Ask has a key of its own."


class Report(NamedTuple):
    """What `check_game` found of a game that passed."""

    games: int
    moves: int
    # The segments that one texter is sent in a round, with a TV and without.
    segments_with_a_tv: float
    segments_with_no_tv: float
    # False if it has no `reshuffle` of its own, so that little but its choices were audited.
    has_reshuffle: bool


class CheckFailed(AssertionError):
    """A game has broken a rule. Checking with the same `seed` finds it again, at once."""

    def __init__(self, rule: str, detail: str, seed: int) -> None:
        super().__init__(f"Broken rule: {rule}. Seed: {seed}.\n{detail}")
        self.rule, self.detail, self.seed = rule, detail, seed


def check_game(game: str | type[AnyGame], seed: int = 1) -> Report:
    """Audit an installed game's name, or a game's class. Raises `CheckFailed`."""
    kind, games, made = registered(game), 0, 0
    with _blaming(audits.SOUND, seed):
        _check_its_names(kind)
    with _blaming(audits.TRANSLATED, seed):
        for fault in language_files.faults_in_a_game(kind):
            raise Broken(audits.TRANSLATED, fault)
    while made < _MOVES_IN_ALL and games < _MOST_GAMES:
        with _blaming(audits.RUNS, seed + games):
            made += _play_at_random(kind, seed + games)
        games += 1
    with _blaming(audits.PLAYS, seed):
        costs = [_play_by_phone(kind, seed, has_a_tv) for has_a_tv in (True, False)]
    return Report(
        games,
        made,
        costs[0],
        costs[1],
        kind.reshuffle not in (Game.reshuffle, WritingGame.reshuffle),
    )


@contextmanager
def _blaming(rule: str, seed: int) -> Iterator[None]:
    try:
        yield
    except CheckFailed:
        raise
    except Broken as broken:
        raise CheckFailed(broken.rule, str(broken), seed) from None
    except Exception as error:
        raise CheckFailed(rule, f"It raised {type(error).__name__}: {error}", seed) from error


def _check_its_names(kind: type[AnyGame]) -> None:
    taken = {word for command, _ in ROWS for word in (command.word, *command.aliases)}
    for word in (*kind.extra_words, *(command.word for command in kind.commands)):
        is_free = word.isalpha() and word.isupper() and not (word in taken or carrier_word(word))
        require(is_free, audits.SOUND, f"{word} must be in capitals, and not a command already.")
    fields = kind.options_type.model_fields.keys()
    shared = fields & CommonOptions.model_fields.keys()
    require(not shared, audits.SOUND, f"Every room has the options {shared} already.")
    bare = fields - {setting.field for setting in kind.options_type.settings()}
    require(not bare, audits.SOUND, f"The options {bare} each need a Setting.")


def _play_at_random(kind: type[AnyGame], seed: int) -> int:
    """Returns how many moves it took."""
    game, chance = _dealt(kind, seed), Random(f"moves {seed}")
    with _blaming(audits.SURVIVES, seed):
        _check_it_survives(game)
    require(_dealt(kind, seed).state == game.state, audits.REPEATS, _unrepeatable("The deal"))
    cards, written, made = census(game), set[str](), 0
    audits.check_asks(game)
    for made, move in enumerate(moves(game, chance), 1):
        answer = getattr(move, "keywords", {}).get("answer")
        if answer and answer.text.startswith(OWN_WORDS):
            written.add(answer.text)
        # These read every seat's words, so a large table and a long game are sampled.
        share = (4 / len(game.party.players)) ** 2 * min(1, (_MOVES_AUDITED / made) ** 2)
        if chance.random() < share:
            _make_with_care(game, move, seed)
            _audit(game, chance, written)
        else:
            _make(game, move)
        require(census(game) == cards, audits.CONSERVED, f"They changed at {game.stage().key}.")
    _audit(game, chance, written)
    return made


def _dealt(kind: type[AnyGame], seed: int) -> AnyGame:
    counts = kind.head_counts
    sizes = [*counts[:3], *counts[:1], max(counts[0], min(counts[-1], SMALL_TABLE + 1))]
    heads, has_crowd = sizes[(seed - 1) % len(sizes)], kind.has_polls and seed % 3 == 0
    return random_game(kind, heads, Random(seed), seed % 2 == 1, has_crowd)[0]


def _make(game: AnyGame, move: Move) -> None:
    """A game may refuse a guest's answer."""
    about = getattr(move, "keywords", {})
    if "answer" not in about:
        move(game)
    elif not audits.try_answer(game, about["seat"], about["answer"]):
        is_a_persons = about["answer"] != game.bot(about["seat"])
        require(is_a_persons, audits.ENDS, f"It refused its own bot's {about['answer']}.")


def _make_with_care(game: AnyGame, move: Move, seed: int) -> None:
    view = game.view(next(iter(game.party.players)))
    held, one, other = audits.contents(view), reloaded(game), reloaded(game)
    about, stage, keys = getattr(move, "keywords", {}), game.stage().key, _owed_keys(game)
    struck = about.get("number") and game.words(about["seat"]).answers_on_show()[about["number"]]
    for each in (game, one, other):
        _make(each, move)
    if "answer" in about and game.stage().key == stage:
        now = _owed_keys(game)
        are_kept = all(now.get(s, key) == key for s, key in keys.items() if s != about["seat"])
        require(are_kept, audits.SOUND, "One seat's answer changed the key of another's Ask.")
    if struck and (words := fold(in_english(struck))).startswith(fold(OWN_WORDS)):
        is_shown = words in fold(audits.all_told(game, SPECTATOR))
        require(not is_shown, audits.ERASES, "An answer is still on show after strike().")
    require(one.state == other.state, audits.REPEATS, _unrepeatable("A move"))
    with _blaming(audits.SURVIVES, seed):
        _check_it_survives(game)
    lost = "A move went differently once the game was saved and loaded. Keep all in its state."
    require(one.state == game.state, audits.SURVIVES, lost)
    shared = "A view changed after it was made. Copy lists and dicts out of the state."
    require(audits.contents(view) == held, audits.SECRET, shared)


def _owed_keys(game: AnyGame) -> dict[int, str]:
    return {seat: ask.key for seat in game.owing() if (ask := game.ask(seat))}


def _check_it_survives(game: AnyGame) -> None:
    loaded = vars(reloaded(game).state)
    changed = [field for field, value in vars(game.state).items() if value != loaded[field]]
    require(not changed, audits.SURVIVES, f"Loading changes {changed}. Check their types.")


def _unrepeatable(what: str) -> str:
    return f"{what} went two ways from one seed. Take all randomness from State.chance."


def _audit(game: AnyGame, chance: Random, written: set[str]) -> None:
    before = game.state.model_dump_json()
    audits.check_asks(game)
    require(game.state.model_dump_json() == before, audits.SOUND, "Looking changed the state.")
    audits.check_secrets(game, chance)
    if not game.short_handed():
        audits.check_choice_is_secret(game, chance)
    if game.stage().kind != "over":
        latecomer, ended = reloaded(game), reloaded(game)
        change_seat(latecomer, max(game.party.players) + 1)
        audits.check_asks(latecomer)
        ended.finish()
        require(ended.stage().kind == "over", audits.ENDS, "finish() did not end the game.")
        audits.check_asks(ended)
    if written:
        forgotten = reloaded(game).state
        forgotten.erase(dict.fromkeys(written, "Erased"), getattr(forgotten, "guest_pack", ""), ())
        left = [text for text in written if fold(text) in fold(forgotten.model_dump_json())]
        require(not left, audits.ERASES, "State.erase leaves a written answer in the state.")


def _play_by_phone(kind: type[AnyGame], seed: int, has_a_tv: bool) -> float:
    """Returns the first texter's segments a round. A small table takes several games."""
    heads = min(max(kind.head_counts[0], len(_PHONES)), kind.head_counts[-1])
    costs = [
        _play_one(Rehearsal(kind, seed, has_a_tv), list(islice(cycle(_PHONES), at, at + heads)))
        for at in range(0, len(_PHONES), heads)
    ]
    return costs[0]


def _play_one(room: Rehearsal, kinds: list[type[phones.Phone]]) -> float:
    guests = [kind(room, name_of(place)) for place, kind in enumerate(kinds)]
    for guest in guests:
        guest.join()
    texts = room.sent[room.phone(guests[0].name)]
    texts.clear()
    room.as_the_owner("DEAL")
    by_name, chance = {guest.name: guest for guest in guests}, Random(room.code)
    for _ in range(_MOVES_BY_PHONE):
        if not (awaited := room.peek(_bots_answers)):
            break
        name, answer = chance.choice(awaited)
        before = room.peek(_position)
        by_name[name].move(answer)
        lost = f"{name}'s move by {by_name[name].channel} did not count: {answer}."
        require(room.peek(_position) != before, audits.PLAYS, f"{lost} {_OWN_KEY}")
    else:
        room.as_the_owner("FINISH")
    table = room.table()
    require(table["phase"] == "over", audits.PLAYS, f"It stopped at: {table['cue']}")
    return sum(map(gsm.segments, texts)) / max(int(table["round"]), 1)


def _position(session: Session) -> str:
    return session.game.state.model_dump_json() if session.game else ""


def _bots_answers(session: Session) -> list[tuple[str, Answer]]:
    """For each guest who is awaited: what a bot would do, as a number or as written words."""
    game, found = session.playing, []
    for seat in game.owing() if game else ():
        if game and (ask := game.ask(seat)) and not ask.hold:
            answer = game.bot(seat)
            if not ask.writing:
                answer = Answer(
                    answer.number if ask.option(answer.number) else ask.options[0].number
                )
            found.append((session.party.name(seat), answer))
    return found
