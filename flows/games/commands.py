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
    # Given the game and the sender's seat, before the reply is made. It may refuse.
    act: Callable[[Any, int], None] | None = None
