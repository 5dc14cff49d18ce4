"""How much a text's words point to each command, whatever their order or their endings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from flows.wording.phrasings import Phrasing
from flows.wording.tokens import Words, stems, words_of

_PHRASINGS_TO_A_CUE = 4
# A word that just one phrasing happens to use has less than a whole vote.
_DOUBT = 0.7


class Likeness:
    """Each word has one vote, shared among the commands whose phrasings or cues use it."""

    def __init__(
        self,
        phrasings: Iterable[Phrasing],
        cues: Mapping[str, str],
        ignored: frozenset[str],
        code: str,
    ) -> None:
        self._ignored, self._code = ignored, code
        uses: dict[str, Counter[str]] = defaultdict(Counter)
        # One phrasing for each way of typing a command.
        self.examples: dict[str, Phrasing] = {}
        for phrasing in phrasings:
            self.examples.setdefault(phrasing.typed, phrasing)
            for stem in set(self.telling(tuple(phrasing.vocabulary))):
                uses[stem][phrasing.typed] += 1
        for typed, words in cues.items():
            for stem in set(self.telling(words_of(words))):
                uses[stem][typed] += _PHRASINGS_TO_A_CUE
        self._votes: dict[str, Mapping[str, float]] = {}
        for stem, counts in uses.items():
            # POINTS can be typed in five ways, which must not split its vote.
            most = {_family(typed): count for typed, count in reversed(counts.most_common())}
            self._votes[stem] = {
                typed: n / (sum(most.values()) + _DOUBT) for typed, n in counts.items()
            }

    def telling(self, words: Words) -> list[str]:
        """The stems of all but the small words."""
        return stems([w for w in words if w.isalpha() and w not in self._ignored], self._code)

    def votes(self, words: Words) -> dict[str, float]:
        found: dict[str, float] = defaultdict(float)
        for stem in dict.fromkeys(self.telling(words)):
            for typed, share in self._votes.get(stem, {}).items():
                found[typed] += share
        return found

    def share_explained(self, words: Words, command: str) -> float:
        """How many of the telling words are used in asking for this command, from 0 to 1."""
        used = [
            any(typed.partition(" ")[0] == command for typed in self._votes.get(stem, ()))
            for stem in self.telling(words)
        ]
        return sum(used) / len(used) if used else 1


def _family(typed: str) -> str:
    word, *rest = typed.split()
    return f"{word} {rest[0]}" if word == "SET" and rest else word
