"""What guests are told unasked as a game moves on: each stage's news, and the result."""

from flows.games.game import AnyGame, Stage
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, Remedy, Wording, all_of, msg, plural, sentences

_MOST_WINNERS_NAMED = 3


def tell_stage(session: Session, game: AnyGame, stage: Stage) -> None:
    """Once a stage: the table's news to those who listen, and receipts to the rest."""
    if stage.key == session.announced:
        return
    session.announced = stage.key
    for seat in session.room.people:
        if seat.channel.spoken:
            for news in game.narration():
                session.say(seat, news)
        elif session.party.receipts and (note := game.note(seat.id)):
            session.say(seat, note, brief=True)


def tell_result(session: Session, game: AnyGame) -> None:
    scores, winners = game.scores(), game.winners()
    for seat in session.room.people:
        own = None
        if seat.id in scores and seat.id not in winners:
            own = msg("You scored {score}.", score=scores[seat.id])
        again = seat.id == session.room.host and Remedy("AGAIN")
        session.say(seat, sentences(_result(session, game, seat), own, again))


def _result(session: Session, game: AnyGame, seat: Seat) -> Phrase:
    winners = game.winners()
    if not winners:
        return msg("Game over, with no winner.")
    score = game.scores()[winners[0]]
    others: list[Wording] = [session.party.name(each) for each in winners if each != seat.id]
    if len(winners) > _MOST_WINNERS_NAMED:
        tie = msg("Game over! It's a tie between {winners}, on {score}.")
        return tie.given(winners=len(winners), score=score)
    if not others:
        return msg("Game over! You win with {score}.", score=score)
    names = [msg("You"), *others] if seat.id in winners else others
    won = plural("Game over! {names} wins with {score}.", "Game over! {names} win with {score}.")
    return won.given(count=len(names), names=all_of(names), score=score)
