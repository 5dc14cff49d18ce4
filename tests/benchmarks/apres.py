"""How well the bot plays Après, and how fast Trail Map finds the best order."""

from random import Random
from statistics import mean
from time import perf_counter, process_time

from flows.games.apres.best_order import best_order
from flows.games.apres.cards import (
    DOUBLE_BLACK,
    GREEN,
    LIFT_BEER,
    POW,
    ROW_LENGTH,
    HomeMade,
    cards_for,
)
from flows.games.apres.game import Apres
from flows.games.apres.options import VALUES, ApresOptions
from flows.games.ask import Answer
from flows.games.party import Deal, Pack, Party, Player


def bot_against_random(games=1000, players=2, skill="sharp"):
    """The share of games that one bot wins outright, and its mean milliseconds a choice."""
    wins, times = 0, []
    for number in range(games):
        rng, bot = Random(f"random:{number}"), number % players
        seats = {seat: Player(f"P{seat}", bot=seat == bot) for seat in range(players)}
        party = Party(seats, lambda _: Pack(), bot_skill=skill)
        game = Apres.deal(ApresOptions(), Deal(f"benchmark:{number}", first=0), party)
        while game.stage().kind != "over":
            if not (owing := game.owing()):
                game.advance()
            elif owing[0] == bot:
                start = perf_counter()
                answer = game.bot(bot)
                times.append(perf_counter() - start)
                game.answer(bot, answer)
            else:
                game.answer(owing[0], Answer(rng.choice(game.ask(owing[0]).options).number))
        wins += list(game.winners()) == [bot]
    return {"win_rate": wins / games, "choice_ms": 1000 * mean(times)}


def trail_map_times(rows=5000):
    """The worst and mean processor milliseconds for a row of 12, with nothing cached."""
    rng, times = Random("trail map"), []
    for row in [*_hard_rows(), *(rng.choices(range(1, 15), k=ROW_LENGTH) for _ in range(rows))]:
        home_made = tuple(
            HomeMade(effect, "", effect, rng.choice(VALUES[effect]))
            for effect in rng.choices(list(VALUES), k=2)
        )
        cards = cards_for(tuple(rng.choices(range(30), k=5)), home_made, False)
        start = process_time()
        best_order(row, cards)
        times.append(process_time() - start)
    return {"rows": len(times), "worst_ms": 1000 * max(times), "mean_ms": 1000 * mean(times)}


def _hard_rows():
    """Every split between Lift Beers and the cards they interact with, and rows with no repeats."""
    for others in ([GREEN], [DOUBLE_BLACK], [POW, DOUBLE_BLACK], [1, 2, 3, 4, 5, 13, 14]):
        for beers in range(ROW_LENGTH + 1):
            yield ([LIFT_BEER] * beers + others * ROW_LENGTH)[:ROW_LENGTH]
    for first in (1, 2, 3):
        yield list(range(first, first + ROW_LENGTH))
