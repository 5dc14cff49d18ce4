"""Short ways to play Apples to Apples in a test."""

from flows.decks import builtin
from flows.games.apples.game import Apples
from flows.games.apples.options import HOUSE_RULES, ApplesOptions
from flows.games.ask import WRITE, Answer
from flows.games.party import Deal
from host.authoring.parties import change_seat, party_of, synthetic_pack
from tests.support.rendering import texted, written

ANA, BEN, CY, DEE, EVE, FAY = range(6)


def deal(
    *switches,
    heads=4,
    target=None,
    double_target=False,
    seed="seed",
    first=ANA,
    pack="x:200:120",
    guests="",
    previous=None,
    cards=None,
    **party,
):
    """`cards` is a Pack of one's own, in place of a synthetic one."""
    house = [choice.value for choice in HOUSE_RULES]
    options = ApplesOptions(
        variants=[switch for switch in switches if switch not in house],
        house_rules=[switch for switch in switches if switch in house],
        target=target,
        double_target=double_target,
    )
    stored = previous and previous.state.model_copy(deep=True)
    lookup = (lambda _: cards) if cards else synthetic_pack
    return Apples.deal(
        options, Deal(seed, first, pack, guests, stored), party_of(heads, pack=lookup, **party)
    )


def deal_built_in(*switches, deck="builtin", **more):
    return deal(*switches, cards=builtin.pack(deck), fits=builtin.every_table(), **more)


def step(game):
    return game.table()["step"]


def hand(game, seat):
    return list(game.places()[f"hand:{seat}"])


def menu(game, seat):
    return {option.number: written(option.label) for option in game.ask(seat).options}


def send(game, seat, number=None, word=""):
    answer = Answer(number, word)
    game.ask(seat).check(answer)
    return texted(game.answer(seat, answer))


def write(game, seat, text):
    answer = Answer(word=WRITE, text=text)
    game.ask(seat).check(answer)
    return texted(game.answer(seat, answer))


def play(game, *seats, bets=()):
    """Each seat plays its first card. Returns the cards' names by seat."""
    played = {}
    for seat in seats:
        option = game.ask(seat).options[0]
        send(game, seat, option.number, "BET" if seat in bets else "")
        played[seat] = written(option.label)
    return played


def to_judging(game, bets=()):
    played = play(game, *game.owing(), bets=bets)
    while game.stage().kind != "ask":
        game.advance()
    return played


def choose(game, seat, card):
    return send(game, seat, game.table()["ballot"].index(card) + 1)


def win(game, winner, bets=()):
    """Play a round as far as the break that names this winner."""
    played = to_judging(game, bets)
    choose(game, game.owing()[0], played[winner])
    return played


def rounds(game, *winners):
    for winner in winners:
        win(game, winner)
        game.advance()


def leave(game, *seats, gone=True):
    for seat in seats:
        change_seat(game, seat, present=False, gone=gone)


def arrive(game, *seats):
    for seat in seats:
        change_seat(game, seat, present=True, gone=False)
