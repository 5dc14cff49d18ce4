"""One message that tells a friend every way into a room."""

from flows.rooms import ways
from flows.rooms.session import Session
from flows.wording.message import Forms, Message, Phrase, Wording, msg, sentences, series
from flows.wording.refusal import Refusal

_NO_WAY_KNOWN = msg("Guests join by the link on the TV or the host's page.")


def check(session: Session) -> None:
    policy = session.context.policy
    if not (policy.ways or policy.public_url):
        raise Refusal(_NO_WAY_KNOWN)


def wording(session: Session, inviter: Wording, *, may_hold_a_link: bool) -> Phrase:
    """A single line, so that it is read whole when a guest sends it back to us."""
    context, room = session.context, session.room
    lines = ways.open_lines(context.db, context.policy, room.code)
    asks = msg("{name} invites you to play {game} on Partyline.")
    if room.setup.daily:
        asks = msg("{name} invites you to play {game} on Partyline, one question a day.")
    written = [asks.given(name=inviter, game=session.rules.title)]
    spoken: list[Phrase] = []
    if line := lines.get("texts"):
        written.append(msg("Text {code} to {number}.", code=room.code, number=line))
    if line := lines.get("calls"):
        call = msg("By phone, call {number} and key {digits}.")
        written.append(call.given(number=line, digits=room.dial_code))
        spoken.append(call.given(number=series(line.lstrip("+")), digits=series(room.dial_code)))
    if line := lines.get("WhatsApp"):
        send = msg("On WhatsApp, send {code} to {number}.")
        if context.policy.sandbox:
            send = msg("On WhatsApp, send {phrase} to {number}, and then {code}.")
        if context.policy.join_phrase or not context.policy.sandbox:
            written.append(
                send.given(code=room.code, number=line, phrase=context.policy.join_phrase)
            )
    if url := context.policy.public_url:
        address = _address(f"{url}/play/{room.code}", may_hold_a_link)
        written.append(msg("In a browser: {address}", address=address))
    if len(written) == 1:
        raise Refusal(_NO_WAY_KNOWN)
    code = msg("The room's code is {letters}.", letters=series(room.code))
    return Forms(sentences(*written), spoken=sentences(*spoken, code))


def _address(url: str, may_be_a_link: bool) -> Wording:
    """Carriers filter texts that hold links, so there it is spelled out."""
    if may_be_a_link:
        # As a plain string it would be taken for a guest's words, whose links are broken up.
        return Message(url, {}, editions={})
    first, *others = url.partition("//")[2].split(".")
    address: Wording = first
    for each in others:
        address = msg("{before} dot {after}", before=address, after=each)
    return address
