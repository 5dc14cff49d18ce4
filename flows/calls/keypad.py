"""Reading keys: a number, star or zero."""

import re

from flows.calls.state import Call

REPEAT, MENU, POUND = "*", "0", "#"


def entry(call: Call, keys: str) -> str | None:
    """What these keys amount to; None while a second digit may still be coming.

    Two digits are gathered together, since a key pressed between two prompts can be lost. A lone
    digit that could begin a longer number is then given a second wait, for slow fingers.
    """
    held, call.held = call.held, ""
    longer = (str(number) for number in call.prompt.numbers if number > 9)
    if not held and any(number[0] == keys for number in longer):
        call.held = keys
        return None
    keys = held + keys
    if REPEAT in keys:
        return REPEAT
    keys = keys.strip("#") or keys[:1]
    return MENU if call.prompt.keys <= 2 and keys.startswith(MENU) else keys


def number(keys: str) -> int | None:
    return int(keys) if re.fullmatch("[0-9]{1,2}", keys) else None
