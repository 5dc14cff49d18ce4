"""A command that one game adds to the command table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from flows.wording.message import Phrase


@dataclass(frozen=True, slots=True)
class GameCommand:
    """Anyone seated may text it, tap it or choose it on a call, while its game is being played."""

    # In capitals. A language's `words.toml` may translate it.
    word: str
    # On its button, and as a call's menu offers it: "To hear every row".
    label: Phrase
    spoken: Phrase
    # Given the sender's `Words`, and so nothing that they may not see.
    reply: Callable[[Any], Phrase]
    # Given the game, the sender's seat and any picks, before the reply is made. It may refuse.
    act: Callable[..., None] | None = None
    # Only the host may give it. They may also do so during a pause, and after the game.
    is_hosts: bool = False
    # It takes the numbers of so many of the answers on show.
    picks: int = 0
    # Given the sender's `Words`. If it is of no use now, it is not offered.
    is_useful: Callable[[Any], object] = lambda _: True
