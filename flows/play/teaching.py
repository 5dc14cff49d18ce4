"""Teaching each card in a few words, when a guest first holds it."""

from flows.channels.channel import Menu
from flows.rooms import rules
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Forms, Phrase, Remedy, sentences, stacked

# What a lesson takes to say, which a caller's clock allows for.
_SECONDS_A_LESSON = 5


def lesson(session: Session, seat: Seat, menu: Menu) -> Phrase | None:
    """What should lead this prompt. It then counts as taught.

    At most two prompts grow by a lesson, and only in a first game: the first prompt, and the first
    other in which a lesson does not fit, which then teaches every card that is left.
    """
    held = [option.topic for option in menu.ask.options if option.topic]
    if not held:
        return None
    room, lessons = session.room, rules.lessons(session)
    goal = next(iter(lessons))
    new = [topic for topic in (goal, *held) if topic in lessons and topic not in seat.taught]
    if not new:
        return None

    def words() -> Phrase:
        told = [lessons[topic] for topic in new]
        more = goal in new and Remedy("RULES ALL")
        return Forms(stacked(*told, more), spoken=sentences(*told, more))

    language, cost = session.language_of(seat), seat.channel.cost
    if goal not in new and cost(menu._replace(lead=words()), language) > cost(menu, language):
        if seat.taught[goal] != room.games:
            return None
        new += [topic for topic in lessons if topic not in new and topic not in seat.taught]
    seat.taught |= dict.fromkeys(new, room.games)
    if seat.channel.spoken and room.clock:
        room.clock.extra = max(room.clock.extra, _SECONDS_A_LESSON * len(new))
    return words()
