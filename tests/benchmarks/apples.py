"""How well the Apples bots play. `python -m tests.benchmarks.run bots` prints it.

`labels/` lists the red cards that plainly fit a sample of the green ones. They are model-labelled,
without sight of the bots' tables, and must never be used to change a table or to tune a bot.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from math import sqrt
from pathlib import Path
from random import Random
from statistics import mean, quantiles, stdev
from time import thread_time

from flows.decks import builtin
from flows.games.apples.game import Apples
from flows.games.apples.options import ApplesOptions
from flows.games.ask import Answer
from flows.games.party import Deal, Party, Player

HEADS = 4


@cache
def labels(deck):
    lines = (Path(__file__).parent / "labels" / f"{deck}.tsv").read_text("utf-8").splitlines()
    return {green: set(reds.split("|")) for green, reds in (line.split("\t") for line in lines)}


def dealt(deck, seed, bots, heads=HEADS, skill="sharp", kind=Apples, first=0, **options):
    players = {seat: Player(f"P{seat}", bot=seat in bots) for seat in range(heads)}
    party = Party(players, builtin.pack, bot_skill=skill, fits=builtin.every_table())
    return kind.deal(ApplesOptions(**options), Deal(str(seed), first, deck), party)


def played_out(game, choose):
    while game.stage().kind != "over":
        if owing := game.owing():
            game.answer(owing[0], choose(owing[0]))
        else:
            game.advance()
    return game


def plain_fits(deck, games=300, skill="sharp"):
    """How often bots play a labelled card, and how often a random card of the same hand is one.

    By temperament, and for "all". Four bots play and judge whole games, and the rounds whose green
    card has labels are counted.
    """
    hits, odds = defaultdict(list), defaultdict(list)

    def choose(seat):
        view, answer = game.view(seat), game.bot(seat)
        if view.playing and (fitting := labels(deck).get(view.appraiser.prompts[0].name)):
            for group in ("all", view.temperament.label.source):
                hits[group].append(view.hand[answer.number].name in fitting)
                odds[group].append(mean(card.name in fitting for card in view.hand.values()))
        return answer

    for seed in range(games):
        game = dealt(deck, f"fits:{seed}", range(HEADS), skill=skill)
        played_out(game, choose)
    return {group: (mean(hits[group]), mean(odds[group])) for group in hits}


class Forgetful(Apples):
    """Seat 0 learns nothing."""

    def view(self, seat):
        view = super().view(seat)
        return replace(view, judges_taste=0) if seat == 0 else view


def scripted_pick(deck, view, side, chance, *, is_strict):
    """A judge who rewards only the plain fit, or only the joke.

    A strict one knows just that side's list in the table, and otherwise picks at random. The other
    also ranks unlisted cards, as the bots infer them.
    """
    table, [prompt] = builtin.fits(deck), view.appraiser.prompts
    listed = table.rows[prompt.name][side]

    def liking(number):
        name = view.ballot[number].name
        worth = table.fit(prompt.name, name)[side]
        return worth if name in listed or not is_strict else 0, chance.random()

    return Answer(max(view.ballot, key=liking))


def learning(deck, games, *, is_strict):
    """One bot against three people, who play as bots that never learn, and judge by a script.

    Each deal is played with and without learning. Returns the bot's share of games won in each,
    and the 95% margin of the difference.
    """

    def has_won(kind, number):
        game = dealt(deck, f"learning:{number}", [0], kind=kind, first=number % HEADS)
        sides = Random(number).choices((0, 1), k=HEADS)

        def choose(seat):
            if seat == 0:
                return game.bot(seat)
            view, chance = game.view(seat), Random(f"{number}:{game.round}:{seat}")
            if view.playing:
                return game.choose(view.ask, replace(view, judges_taste=0), chance)
            return scripted_pick(deck, view, sides[seat], chance, is_strict=is_strict)

        return played_out(game, choose).winners() == [0]

    pairs = [(has_won(Apples, number), has_won(Forgetful, number)) for number in range(games)]
    margin = 1.96 * stdev(learner - other for learner, other in pairs) / sqrt(games)
    return *map(mean, zip(*pairs, strict=True)), margin


def choice_times(games=20):
    """Processor milliseconds for a choice with its view: the mean, and the 99th percentile."""
    times = []

    def choose(seat):
        start = thread_time()
        answer = game.bot(seat)
        times.append(1000 * (thread_time() - start))
        return answer

    builtin.fits.cache_clear()
    mixes = ([], ["crab", "two_for_one"], ["potpourri"], ["turnovers", "big_apples"])
    for seed in range(games):
        for variants in mixes:
            game = dealt(builtin.BUILTIN, f"time:{seed}", range(8), 8, variants=variants)
            played_out(game, choose)
    return mean(times), quantiles(times, n=100)[-1]
