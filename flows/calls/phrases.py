"""What several parts of a call say."""

from typing import Literal

from flows.wording.message import Phrase, Wording, msg, series

# In the menu, whose single keys are all taken. A slow 6, 6 only reads out the PIN.
RINGS_KEY = 66

Tip = Literal["", "repeat", "change", "rules", "hosting", "speech", "slow", "rings", "rewrite"]
TIPS: dict[Tip, Phrase] = {
    "repeat": msg("To hear it again, press star. For more, press zero."),
    "change": msg("You can still change your mind, by pressing another number."),
    "rules": msg("For the rules, press zero."),
    "hosting": msg("For the rules and the host's options, press zero."),
    "slow": msg("You can hang up now. Your seat is kept, so call back whenever you like."),
    "rings": msg("To be rung when it's your turn, press zero and then {key}.", key=RINGS_KEY),
    "rewrite": msg("You can still change your answer, by pressing 2."),
    "speech": msg("You can also say your choice."),
}
CLOSED = msg("That game has closed.")
NOT_CAUGHT = msg("Sorry, I didn't catch that.")


def digits(number: str) -> Phrase:
    return series(number)


def offer(choice: Wording, key: int) -> Phrase:
    """One entry of a menu. The key comes last, so that nothing has to be remembered."""
    return msg("{choice}, press {key}.", choice=choice, key=key)
