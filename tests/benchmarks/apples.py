"""How well the Apples bots play. `python -m tests.benchmarks.run bots` prints it.

`labels/` lists the red cards that plainly fit a sample of the green ones. They are model-labelled,
without sight of the bots' tables, and must never be used to change a table or to tune a bot.
"""

from collections import defaultdict
from copy import copy
from dataclasses import replace
from functools import cache, partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, mean, quantiles, stdev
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


def favourites(deck, prompt, names, side, *, is_strict):
    """The cards that a judge likes best, who rewards only the plain fit or only the joke.

    A strict one knows just that side's list in the table, and finds all other cards alike. The
    other also ranks unlisted cards, as the bots infer them.
    """
    table = builtin.fits(deck)
    listed = table.rows[prompt][side]
    worths = {
        name: table.fit(prompt, name)[side] if name in listed or not is_strict else 0
        for name in names
    }
    return [name for name in names if worths[name] == max(worths.values())]


def scripted_game(deck, kind, number, *, is_strict):
    """One bot against three people, who play as bots that never learn, and judge by a script.

    Returns whether the bot won; and its chance of winning a round, with the card that it played
    and with the one that it would have played had it learned nothing.
    """
    game = dealt(deck, f"learning:{number}", [0], kind=kind, first=number % HEADS)
    sides, cards, odds = Random(number).choices((0, 1), k=HEADS), [], []

    def choose(seat):
        view, chance = game.view(seat), Random(f"{number}:{game.round}:{seat}")
        if view.playing:
            forgetful = replace(view, judges_taste=0)
            if seat != 0:
                return game.choose(game.ask(seat), forgetful, chance)
            answers = [
                game.choose(game.ask(seat), each, copy(chance)) for each in (view, forgetful)
            ]
            cards[:] = [view.hand[answer.number].name for answer in answers]
            return answers[0]
        if seat == 0:
            return game.bot(seat)
        prompt, ballot = view.appraiser.prompts[0].name, [c.name for c in view.ballot.values()]
        best = partial(favourites, deck, prompt, side=sides[seat], is_strict=is_strict)
        rivals = [name for name in ballot if name != cards[0]]
        liked = [(card, best([card, *rivals])) for card in cards]
        odds.append([(card in each) / len(each) for card, each in liked])
        return Answer(ballot.index(chance.choice(best(ballot))) + 1)

    has_won = played_out(game, choose).winners() == [0]
    return has_won, tuple(map(fmean, zip(*odds, strict=True)))


def learning(deck, games=1000, *, is_strict):
    """The bot's share of wins with learning and without, and the 95% margin of the difference.

    For games, each deal is played both ways. For rounds, both cards meet the same ballot.
    """
    pairs = {"Games": [], "Rounds": []}
    for number in range(games):
        (won, odds), (won_anyway, _) = (
            scripted_game(deck, kind, number, is_strict=is_strict) for kind in (Apples, Forgetful)
        )
        pairs["Games"].append((won, won_anyway))
        pairs["Rounds"].append(odds)
    return {
        what: (
            *map(fmean, zip(*each, strict=True)),
            1.96 * stdev(learner - other for learner, other in each) / sqrt(games),
        )
        for what, each in pairs.items()
    }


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
