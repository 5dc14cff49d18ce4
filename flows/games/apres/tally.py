"""Scores that depend on the whole table: a day's tally, the totals and the winners."""

from collections.abc import Mapping, Sequence, Set

from flows.games.apres.cards import (
    APRES,
    APRES_POINTS,
    BIG_AIR,
    BIG_AIR_POINTS,
    LIFT_BEER,
    POW,
    SHOTSKI,
    SHOTSKI_POINTS,
    Cards,
)
from flows.games.apres.pairing import partners
from flows.games.apres.scoring import Mark, most_and_fewest, score
from flows.games.apres.state import Day, Tally
from flows.games.apres.view import Board
from partyline import Wording, msg


def tally_day(
    rows: Mapping[int, Sequence[int]], accepts: Mapping[int, Set[int]], cards: Cards
) -> Day:
    """Score rows, given clockwise from the dealer, and whom each Shotski holder would partner."""
    pairs = partners(rows, accepts)
    big_air = most_and_fewest({s: row.count(BIG_AIR) for s, row in rows.items()}, BIG_AIR_POINTS)
    tallies = {}
    for seat, row in rows.items():
        own = score(row, cards)
        paired = sum(seat in pair for pair in pairs)
        shotski = SHOTSKI_POINTS * (paired - (row.count(SHOTSKI) - paired))
        tallies[seat] = Tally(own.runs, own.boost, own.streaks, shotski, big_air[seat], own.flat)
    return Day(rows={seat: list(row) for seat, row in rows.items()}, pairs=pairs, tallies=tallies)


def finished_row(day: Day, seat: int, cards: Cards) -> tuple[list[int], list[Mark]]:
    """Each card's points and mark, now that nothing waits and the Shotskis are settled."""
    row = day.rows[seat]
    own, paired = score(row, cards), sum(seat in pair for pair in day.pairs)
    points = list(own.points)
    marks: list[Mark] = ["void" if mark == "waiting" else mark for mark in own.marks]
    for earlier, at in enumerate(at for at, kind in enumerate(row) if kind == SHOTSKI):
        points[at] = SHOTSKI_POINTS if earlier < paired else -SHOTSKI_POINTS
        marks[at] = "paired" if earlier < paired else ""
    return points, marks


def labels(cards: Cards) -> dict[str, Wording]:
    """What to call each item of a `Tally`."""
    return {
        "runs": msg("Runs"),
        "boost": cards.name(POW),
        "streaks": cards.name(LIFT_BEER),
        "partners": cards.name(SHOTSKI),
        "big_air": cards.name(BIG_AIR),
        "off_piste": msg("Off-Piste"),
    }


def today(board: Board, seat: int) -> int:
    if board.tallied:
        return sum(board.days[-1].tallies[seat])
    return score(board.rows[seat], board.cards).total


def kept(board: Board, seat: int) -> int:
    """A seat's Après cards, with those in today's row."""
    earlier = sum(day.rows[seat].count(APRES) for day in board.days[: board.day - 1])
    return earlier + board.rows[seat].count(APRES)


def apres_bonus(board: Board) -> dict[int, int]:
    return most_and_fewest({seat: kept(board, seat) for seat in board.seats}, APRES_POINTS)


def totals(board: Board) -> dict[int, int]:
    bonus = apres_bonus(board) if board.step == "over" else {}
    earlier = board.days[: board.day - 1]
    return {
        seat: sum(sum(day.tallies[seat]) for day in earlier)
        + today(board, seat)
        + bonus.get(seat, 0)
        + board.adjustments.get(seat, 0)
        for seat in board.seats
    }


def best_day(board: Board, seat: int) -> int:
    return max((sum(day.tallies[seat]) for day in board.days), default=0)


def leaders(board: Board) -> list[int]:
    scores = totals(board)
    running = [seat for seat in board.seats if seat not in board.removed] or board.seats
    top = max(scores[seat] for seat in running)
    return [seat for seat in running if scores[seat] == top]


def winners(board: Board) -> list[int]:
    """The leaders who had the best single day. More than one share the win."""
    if board.step != "over":
        return []
    tied = leaders(board)
    best = max(best_day(board, seat) for seat in tied)
    return [seat for seat in tied if best_day(board, seat) == best]
