"""What one seat may see of a game of Apples."""

from dataclasses import dataclass
from typing import Any

from flows.games.apples import asks, play, reasons, reports, tastes
from flows.games.apples.appraisal import Appraiser
from flows.games.apples.match import Match
from flows.games.apples.state import BLANK
from flows.games.ask import View
from flows.games.party import Card


@dataclass(slots=True)
class ApplesView(View):
    # Both by number. Nothing says whose a card on the ballot is.
    hand: dict[int, Card]
    ballot: dict[int, Card]
    # Whether the Ask's options are the hand's, and not the ballot's.
    playing: bool
    # Which of those cards a guest wrote.
    home_made: frozenset[int]
    # It has the rules, and the prompts that are face up.
    appraiser: Appraiser
    temperament: tastes.Temperament
    # As far as this round's judge has shown it.
    judges_taste: float
    target: int
    score: int
    # The scores of this round's other players who have a card to stake.
    bettors: list[int]


def view(match: Match, seat: int) -> ApplesView:
    seats, now = match.state.seats, match.round
    held = seats[seat].held if seat in seats else {}
    ballot = {number: entry.card for number, entry in enumerate(now.ballot, 1)}
    offered = held if match.in_play else ballot
    return ApplesView(
        ask=asks.ask(match, seat),
        hand={number: match.hand_card(card) for number, card in held.items()},
        ballot={number: match.hand_card(card) for number, card in ballot.items()},
        playing=match.in_play,
        home_made=frozenset(n for n, card in offered.items() if match.is_home_made(card)),
        appraiser=Appraiser.of(match),
        temperament=tastes.temperament(match, seat),
        judges_taste=0 if now.judge is None else match.state.tastes.get(now.judge, 0),
        target=match.state.target,
        score=seats[seat].score if seat in seats else 0,
        bettors=[seats[s].score for s in now.players if s != seat and play.can_bet(match, s)],
    )


def for_a_phone(match: Match, seat: int) -> dict[str, Any]:
    now, win = match.round, match.state.last_win
    held = match.state.seats[seat].held if seat in match.state.seats else {}
    hand = {number: match.hand_card(card) for number, card in held.items()}
    last: dict[str, Any] | None = None
    if win and now.outcome is None:
        prompts = [match.prompt_card(card).shown for card in win.prompts]
        card = match.hand_card(win.card).shown
        last = {"prompt": prompts, "card": card, "reason": reasons.quoted(match)}
    return {
        "hand": [{"number": n, "name": card.called, "text": card.line} for n, card in hand.items()],
        "played": now.played(seat),
        "written": match.face_down(seat, BLANK).name if BLANK in now.played(seat) else None,
        # Its own cards' numbers on the ballot.
        "own": [number for number, entry in enumerate(now.ballot, 1) if entry.seat == seat],
        "result": next(reversed(reports.results(match, seat)), None),
        "last_pair": last,
    }
