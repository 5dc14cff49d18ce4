"""The bot. It weighs each option by the lead it expects over its rivals, from its view alone."""

from collections.abc import Sequence
from functools import partial
from math import exp, factorial, prod

from flows.games.apres import cards as kinds
from flows.games.apres.best_order import best_order, reordered
from flows.games.apres.cards import ROW_LENGTH
from flows.games.apres.scoring import last_run, score
from flows.games.apres.state import ANYONE, BEST_ORDER, KEEP_ORDER
from flows.games.apres.view import ApresView
from flows.games.ask import Answer, Ask

# What an ordinary pick is worth, and so what a pick spent on finishing a combination costs.
_PICK = 2.0
# The chance that rivals leave a card that the bot wants in a hand that they hold first.
_SPARED = 0.7


def choose(ask: Ask, view: ApresView) -> Answer:
    if view.step == "partners":
        # Refusing costs the bot as much as any one rival, and silence means anyone too.
        return Answer(ANYONE)
    if view.step == "map":
        is_better = _worth(view, view.best_row) >= _worth(view, view.row)
        return Answer(BEST_ORDER if is_better else KEEP_ORDER)
    if view.step == "sale":
        return Answer(max(view.victims, key=lambda number: _steal(view, view.victims[number])))
    return Answer(max((option.number for option in ask.options), key=partial(_gain, view)))


def _gain(view: ApresView, kind: int) -> float:
    """What playing this card next is worth."""
    row, left = [*view.row, kind], ROW_LENGTH - len(view.row) - 1
    if kind == kinds.SEASON_PASS:
        return _best_of_three(view)
    if kind == kinds.YARD_SALE:
        return max(_steal(view, rival) for rival in view.rivals)
    if kind == kinds.TRAIL_MAP:
        return max(_worth(view, row), _worth(view, reordered(row, best_order(row, view.cards))))
    worth = _worth(view, row)
    if kind == kinds.SHOTSKI:
        return worth + _shotski(view, left)
    if kind == kinds.BIG_AIR:
        counts = [rival.count(kind) for rival in view.rivals.values()]
        more = left * view.unseen[kind]
        return worth + kinds.BIG_AIR_POINTS * _majority(view.row.count(kind), counts, more)
    if kind == kinds.APRES:
        more = (left + ROW_LENGTH * view.days_left / 2) * view.unseen[kind]
        return worth + kinds.APRES_POINTS * _majority(view.kept, view.rivals_kept, more)
    return worth


def _worth(view: ApresView, row: Sequence[int]) -> float:
    """A row's points, and what its unfinished business promises."""
    cards, own, left = view.cards, score(row, view.cards), ROW_LENGTH - len(row)
    if not left:
        return own.total
    double = _chance(view, row, kinds.DOUBLE_BLACK)
    promise = 0.0 if own.open_set is None else double * max(own.open_set - _PICK, 0)
    if own.waiting is not None:
        next_run = 1.0 if left == 1 else 2.2 + (2.5 * double**2 if left > 3 else 0)
        boost = (cards.multipliers[own.waiting] - 1) * next_run
        promise = boost if own.open_set is None else max(promise, boost)
    beer, growth = _chance(view, row, kinds.LIFT_BEER), 0.0
    for more in range(1, min(left, kinds.SPILL - 1 - own.streak) + 1):
        gain = cards.streak(own.streak + more) - cards.streak(own.streak) - _PICK * more
        growth = max(growth, gain * beer**more)
    return own.total + promise + growth


def _chance(view: ApresView, row: Sequence[int], kind: int) -> float:
    """Of being passed this kind soon enough to use it."""
    left = ROW_LENGTH - len(row)
    missed = (1 - view.unseen[kind]) ** (left * min(len(view.rivals), 1.5))
    if left > len(view.rivals):
        spare = view.hand.count(kind) - (row.count(kind) - view.row.count(kind))
        missed *= (1 - _SPARED ** len(view.rivals)) ** max(spare, 0)
    return float(1 - missed)


def _steal(view: ApresView, victim: int) -> float:
    theirs = list(view.rivals[victim])
    hole = last_run(theirs, view.cards)
    if hole is None:
        return _worth(view, [*view.row, kinds.YARD_SALE])
    before = score(theirs, view.cards).total
    run, theirs[hole] = theirs[hole], kinds.YARD_SALE
    loss = before - score(theirs, view.cards).total
    return _worth(view, [*view.row, run]) + loss / len(view.rivals)


def _best_of_three(view: ApresView) -> float:
    """The expected best of three unseen cards."""
    gains = sorted(
        (_gain(view, kind), share)
        for kind, share in view.unseen.items()
        if kind != kinds.SEASON_PASS
    )
    total, below, expected = sum(share for _, share in gains), 0.0, 0.0
    if not total:
        return _worth(view, [*view.row, kinds.SEASON_PASS])
    for gain, share in gains:
        expected += gain * ((below + share / total) ** 3 - below**3)
        below += share / total
    return expected


def _shotski(view: ApresView, left: int) -> float:
    mine = view.row.count(kinds.SHOTSKI)
    counts = [row.count(kinds.SHOTSKI) for row in view.rivals.values()]
    spare = max(2 * max(counts) - sum(counts), sum(counts) % 2) - mine
    coming = left * len(counts) * view.unseen[kinds.SHOTSKI]
    partnered = 1 if spare > 0 else min(coming, 1) / (2 + mine)
    # Partnering turns -3 into +3 for a rival as well.
    return kinds.SHOTSKI_POINTS * (2 * partnered * (1 - 1 / len(counts)) - 1)


def _majority(mine: int, rivals: Sequence[int], more: float) -> float:
    """What one more card adds to the lead, in stakes, if everyone gains about `more` others."""
    odds = [exp(-more) * more**extra / factorial(extra) for extra in range(6)]

    def standing(count: int) -> float:
        most = prod(sum(odds[: max(count - rival, 0)]) for rival in rivals)
        fewest = prod(sum(odds[max(count - rival + 1, 0) :]) for rival in rivals)
        return most - fewest

    standings = [standing(mine + extra) for extra in range(len(odds) + 1)]
    gain = sum(chance * (standings[n + 1] - standings[n]) for n, chance in enumerate(odds))
    return gain * (1 + 1 / len(rivals))
