"""What guests are told unasked as a game moves on: each stage's news, and the result."""

from collections.abc import Sequence

from flows.games.game import AnyGame, Stage
from flows.games.words import own_place
from flows.rooms import sitting_out
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, Remedy, Wording, all_of, msg, plural, sentences

_MOST_WINNERS_NAMED = 3


def tell_stage(session: Session, game: AnyGame, stage: Stage) -> None:
    """Once a stage: the table's news to those who listen, and the game's notes to the rest."""
    if stage.key == session.announced:
        return
    session.announced = stage.key
    for seat in session.room.people:
        if seat.channel.spoken:
            for news in game.words(seat.id).narration():
                session.say(seat, news)
        elif stage.signal and not seat.channel.billed:
            session.say(seat, stage.signal, drawn=True)
        elif note := game.words(seat.id).note():
            session.say(seat, _with_a_tip(session, game, seat, note), brief=True, drawn=True)


def _with_a_tip(session: Session, game: AnyGame, seat: Seat, note: Phrase) -> Phrase:
    """While the first round's cards are on show, say how to lobby its judge, if that is free."""
    is_first_show = game.round == 1 and game.stage().kind == "show" and session.party.receipts
    if not (is_first_show and session.room.setup.table_talk and game.judge() is not None):
        return note
    tipped, language = sentences(note, Remedy("SAY")), session.language_of(seat)
    is_free = seat.channel.cost(tipped, language) <= seat.channel.cost(note, language)
    return tipped if is_free else note


def tell_result(session: Session, game: AnyGame) -> None:
    scores, winners, is_large = game.scores(), game.winners(), session.is_large
    for seat in (*session.room.people, *sitting_out.owed_the_result(session)):
        words, own = game.words(seat.id), None
        if seat.id in scores and is_large:
            own = own_place(scores, seat.id)
        elif seat.id in scores and seat.id not in winners:
            own = msg("You scored {score}.", score=scores[seat.id])
        # A caller has had it narrated.
        last = not seat.channel.spoken and words.last_word()
        again = seat.id == session.room.host and Remedy("AGAIN")
        verdict = words.verdict()
        result = (
            sentences(msg("Game over!"), verdict) if verdict else _result(session, winners, seat)
        )
        session.say(seat, sentences(result, own, last, again), drawn=True)


def _result(session: Session, winners: Sequence[int], seat: Seat) -> Phrase:
    if not winners:
        return msg("Game over, with no winner.")
    assert session.game is not None
    score = session.game.scores()[winners[0]]
    others: list[Wording] = [session.party.name(each) for each in winners if each != seat.id]
    if len(winners) > _MOST_WINNERS_NAMED:
        tie = msg("Game over! It's a tie between {winners}, on {score}.")
        return tie.given(winners=len(winners), score=score)
    if not others:
        return msg("Game over! You win with {score}.", score=score)
    names = [msg("You"), *others] if seat.id in winners else others
    won = plural("Game over! {names} wins with {score}.", "Game over! {names} win with {score}.")
    return won.given(count=len(names), names=all_of(names), score=score)
