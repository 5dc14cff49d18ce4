"""Which of the seats that a game awaits have really been asked, and which the network has not."""

import math
from dataclasses import dataclass, field

from flows.channels.registry import addresses_of, phone_of
from flows.play import prompts
from flows.rooms import hours
from flows.rooms.session import Session
from flows.rooms.state import Seat
from models import contacts, outbox
from models.outbox import Progress

# After Twilio has refused a guest's texts for this long, the room asks whether to go on waiting.
_PATIENCE = 60
# One or two refusals after an outage may be chance.
_THREE_TRIES = 75
_LONGEST_FOR_A_NUDGE = 600


@dataclass(slots=True)
class Reach:
    # When the last of them was asked, or found to be out of reach.
    at: float = 0
    # Their prompts are on the way, and the room waits. Twilio keeps refusing those of `refused`.
    pending: list[Seat] = field(default_factory=list)
    refused: list[Seat] = field(default_factory=list)
    # Their prompts are being kept for their morning, which the deadline has allowed for.
    asleep: list[Seat] = field(default_factory=list)
    # Their prompts are still being tried, but the room waits no longer.
    passed_over: list[Seat] = field(default_factory=list)
    # Twilio takes others' texts, so the trouble is their own phone's.
    failing_for_this_phone: list[Seat] = field(default_factory=list)
    # Their prompts did not arrive, and will not be sent again unasked.
    lost: list[Seat] = field(default_factory=list)
    # Their nudges have yet to leave; and when the last one did.
    unnudged: list[Seat] = field(default_factory=list)
    nudged_at: float = 0
    # By seat: when Twilio last took its prompt or a nudge.
    texted_at: dict[int, float] = field(default_factory=dict)

    @property
    def still_queued(self) -> list[Seat]:
        return [*self.pending, *self.asleep, *self.passed_over]

    def was_asked(self, seat: Seat) -> bool:
        return all(each is not seat for each in (*self.still_queued, *self.lost))


def reach_of(session: Session) -> Reach:
    context, reach = session.context, Reach()
    seats = [seat for seat in prompts.awaited(session) if seat.channel.queued]
    seats = [seat for seat in seats if not prompts.is_naming_first(session, seat)]
    if not seats or prompts.is_on_the_tv(session):
        return reach
    since = session.room.clock.queued_at if session.room.clock else context.now
    keys = [seat.prompt.sent for seat in seats]
    texts = outbox.progress(context.db, session.room.code, keys, since)
    for seat in seats:
        own = [each for each in texts if each.address == seat.address]
        about = [each for each in own if each.ask_key == seat.prompt.sent]
        taken = (each.attempted_at or 0 for each in about if each.is_accepted)
        reach.texted_at[seat.id] = max(taken, default=0)
        copies = [each for each in about if each.kind == "prompt"]
        for nudge in (each for each in about if each.kind != "prompt"):
            if nudge.is_accepted:
                reach.nudged_at = max(reach.nudged_at, nudge.attempted_at or 0)
            elif nudge.is_open and context.now < nudge.queued_at + _LONGEST_FOR_A_NUDGE:
                reach.unnudged.append(seat)
        accepted = [each.attempted_at or 0 for each in copies if each.is_accepted]
        waiting = [each for each in own if each.is_open]
        # Asking for a prompt again buys no time, unless Twilio will not take the copy.
        is_stuck = any(each.attempted_at for each in waiting)
        if not accepted and any(each.is_open and each.queued_at > context.now for each in copies):
            reach.asleep.append(seat)
        elif any(each.is_open for each in copies) and (is_stuck or not accepted):
            _place_pending(session, reach, seat, waiting, texts)
        elif accepted:
            # A slow room has told its deadline, and moves it only for a prompt that was held up.
            is_late = min(accepted) > min(each.queued_at for each in copies) + _PATIENCE
            if is_late or not hours.is_slow(session):
                reach.at = max(reach.at, min(accepted))
        # Texts are erased after a day, and a timer can be longer.
        elif copies or not may_have_its_prompt(session, seat):
            reach.at = max(reach.at, min((each.attempted_at or 0 for each in copies), default=0))
            reach.lost.append(seat)
    return reach


def may_have_its_prompt(session: Session, seat: Seat) -> bool:
    """Whether its open prompt may have reached this seat's phone, by text or by WhatsApp."""
    addresses = {seat.address, *addresses_of(phone_of(seat.address))}
    return seat.prompt.sent in contacts.opened(session.context.db, addresses)


def _place_pending(
    session: Session, reach: Reach, seat: Seat, waiting: list[Progress], texts: list[Progress]
) -> None:
    """An outage is waited out. One phone's own trouble must not hold up everyone else."""
    overdue_at = min(each.queued_at for each in waiting) + _PATIENCE
    refused_at = max(each.attempted_at or 0 for each in waiting)
    is_refused = bool(refused_at) and session.context.now >= overdue_at
    accepted = (each.attempted_at or 0 for each in texts if each.is_accepted)
    # A text that was accepted before the refusals began proves nothing.
    since = max(overdue_at, (session.room.clock and session.room.clock.refused_at) or math.inf)
    others_go_out = any(since <= at < refused_at - _THREE_TRIES for at in accepted)
    people = session.room.people
    half_need_no_texts = 2 * sum(each.channel.queued for each in people) <= len(people)
    if is_refused and (others_go_out or half_need_no_texts):
        reach.passed_over.append(seat)
        reach.failing_for_this_phone += [seat] * others_go_out
    else:
        reach.pending.append(seat)
        reach.refused += [seat] * is_refused
