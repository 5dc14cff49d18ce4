"""Table talk: SAY, which shows on the screens, lobbies a judge, and in a slow room reaches all."""

from flows.commands.guest import Guest, Role
from flows.commands.questions import ANY_WORDS
from flows.commands.rows import Box, Command, Offer, Request
from flows.play import windows
from flows.rooms import hours, mail
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, msg, sentences
from flows.wording.names import is_visible, one_line
from flows.wording.profanity import is_risky, is_rude
from flows.wording.refusal import Refusal

LONGEST = 120
_UNHEARD = msg("No one saw that. With no screen, table talk reaches only a round's judge.")


def _check_is_allowed(guest: Guest) -> None:
    if not guest.session.room.setup.table_talk:
        raise Refusal(msg("The host has turned table talk off."))


@Command(
    "SAY",
    Role.SEAT,
    "[Table talk](texting.md#table-talk)",
    examples=("SAY text",),
    takes=ANY_WORDS,
    check=_check_is_allowed,
    offers=Offer(
        msg("Say something"),
        msg("To say something to the table"),
        (9,),
        box=Box(msg("Everyone will see it"), msg("Say it"), LONGEST),
    ),
)
def _say(guest: Guest, request: Request) -> Phrase:
    session, seat = guest.session, guest.own_seat
    room, text = session.room, one_line(request.words)
    if not is_visible(text):
        raise Refusal(msg("Your words go after it."), "SAY")
    if len(text) > LONGEST:
        long = msg("Table talk is {most} characters at most, and that is {length}.")
        raise Refusal(long.given(most=LONGEST, length=len(text)))
    if room.setup.rude_filter and is_rude(text):
        raise Refusal(msg("Let's keep it friendly. Try other words."))
    room.add_remark(seat, text, session.context.now)
    readers = [each for each in room.people if each.channel.tappable]
    for reader in readers:
        session.say(reader, mail.said(seat, text), drawn=True)
    if not session.playing:
        session.look_for_tv()
    told = (_post if hours.is_slow(session) else _lobby)(session, seat, text)
    if told is None and not room.watched and not seat.channel.tappable:
        told = msg("That's on the screens.") if readers else _UNHEARD
    return sentences(seat.channel.spoken and msg("You said: {words}.", words=text), told)


def _post(session: Session, seat: Seat, text: str) -> Phrase | None:
    """Keep the words for each texter's next text, and each caller's next call."""
    room, game = session.room, session.playing
    others = [s for s in room.guests if s is not seat and s.channel.billed and not s.opted_out]
    # It leaves from the owner's number, whatever the room allows.
    is_untextable = is_risky(text) or is_risky(seat.name)
    readers = [each for each in others if not (is_untextable and each.channel.filtered)]
    mail.post_talk(session, seat, text, readers)
    judge = room.seat(game.judge()) if game and not room.setup.daily else None
    if game and judge and judge in readers and judge.channel.queued and judge.id in game.owing():
        # Their next text would come after they had decided.
        occasion = f"{room.games}.{game.round}"
        is_awake = hours.reads_at(session, judge) == session.context.now
        if seat.lobbied != occasion and is_awake and not windows.has_lapsed(session, judge):
            seat.lobbied = occasion
            session.say(judge, mail.take_talk(session, judge))
    if len(readers) < len(others):
        return msg("That can't be texted. Try other words.")
    if readers:
        return msg("The others will get that with their next message.")
    return None if seat.channel.tappable else msg("That's on the screens.")


def _lobby(session: Session, seat: Seat, text: str) -> Phrase | None:
    """Pass the words to a judge who would not see them, and return what to tell the speaker."""
    room, game = session.room, session.playing
    judge = room.seat(game.judge()) if game else None
    if not (game and judge and judge.here and judge is not seat and judge.channel.billed):
        return None
    if room.watched and not judge.channel.spoken:
        return None
    occasion = f"{room.games}.{game.round}"
    if seat.lobbied == occasion:
        return msg("{judge} has had your words for this round.", judge=judge.name)
    text = _in_one_segment(session, seat, judge, text)
    # It leaves from the owner's number, whatever the room allows.
    if judge.channel.filtered and (is_risky(text) or is_risky(seat.name)):
        return msg("That can't be texted to {judge}. Try other words.", judge=judge.name)
    seat.lobbied = occasion
    session.say(judge, mail.said(seat, text))
    return msg("Sent to {judge}.", judge=judge.name)


def _in_one_segment(session: Session, seat: Seat, judge: Seat, text: str) -> str:
    """Some characters count twice, and another script grows as it is respelled."""
    language, kept = session.language_of(judge), text
    while judge.channel.cost(mail.said(seat, text), language) > 1 and kept:
        kept = kept.rpartition(" ")[0] or kept[: len(kept) * 3 // 4]
        text = f"{kept}..."
    return text
