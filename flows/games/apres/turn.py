"""How play moves: picks, then every Trail Map, Season Pass and Yard Sale, then the tally."""

from flows.games.apres import deck
from flows.games.apres.best_order import best_order, reordered
from flows.games.apres.cards import (
    LIFT_BEER,
    ROW_LENGTH,
    SEASON_PASS,
    SHOTSKI,
    TRAIL_MAP,
    YARD_SALE,
)
from flows.games.apres.scoring import last_run, score
from flows.games.apres.state import (
    ANYONE,
    BEST_ORDER,
    FIRST_OPTION,
    FIRST_PARTNER,
    NOBODY,
    ApresState,
    Event,
)
from flows.games.apres.tally import tally_day
from flows.games.apres.view import Board


def start_day(state: ApresState) -> None:
    state.day += 1
    state.turn, state.leftward, state.events = 1, True, []
    state.rows, state.twelfth = {seat: [] for seat in state.seats}, {}
    deck.deal_hands(state)
    state.enter("pick", list(state.seats))


def move_on(state: ApresState) -> None:
    """End a step whose answers are all in, or whose show is over."""
    match state.step:
        case "pick":
            _reveal(state, state.choices)
        case "map":
            _reorder(state)
        case "pass":
            _take_draws(state, state.choices)
        case "sale":
            thief = state.asked[0]
            _steal(state, thief, victims(state, thief)[state.choices[thief] - FIRST_OPTION])
        case "partners":
            _close_day(state)
        case "reveal" | "reorder" | "drawn" | "steal":
            _fire_next(state)
        case "tally" if state.day < state.length:
            start_day(state)
        case "tally":
            state.enter("over")


def finish(state: ApresState) -> None:
    """Score the rows as they stand. Cards not yet revealed or fired do nothing."""
    drawn = (kind for kinds in state.draws.values() for kind in kinds)
    state.rejected += sorted([*state.face_down.values(), *drawn])
    state.unfired, state.best_orders, state.draws, state.face_down = [], {}, {}, {}
    if not state.tallied and any(state.rows.values()):
        _close_day(state)
    state.enter("over")


def victims(board: Board, thief: int) -> list[int]:
    runs = board.cards.runs.keys()
    return [s for s in board.clockwise if s != thief and not runs.isdisjoint(board.rows[s])]


def possible_partners(board: Board, seat: int) -> list[int]:
    return [other for other in board.clockwise if other != seat and SHOTSKI in board.rows[other]]


def _reveal(state: ApresState, picks: dict[int, int]) -> None:
    state.events = []
    state.enter("reveal")
    for seat in state.clockwise:
        state.hands[seat].remove(picks[seat])
        _play(state, seat, picks[seat])


def _play(state: ApresState, seat: int, kind: int) -> None:
    _lay_out(state, seat, [*state.rows[seat], kind])
    if kind in state.cards.reversers:
        state.leftward = not state.leftward
        state.events.append(Event("reverse", state.beat, seat, kind))
    if kind in (SEASON_PASS, YARD_SALE) or (kind == TRAIL_MAP and _order_matters(state, seat)):
        state.unfired.append(seat)
    elif kind == TRAIL_MAP:
        state.events.append(Event("no_reorder", state.beat, seat, kind))


def _order_matters(state: ApresState, seat: int) -> bool:
    """Whether the row holds two kinds of card whose places count."""
    placed = {*state.cards.runs, *state.cards.multipliers, LIFT_BEER, SHOTSKI}
    return len(placed.intersection(state.rows[seat])) > 1


def _lay_out(state: ApresState, seat: int, row: list[int]) -> None:
    """Change a row, and note a streak that this spills."""
    before, after = score(state.rows[seat], state.cards), score(row, state.cards)
    state.rows[seat] = row
    if "spilled" in after.marks and "spilled" not in before.marks:
        spilled = tuple(at for at, mark in enumerate(after.marks, 1) if mark == "spilled")
        state.events.append(Event("spill", state.beat, seat, row[spilled[0] - 1], None, spilled))


def _unfired(state: ApresState, kind: int) -> list[int]:
    return [s for s in state.clockwise if s in state.unfired and state.rows[s][-1] == kind]


def _fire_next(state: ApresState) -> None:
    if mappers := _unfired(state, TRAIL_MAP):
        state.best_orders = {seat: best_order(state.rows[seat], state.cards) for seat in mappers}
        state.enter("map", mappers)
    elif _unfired(state, SEASON_PASS):
        _offer_draws(state)
    elif thieves := _unfired(state, YARD_SALE):
        targets = victims(state, thieves[0])
        if len(targets) > 1:
            state.enter("sale", thieves[:1])
        else:
            _steal(state, thieves[0], targets[0] if targets else None)
    elif state.turn < ROW_LENGTH:
        _pass_hands(state)
    elif len(holders := [s for s in state.clockwise if SHOTSKI in state.rows[s]]) > 1:
        state.enter("partners", holders)
    else:
        _close_day(state)


def _pass_hands(state: ApresState) -> None:
    seats, shift = state.seats, 1 if state.leftward else -1
    state.hands = {s: state.hands[seats[(at - shift) % len(seats)]] for at, s in enumerate(seats)}
    state.turn += 1
    if state.turn < ROW_LENGTH:
        state.enter("pick", list(seats))
    else:
        state.twelfth = {seat: hand[0] for seat, hand in state.hands.items()}
        _reveal(state, state.twelfth)


def _reorder(state: ApresState) -> None:
    mappers, orders = state.asked, state.orders
    orders |= {
        s: state.best_orders[s] for s, choice in state.choices.items() if choice == BEST_ORDER
    }
    state.best_orders = {}
    state.enter("reorder")
    for seat in mappers:
        state.unfired.remove(seat)
        order = orders.get(seat) or range(1, state.turn + 1)
        state.events.append(Event("reorder", state.beat, seat, TRAIL_MAP, None, tuple(order)))
        _lay_out(state, seat, reordered(state.rows[seat], order))


def _offer_draws(state: ApresState) -> None:
    """Draw for each Pass in turn. Holders choose at once, unless one needs the others' rejects."""
    holders = _unfired(state, SEASON_PASS)
    for seat in holders:
        if seat in state.face_down:
            continue
        if state.draws and len(deck.remaining(state)) < deck.PASS_DRAW:
            break
        if drawn := deck.draw(state):
            state.draws[seat] = drawn
    if choosers := [seat for seat in holders if len(set(state.draws.get(seat, ()))) > 1]:
        state.enter("pass", choosers)
    elif state.draws:
        _take_draws(state, {})
    else:
        _reveal_draws(state, holders)


def _take_draws(state: ApresState, choices: dict[int, int]) -> None:
    # Storage may reorder a mapping's keys, and the rejects' order decides a remade deck.
    for seat, drawn in sorted(state.draws.items()):
        state.face_down[seat] = choices.get(seat, drawn[0])
        drawn.remove(state.face_down[seat])
        state.rejected += drawn
    state.draws = {}
    _offer_draws(state)


def _reveal_draws(state: ApresState, holders: list[int]) -> None:
    state.enter("drawn")
    for seat in holders:
        state.unfired.remove(seat)
        kind = state.face_down.pop(seat, None)
        if kind is None:
            state.events.append(Event("no_draw", state.beat, seat, SEASON_PASS))
            continue
        state.events.append(Event("draw", state.beat, seat, kind, None, (state.turn,)))
        state.rows[seat].pop()
        state.spent_passes += 1
        _play(state, seat, kind)


def _steal(state: ApresState, thief: int, victim: int | None) -> None:
    state.unfired.remove(thief)
    state.enter("steal")
    if victim is None:
        state.events.append(Event("no_steal", state.beat, thief, YARD_SALE))
        return
    robbed = list(state.rows[victim])
    hole = last_run(robbed, state.cards)
    assert hole is not None
    run, robbed[hole] = robbed[hole], YARD_SALE
    state.events.append(Event("steal", state.beat, thief, run, victim, (hole + 1, state.turn)))
    state.steals[thief] = state.steals.get(thief, 0) + 1
    state.rows[thief][-1] = run
    _lay_out(state, victim, robbed)


def _close_day(state: ApresState) -> None:
    choices = state.choices if state.step == "partners" else {}
    accepts: dict[int, set[int]] = {}
    for seat in state.seats:
        others, choice = possible_partners(state, seat), choices.get(seat, ANYONE)
        if choice == ANYONE:
            accepts[seat] = set(others)
        else:
            accepts[seat] = set() if choice == NOBODY else {others[choice - FIRST_PARTNER]}
    rows = {seat: state.rows[seat] for seat in state.clockwise}
    state.days.append(tally_day(rows, accepts, state.cards))
    state.enter("tally")
