"""The bot. It weighs each option by the lead it expects over its rivals, from its view alone."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import exp, factorial, prod

from flows.games.apres import cards as kinds
from flows.games.apres import tally
from flows.games.apres.best_order import best_order, reordered
from flows.games.apres.cards import ROW_LENGTH
from flows.games.apres.scoring import last_run, score
from flows.games.apres.state import ANYONE, BEST_ORDER, FIRST_OPTION, KEEP_ORDER
from flows.games.apres.turn import victims
from flows.games.apres.view import ApresView
from partyline import Answer, Ask

# What an ordinary pick is worth, and so what a pick spent on finishing a combination costs.
_PICK = 2.0
# The chance that rivals leave a card that the bot wants in a hand that they hold first.
_SPARED = 0.7


class _Outlook:
    """What the bot works out from its view, once for each decision."""

    def __init__(self, view: ApresView) -> None:
        self.cards, self.hand, self.row = view.cards, view.hand, view.row_to_add_to
        self.rivals = {seat: view.rows[seat] for seat in view.seats if seat != view.seat}
        self.kept = tally.kept(view, view.seat)
        self.rivals_kept = [tally.kept(view, seat) for seat in self.rivals]
        self.days_left = view.length - view.day
        self.unseen = _unseen(view)


def choose(ask: Ask, view: ApresView) -> Answer:
    if view.step == "partners":
        # Refusing costs the bot as much as any one rival, and silence means anyone too.
        return Answer(ANYONE)
    outlook = _Outlook(view)
    if view.step == "map":
        best_row = reordered(view.row, view.best_order)
        is_better = _worth(outlook, best_row) >= _worth(outlook, view.row)
        return Answer(BEST_ORDER if is_better else KEEP_ORDER)
    if view.step == "sale":
        targets = dict(enumerate(victims(view, view.seat), FIRST_OPTION))
        return Answer(max(targets, key=lambda number: _steal(outlook, targets[number])))
    return Answer(max((option.number for option in ask.options), key=partial(_gain, outlook)))


def _unseen(view: ApresView) -> dict[int, float]:
    """The share of each kind among the cards that this seat cannot see."""
    unseen = Counter(dict(enumerate(view.counts, 1)))
    for cards in (*view.rows.values(), view.hand):
        unseen.subtract(cards)
    for day in view.days[: view.day - 1]:
        unseen[kinds.APRES] -= sum(row.count(kinds.APRES) for row in day.rows.values())
    total = unseen.total() or 1
    return {kind: count / total for kind, count in unseen.items()}


def _gain(outlook: _Outlook, kind: int) -> float:
    """What playing this card next is worth."""
    row, left = [*outlook.row, kind], ROW_LENGTH - len(outlook.row) - 1
    if kind == kinds.SEASON_PASS:
        return _best_of_three(outlook)
    if kind == kinds.YARD_SALE:
        return max(_steal(outlook, rival) for rival in outlook.rivals)
    if kind == kinds.TRAIL_MAP:
        return max(
            _worth(outlook, row), _worth(outlook, reordered(row, best_order(row, outlook.cards)))
        )
    worth = _worth(outlook, row)
    if kind == kinds.SHOTSKI:
        return worth + _shotski(outlook, left)
    if kind == kinds.BIG_AIR:
        counts = [rival.count(kind) for rival in outlook.rivals.values()]
        more = left * outlook.unseen[kind]
        return worth + kinds.BIG_AIR_POINTS * _majority(outlook.row.count(kind), counts, more)
    if kind == kinds.APRES:
        more = (left + ROW_LENGTH * outlook.days_left / 2) * outlook.unseen[kind]
        return worth + kinds.APRES_POINTS * _majority(outlook.kept, outlook.rivals_kept, more)
    return worth


def _worth(outlook: _Outlook, row: Sequence[int]) -> float:
    """A row's points, and what its unfinished business promises."""
    cards, own, left = outlook.cards, score(row, outlook.cards), ROW_LENGTH - len(row)
    if not left:
        return own.total
    double = _chance(outlook, row, kinds.DOUBLE_BLACK)
    promise = 0.0 if own.open_set is None else double * max(own.open_set - _PICK, 0)
    if own.waiting is not None:
        next_run = 1.0 if left == 1 else 2.2 + (2.5 * double**2 if left > 3 else 0)
        boost = (cards.multipliers[own.waiting] - 1) * next_run
        promise = boost if own.open_set is None else max(promise, boost)
    beer, growth = _chance(outlook, row, kinds.LIFT_BEER), 0.0
    for more in range(1, min(left, kinds.SPILL - 1 - own.streak) + 1):
        gain = cards.streak(own.streak + more) - cards.streak(own.streak) - _PICK * more
        growth = max(growth, gain * beer**more)
    return own.total + promise + growth


def _chance(outlook: _Outlook, row: Sequence[int], kind: int) -> float:
    """Of being passed this kind soon enough to use it."""
    left = ROW_LENGTH - len(row)
    missed = (1 - outlook.unseen[kind]) ** (left * min(len(outlook.rivals), 1.5))
    if left > len(outlook.rivals):
        spare = outlook.hand.count(kind) - (row.count(kind) - outlook.row.count(kind))
        missed *= (1 - _SPARED ** len(outlook.rivals)) ** max(spare, 0)
    return float(1 - missed)


def _steal(outlook: _Outlook, victim: int) -> float:
    theirs = list(outlook.rivals[victim])
    hole = last_run(theirs, outlook.cards)
    if hole is None:
        return _worth(outlook, [*outlook.row, kinds.YARD_SALE])
    before = score(theirs, outlook.cards).total
    run, theirs[hole] = theirs[hole], kinds.YARD_SALE
    loss = before - score(theirs, outlook.cards).total
    return _worth(outlook, [*outlook.row, run]) + loss / len(outlook.rivals)


def _best_of_three(outlook: _Outlook) -> float:
    """The expected best of three unseen cards."""
    gains = sorted(
        (_gain(outlook, kind), share)
        for kind, share in outlook.unseen.items()
        if kind != kinds.SEASON_PASS
    )
    total, below, expected = sum(share for _, share in gains), 0.0, 0.0
    if not total:
        return _worth(outlook, [*outlook.row, kinds.SEASON_PASS])
    for gain, share in gains:
        expected += gain * ((below + share / total) ** 3 - below**3)
        below += share / total
    return expected


def _shotski(outlook: _Outlook, left: int) -> float:
    mine = outlook.row.count(kinds.SHOTSKI)
    counts = [row.count(kinds.SHOTSKI) for row in outlook.rivals.values()]
    spare = max(2 * max(counts) - sum(counts), sum(counts) % 2) - mine
    coming = left * len(counts) * outlook.unseen[kinds.SHOTSKI]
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
