"""A room's past rounds and its season, for the host's page and for the page that it saves."""

from itertools import groupby
from typing import Any

from flows.rooms import history, season
from flows.rooms.history import PastRound
from flows.rooms.session import Session
from flows.wording.message import all_of, msg


def view(session: Session) -> dict[str, Any]:
    """Oldest first. It holds no number and no way into the room."""
    found = [(row, past) for row, past in history.read(session) if past.prompt or past.news]
    games = []
    for number, of_the_game in groupby(found, lambda each: each[0].game):
        rows = list(of_the_game)
        rounds = [
            {"title": msg("Round {round}", round=round_), "parts": [_part(p) for _, p in parts]}
            for round_, parts in groupby(rows, lambda each: each[0].round)
        ]
        title = msg("Game {number}: {game}", number=number, game=rows[0][1].title)
        games.append({"title": title, "began_at": rows[0][0].at, "rounds": rounds})
    return {"season": season.described(session.room), "games": games}


def _part(past: PastRound) -> dict[str, Any]:
    answers = [
        {
            "text": each.text,
            "by": "" if each.is_anonymous else all_of(each.names.values() or [msg("the house")]),
            "note": each.note,
            "has_won": each.has_won,
        }
        for each in past.answers
    ]
    return {"prompt": past.prompt, "answers": answers, "news": past.news}
