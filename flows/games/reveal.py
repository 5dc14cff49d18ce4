"""What a round has made public, for a room's past rounds and a daily room's morning text."""

from typing import NamedTuple

from flows.wording.message import NOTHING, Wording


class RevealedAnswer(NamedTuple):
    """One of a round's answers, for past rounds and a daily room's morning text."""

    answer: Wording
    # Who gave it. Empty for one that the game supplied, and None if that stays a secret.
    seats: tuple[int, ...] | None
    # What it earned, in a word or two: "2 votes".
    note: Wording = NOTHING
    has_won: bool = False


class Reveal(NamedTuple):
    """A round's question and every answer to it. All of it is shown to everyone."""

    round: int
    prompt: Wording = NOTHING
    # Best first.
    answers: tuple[RevealedAnswer, ...] = ()
    # Anything else to say of the round.
    news: Wording = NOTHING
    # Tells apart the reveals of one round. A later one with the same part replaces the earlier.
    part: str = ""
