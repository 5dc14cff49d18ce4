"""A room's season: how many games it has finished, and who won them."""

from collections import Counter
from collections.abc import Callable

from flows.games.party import SMALL_TABLE
from flows.rooms.session import Session
from flows.rooms.state import Room, Winner
from flows.wording.message import Forms, Phrase, a_few_of, msg, plural, series


def count_the_game(session: Session) -> None:
    """It has just ended."""
    season = session.room.season
    season.games, season.latest = season.games + 1, []
    keep_up(session)


def keep_up(session: Session) -> None:
    """Follow any new name, and any correction that has changed who won the last game."""
    room, season = session.room, session.room.season
    if session.game and room.phase == "over" and season.games:
        winners = list(session.game.winners()) if any(session.game.scores().values()) else []
        for seat_id in season.winners.keys() & season.latest:
            season.winners[seat_id].wins -= 1
        for seat_id in winners:
            season.winners.setdefault(seat_id, Winner()).wins += 1
        season.latest = winners
    for seat_id, winner in list(season.winners.items()):
        seat = room.seat(seat_id)
        if not winner.wins or (seat and seat.status == "kicked"):
            del season.winners[seat_id]
        elif seat:
            winner.name = seat.name


def wins(room: Room) -> dict[str, int]:
    """By name, most first. A guest who left and joined again has had two seats."""
    counted = Counter[str]()
    for winner in room.season.winners.values():
        counted[winner.name] += winner.wins
    return dict(counted.most_common())


def described(room: Room) -> Phrase:
    if not room.season.games:
        return msg("No game has been finished here yet.")
    if not (won := wins(room)):
        return plural("{count} game, with no winner.", "{count} games, with no winner.").given(
            count=room.season.games
        )
    each = [msg("{name} {score}", name=name, score=count) for name, count in won.items()]
    told = plural("Wins after {count} game: {wins}.", "Wins after {count} games: {wins}.")
    heard = [
        plural("{name} has {count}", "{name} has {count}", count, name=name)
        for name, count in won.items()
    ]
    told = told.given(count=room.season.games)
    return Forms(
        told.given(wins=series(each[:SMALL_TABLE])), told.given(wins=a_few_of(heard, SMALL_TABLE))
    )


def erase(room: Room, is_theirs: Callable[[int, str], bool]) -> None:
    """Drop the wins of each seat and name that passes this test."""
    winners = room.season.winners
    room.season.winners = {seat: it for seat, it in winners.items() if not is_theirs(seat, it.name)}
