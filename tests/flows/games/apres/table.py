"""Games of Après laid out by hand. Cards are letters, and a slash separates seats."""

from random import Random

from flows.games.apres.cards import HomeMade, cards_for
from flows.games.apres.game import Apres
from flows.games.apres.options import ApresOptions
from flows.games.apres.state import ApresState
from flows.games.ask import Answer
from flows.games.party import Deal, Pack, Party, Player
from tests.support.rendering import texted, written

# Green, Blue, blacK, Double black, Pow, Yard sale, season pass (Z), trail Map, Lift beer, Shotski,
# big Air, après (X), and the two Off-Piste cards.
LETTERS = "GBKDPYZMLSAXOQ"
NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo")
ANA, BEN, CY, DEE = range(1, 5)


def kinds(letters):
    return [LETTERS.index(letter) + 1 for letter in letters.split()]


def by_seat(rows):
    return {seat: kinds(row) for seat, row in enumerate(rows.split("/"), 1)}


def rows_of(game):
    rows = (game.state.rows[seat] for seat in sorted(game.state.rows))
    return " / ".join(" ".join(LETTERS[kind - 1] for kind in row) for row in rows)


def cards_with(*effects, totals=(1, 3, 6, 10, 15)):
    return cards_for(totals, tuple(HomeMade(e, "", e, value) for e, value in effects), False)


def dealt(players=2, seed="seed", first=1, house=None, receipts=False, names=NAMES, **options):
    seats = {seat: Player(name) for seat, name in enumerate(names[:players], 1)}
    party = Party(seats, lambda _: Pack(), receipts=receipts)
    return Apres.deal(ApresOptions(**options), Deal(seed, first, house_values=house or {}), party)


def laid_out(rows, deck=None, **options):
    """A game about to pick, with these rows, hands of Greens, and perhaps just these to draw."""
    game = dealt(rows.count("/") + 1, **options)
    state = game.state
    state.rows = by_seat(rows)
    state.turn = len(state.rows[ANA]) + 1
    state.hands = {seat: kinds("G") * (13 - state.turn) for seat in state.seats}
    if deck is not None:
        state.position, state.remade = sum(state.counts), kinds(deck)
    return game


def say(game, seat, choice):
    """Answer with a number, a card's letter or an order, and reload as the session would."""
    if isinstance(choice, str):
        (choice,) = kinds(choice)
    answer = Answer(order=choice) if isinstance(choice, tuple) else Answer(choice)
    game.ask(seat).check(answer)
    receipt = game.answer(seat, answer)
    game.state = ApresState.load(game.state.model_dump_json())
    return texted(receipt)


def skip_shows(game):
    while game.stage().kind == "show":
        game.advance()
    return game


def reveal(game, picks):
    for seat, (kind,) in by_seat(picks).items():
        game.state.hands[seat][0] = kind
        say(game, seat, kind)
    return game


def play(game, picks):
    """One turn's picks, as far as the next decision."""
    return skip_shows(reveal(game, picks))


def end_day(game, rows):
    """Jump to the end of the day with these rows, as far as the next decision or the tally."""
    game.state.rows, game.state.turn = by_seat(rows), 12
    game.state.hands = {seat: [] for seat in game.state.seats}
    game.state.enter("reveal")
    return skip_shows(game)


def menu(game, seat):
    return [f"{option.number} {written(option.label)}" for option in game.ask(seat).options]


def random_play(game):
    """Play to the end at random, yielding each seat and Ask before it is answered."""
    rng = Random(0)
    while game.stage().kind != "over":
        if owing := game.owing():
            ask = game.ask(owing[0])
            yield owing[0], ask
            game.answer(owing[0], Answer(rng.choice(ask.options).number))
        else:
            game.advance()
