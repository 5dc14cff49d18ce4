"""What must hold of any game between any two inputs."""

from dataclasses import replace

from flows.games.ask import Answer
from flows.views.public import RoomTable
from tests.flows.games.parties import reloaded
from tests.flows.games.reshuffling import reshuffled
from tests.support.rendering import headlines, spoken

ROOM_FIELDS = {"version", *RoomTable.__annotations__}


class Leak(AssertionError):
    pass


def shown_to(game, seat):
    """The seat's view, and every message that it may be sent."""
    told = (game.situation(seat), game.holding(seat), game.standings(seat), game.note(seat))
    seen = (game.narration(seat), game.on_table(seat), game.in_sight(seat), game.last_word(seat))
    return game.view(seat), game.for_a_phone(seat), *told, *seen


def shown_to_all(game):
    return game.table(), game.stage(), game.judge(), game.scores(), game.owing(), game.winners()


def remembered(game):
    """What bots carry from one round to the next."""
    return getattr(game.state, "tastes", None)


def check_asks(game):
    asks = {seat: ask for seat in game.party.players if (ask := game.ask(seat))}
    owed = [seat for seat, ask in asks.items() if ask.owed]
    assert sorted(game.owing()) == owed
    if game.stage().kind == "ask" and not game.short_handed():
        assert any(not asks[seat].hold for seat in owed), "the game is waiting for no one"
    for ask in asks.values():
        assert len({option.number for option in ask.options}) == len(ask.options) > 0
        assert {extra.word for extra in ask.extras} <= game.extra_words
        assert spoken(ask.headline)
        assert all(headlines(ask))
    assert asks == {seat: game.view(seat).ask for seat in asks}
    fields = set(game.table())
    assert not ROOM_FIELDS & fields, ROOM_FIELDS & fields
    assert set(game.blank_table()) <= fields
    assert bool(game.winners()) == (game.stage().kind == "over")


def check_secrets(game, chance):
    """Nothing that the table or a seat is shown depends on what it may not know."""
    if shown_to_all(game) != shown_to_all(reshuffled(game, None, chance)):
        raise Leak(f"The table shows a secret at {game.stage().key}")
    seats = list(game.party.players)
    for seat in chance.sample(seats, min(len(seats), 4)):
        other = reshuffled(game, seat, chance)
        is_same = shown_to(game, seat) == shown_to(other, seat)
        if is_same and (ask := game.ask(seat)) and not ask.hold:
            answer = Answer(chance.choice(ask.options).number)
            copy = reloaded(game)
            is_same = copy.answer(seat, answer) == other.answer(seat, answer)
            is_same &= remembered(copy) == remembered(other)
        if not is_same:
            raise Leak(f"Seat {seat} is shown a secret at {game.stage().key}")


def check_choice_is_secret(game, chance):
    """While a stage lasts, no one else can tell which of two options a seat chose.

    Returns whether it applied.
    """
    owing = game.owing()
    if len(owing) < 2:
        return False
    seat = chance.choice(owing)
    ask = game.ask(seat)
    if ask.hold or len(ask.options) < 2:
        return False
    views = []
    for option in chance.sample(ask.options, 2):
        copy = reloaded(game)
        copy.answer(seat, Answer(option.number))
        if replace(copy.stage(), cue="") != replace(game.stage(), cue=""):
            return False
        others = [shown_to(copy, other) for other in game.party.players if other != seat]
        views.append((shown_to_all(copy), copy.scores(), others))
    assert views[0] == views[1]
    return True
