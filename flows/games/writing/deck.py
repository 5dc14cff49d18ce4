"""Drawing prompts, so that a room sees none twice until all are used."""

from random import Random
from typing import Literal, Self
from zlib import crc32

from pydantic import BaseModel, Field

from flows.games.party import Deal, Party
from flows.games.writing.content import Content, Prompt

# With fewer than this in the room's own decks, the built-in ones are mixed in.
_ENOUGH = 8
# The latest stay out of a reshuffle, so that none comes twice in one round.
_KEPT_OUT = 4


class PromptDeck(BaseModel):
    """A game's own prompts, with those from the room's decks and its guests."""

    pack: str = ""
    guest_pack: str = ""
    built_in: Literal["all", "kids", "none"] = "all"
    # A checksum of each that the room has seen, oldest first.
    seen: list[int] = Field(default_factory=list)

    @classmethod
    def of(cls, deal: Deal, party: Party) -> Self:
        """For a new game. It leaves out what the room has seen, and follows its choice of decks."""
        deck = cls(pack=deal.pack, guest_pack=deal.guest_pack, built_in="all", seen=list(deal.seen))
        if "builtin" in deal.decks:
            return deck
        if "kids" in deal.decks:
            deck.built_in = "kids"
        elif len(deck._from_decks(party)) >= _ENOUGH:
            deck.built_in = "none"
        return deck

    def draw(
        self,
        content: Content,
        party: Party,
        chance: Random,
        *,
        about: int | None = None,
        must_name: bool = False,
    ) -> Prompt:
        """Guests' own come first. Those that name a player are drawn only with an `about`."""
        named, pool = list[Prompt](), list[Prompt]()
        for text, entry in content.entries.items():
            if self.built_in == "all" or (self.built_in == "kids" and entry.is_for_kids):
                if not entry.names_a_player:
                    pool.append(Prompt(text, True))
                elif about is not None:
                    named.append(Prompt(text, True, about))
        if must_name and named:
            return self._take(named, chance)
        guests = [Prompt(card.name) for card in party.pack(self.guest_pack).green]
        pool += [*guests, *named, *self._from_decks(party)]
        return self._take(self._unseen(guests) or pool, chance)

    def _from_decks(self, party: Party) -> list[Prompt]:
        names = (card.name for card in party.pack(self.pack).green)
        return [Prompt(name) for name in names if name.endswith("?") or "_" in name]

    def _unseen(self, pool: list[Prompt]) -> list[Prompt]:
        seen = set(self.seen)
        return [each for each in pool if _checksum(each) not in seen]

    def _take(self, pool: list[Prompt], chance: Random) -> Prompt:
        if not (unseen := self._unseen(pool)):
            again = set(map(_checksum, pool)) - set(self.seen[-_KEPT_OUT:])
            self.seen = [each for each in self.seen if each not in again]
            unseen = self._unseen(pool) or pool
        prompt = chance.choice(unseen)
        self.seen.append(_checksum(prompt))
        return prompt


def _checksum(prompt: Prompt) -> int:
    return crc32(prompt.text.encode())
