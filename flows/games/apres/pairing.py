"""Shotski partners: as many pairs as can form, with earlier cards served first."""

from collections.abc import Mapping, Sequence, Set

from flows.games.apres.cards import SHOTSKI

_NONE = -1


def partners(
    rows: Mapping[int, Sequence[int]], accepts: Mapping[int, Set[int]]
) -> list[tuple[int, int]]:
    """The two seats of each pair. Between cards in one position, the earlier row comes first."""
    held = [
        (at, seat) for seat, row in rows.items() for at, kind in enumerate(row) if kind == SHOTSKI
    ]
    owners = [seat for _, seat in sorted(held, key=lambda card: card[0])]
    willing = [
        [card for card, b in enumerate(owners) if a != b and b in accepts[a] and a in accepts[b]]
        for a in owners
    ]
    mate = [_NONE] * len(owners)
    for card in range(len(owners)):
        if mate[card] == _NONE:
            _Search(willing, mate, card).run()
    return [(owners[card], owners[other]) for card, other in enumerate(mate) if other > card]


class _Search:
    """Edmonds' search for a way to partner one more card while no earlier card loses its own.

    Three willing players make an odd cycle, so a plain augmenting path is not enough.
    """

    def __init__(self, willing: list[list[int]], mate: list[int], root: int) -> None:
        self.willing, self.mate, self.root = willing, mate, root
        self.parent = [_NONE] * len(mate)
        self.base = list(range(len(mate)))
        # The cards that re-pairing could set free in the root's place.
        self.outer = [root]

    def run(self) -> None:
        mate, parent, base = self.mate, self.parent, self.base
        for card in self.outer:
            for other in self.willing[card]:
                if base[card] == base[other] or mate[card] == other:
                    continue
                if other in self.outer:
                    self._shrink_cycle(card, other)
                elif parent[other] == _NONE:
                    parent[other] = card
                    if mate[other] == _NONE:
                        self._repair_from(other)
                        return
                    self.outer.append(mate[other])
        latest = max(self.outer)
        if latest > self.root:
            jilted, mate[latest] = mate[latest], _NONE
            self._repair_from(jilted)

    def _repair_from(self, card: int) -> None:
        while card != _NONE:
            other = self.parent[card]
            following = self.mate[other]
            self.mate[card], self.mate[other] = other, card
            card = following

    def _bases_to_root(self, card: int) -> list[int]:
        path = [self.base[card]]
        while path[-1] != self.root:
            path.append(self.base[self.parent[self.mate[path[-1]]]])
        return path

    def _shrink_cycle(self, one: int, two: int) -> None:
        above_one = self._bases_to_root(one)
        stem = next(base for base in self._bases_to_root(two) if base in above_one)
        cycle: set[int] = set()
        for card, across in ((one, two), (two, one)):
            while self.base[card] != stem:
                cycle |= {self.base[card], self.base[self.mate[card]]}
                self.parent[card], across = across, self.mate[card]
                card = self.parent[across]
        for card, base in enumerate(self.base):
            if base in cycle:
                self.base[card] = stem
                if card not in self.outer:
                    self.outer.append(card)
