"""What a daily room is likely to cost in a month. The figures are from simulated months."""

from flows.channels.channel import Channel
from flows.channels.registry import channel_of
from flows.limits import ledger
from flows.rooms.session import Session

_DAYS = 30
# A morning text's segments: those that any has, those that each player's answer adds, and the most.
_SEGMENTS, _SEGMENTS_A_PLAYER, _MOST_SEGMENTS = 1.5, 0.25, 6
# How often a guest needs the reminder, and how long a call takes, in minutes.
_REMINDERS, _MINUTES = 0.3, 2


def monthly_cost(session: Session, more_texters: int = 0) -> float:
    """In US dollars, for 30 days of daily play by the room's guests and so many more by text."""
    room = session.room
    channels = [seat.channel for seat in room.guests if not seat.opted_out]
    channels += [channel_of("+")] * more_texters
    players = len(room.seated) + more_texters
    return sum(_a_day(session, each, players) for each in channels) * _DAYS / ledger.MILLION


def _a_day(session: Session, channel: Channel, players: int) -> float:
    policy = session.context.policy
    if channel.spoken:
        speech = ledger.price(policy, "speech", session.rules.takes_written_answers)
        return ledger.price(policy, "minute", _MINUTES) + speech
    if not channel.billed:
        return 0
    segments = min(_SEGMENTS + _SEGMENTS_A_PLAYER * players, _MOST_SEGMENTS)
    # In a game of cards, every second day has a short text and only the judge's answer.
    answers, segments = (
        (1, segments) if session.rules.takes_written_answers else (0.5, segments * 0.75)
    )
    # The morning text; and for each answer its receipt, and sometimes the reminder.
    sent = (segments if channel.gsm_only else 1) + answers * (1 + _REMINDERS)
    back = ledger.price(policy, channel.charged_in) * answers
    return ledger.price(policy, channel.charged_out) * sent + back
