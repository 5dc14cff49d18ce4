"""Dealing and playing a game of written answers, with no room around it."""

from flows.games.ask import Answer
from flows.games.party import Card, Deal, Pack
from flows.wording.writer import in_english
from host.authoring.parties import party_of

# No question lists these among its likely answers.
ODD = "Quasar Yurt Zither Gasket Obelisk Fjord Kiln Vellum".split()  # noqa: SIM905


def dealt(kind, heads, *, bots=(), seed="s", decks=("builtin",), own=(), deck=(), seen=(), **given):
    """`own` and `deck` are the guests' and a stored deck's green cards. The rest are flags."""
    red = tuple(Card(each) for each in ODD)
    packs = {"own": Pack(green=tuple(map(Card, own))), "deck": Pack(red, tuple(map(Card, deck)))}
    options = {"rounds": given.pop("rounds")} if "rounds" in given else {}
    party = party_of(heads, bots, packs.get, **given)
    deal = Deal(seed, 0, "deck", "own", decks=decks, seen=seen)
    return kind.deal(kind.options_type.checked(options), deal, party)


def write(game, *answers):
    """By seat, from 0. Whoever is given None says nothing, and the time runs out."""
    for seat, text in enumerate(answers):
        if text:
            game.answer(seat, Answer(text=text, language="en"))
    if game.stage().is_written:
        game.advance()


def table(game):
    return in_english.data(game.table())


def scores(game):
    return [game.scores().get(seat) for seat in game.party.players]
