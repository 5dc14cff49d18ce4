"""A shuffled deck of any size, stored as a key and a draw position.

A card is its position in the pack, or for a guest's card the complement (`~position`) of its
position in the guests' pack. Discards are not stored: they are whatever is nowhere else.
"""

from collections.abc import Iterator, Set
from functools import lru_cache
from hashlib import blake2b
from random import Random

from pydantic import BaseModel, Field

# Narrow halves need many rounds to mix evenly.
_ROUNDS = 8


def shuffled_at(key: str, position: int, size: int) -> int:
    """The card at one position of a keyed shuffle of `range(size)`, in constant time.

    A Feistel network permutes the next power of four, and is repeated until it lands in range.
    """
    half = max(2, ((size - 1).bit_length() + 1) // 2)
    mask = (1 << half) - 1
    while True:
        left, right = position >> half, position & mask
        for turn in range(_ROUNDS):
            digest = blake2b(f"{key}:{turn}:{right}".encode(), digest_size=4).digest()
            left, right = right, (left + int.from_bytes(digest)) & mask
        position = left << half | right
        if position < size:
            return position


class Pile(BaseModel):
    """Drawn in the order `top`, the rest of this lap's shuffle, `bottom`."""

    key: str
    lap: int = 0
    position: int = 0
    # Cards that were in play when the deck was remade, and so are no part of this lap.
    skip: list[int] = Field(default_factory=list)
    top: list[int] = Field(default_factory=list)
    bottom: list[int] = Field(default_factory=list)

    @classmethod
    def shuffled(cls, seed: str) -> "Pile":
        return cls(key=blake2b(seed.encode(), digest_size=12).hexdigest())

    def draw(self, size: int) -> int | None:
        """The next card, or None if the deck is empty. `size` counts the pack's own cards."""
        if self.top:
            return self.top.pop(0)
        while self.position < size:
            card = shuffled_at(self._lap_key, self.position, size)
            self.position += 1
            if card not in self.skip:
                return card
            self.skip.remove(card)
        return self.bottom.pop(0) if self.bottom else None

    def remake(self, guests: int, in_play: Set[int]) -> None:
        """Shuffle the discards into a new deck, once this one is empty."""
        self.lap += 1
        self.position = 0
        self.skip = sorted(card for card in in_play if card >= 0)
        self.bottom = [~position for position in range(guests) if ~position not in in_play]
        Random(self._lap_key).shuffle(self.bottom)

    def remaining(self, size: int) -> Iterator[int]:
        yield from self.top
        skip = set(self.skip)
        lap = _whole_shuffle(self._lap_key, size)[self.position :]
        yield from (card for card in lap if card not in skip)
        yield from self.bottom

    @property
    def _lap_key(self) -> str:
        return f"{self.key}:{self.lap}"


@lru_cache(maxsize=4)
def _whole_shuffle(key: str, size: int) -> tuple[int, ...]:
    """Only audits need this, and they ask after every move."""
    return tuple(shuffled_at(key, position, size) for position in range(size))
