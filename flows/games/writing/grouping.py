"""Putting together the answers that are the same. A wrong merge is worse than a missed one.

The groups depend only on which answers there are, and never on the order in which they came.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from flows.games.writing.content import Listed
from flows.games.writing.state import Written
from flows.games.writing.wordforms import Form, form_of, is_a_word
from flows.wording.language import SOURCE

_SHORTEST_SLIP = 5


class Group(NamedTuple):
    """The seats that gave the same answer."""

    # From 1, largest first, as the answers were revealed. Merging renumbers none.
    number: int
    # The commonest wording, or the English label of one of the question's likely answers.
    label: str
    is_listed: bool
    seats: tuple[int, ...]


@dataclass(eq=False, slots=True)
class _Pile:
    """A group in the making. A likely answer has one even if no one gave it."""

    listed: str = ""
    forms: set[Form] = field(default_factory=set)
    answers: dict[int, Written] = field(default_factory=dict)
    # Its words that are in no dictionary of the language in which they were written.
    odd_words: set[str] = field(default_factory=set)


def grouped(
    written: Mapping[int, Written], likely: Mapping[str, Listed], names: Iterable[str] = ()
) -> list[Group]:
    """`names` are the players', none of which is stemmed or taken for a misspelling."""
    listed = _Likely(likely)
    names = {word for name in names for word in form_of(name, SOURCE).words}
    rest: dict[int, Written] = {}
    for seat, answer in written.items():
        answer = answer._replace(language=answer.language or SOURCE)
        if pile := listed.find(answer):
            pile.answers[seat] = answer
        else:
            rest[seat] = answer
    piles = [*listed.piles, *_by_stem(rest, names)]
    _note_odd_words(piles, names)
    slips = _slips(piles)
    seats = {pile: list(pile.answers) for pile in piles if pile not in slips}
    for slip, meant in slips.items():
        seats[meant] += slip.answers
    found = sorted(
        (-len(own), pile.listed or _commonest(pile), bool(pile.listed), tuple(sorted(own)))
        for pile, own in seats.items()
        if own
    )
    return [Group(number, *each[1:]) for number, each in enumerate(found, 1)]


class _Likely:
    """A question's likely answers, found by any of their synonyms."""

    def __init__(self, likely: Mapping[str, Listed]) -> None:
        self.piles = [_Pile(label) for label in likely]
        # By language, or by none for a spelling that any language may use; and by spelling or stem.
        self._spelled: defaultdict[tuple[str, str], set[_Pile]] = defaultdict(set)
        self._stemmed: defaultdict[tuple[str, str], set[_Pile]] = defaultdict(set)
        for pile in self.piles:
            for language, spellings in likely[pile.listed].spellings.items():
                for form in (form_of(each, language) for each in spellings):
                    pile.forms.add(form)
                    self._spelled[language, form.spelling].add(pile)
                    self._spelled["", form.spelling.removesuffix("s")].add(pile)
                    for stem in form.stems:
                        self._stemmed[language, stem].add(pile)
        self._languages = sorted({language for language, _ in self._stemmed})

    def find(self, answer: Written) -> _Pile | None:
        """In its writer's language first. Another's stemmer would mangle it, so is not used."""
        form, spelled = form_of(*answer), self._spelled
        abroad = (form_of(answer.text, each).spelling.removesuffix("s") for each in self._languages)
        found = (
            spelled[answer.language, form.spelling]
            or {pile for stem in form.stems for pile in self._stemmed[answer.language, stem]}
            or {pile for spelling in abroad for pile in spelled["", spelling]}
        )
        return next(iter(found)) if len(found) == 1 else None


def _by_stem(answers: Mapping[int, Written], names: Collection[str]) -> list[_Pile]:
    by_key: dict[tuple[str, str], _Pile] = {}
    for seat, answer in answers.items():
        form = form_of(*answer)
        stems = [form.spelling] if form.spelling in names else form.stems
        keys = {("", form.spelling), *((answer.language, stem) for stem in stems)}
        pile, *others = {by_key[key] for key in keys if key in by_key} or {_Pile()}
        for other in others:
            pile.forms |= other.forms
            pile.answers |= other.answers
            keys |= {key for key, each in by_key.items() if each is other}
        pile.forms.add(form)
        pile.answers[seat] = answer
        by_key |= dict.fromkeys(keys, pile)
    return list(set(by_key.values()))


def _note_odd_words(piles: list[_Pile], names: Collection[str]) -> None:
    """A pile with even one well-spelled wording has none."""
    languages = {SOURCE} | {each.language for pile in piles for each in pile.answers.values()}
    for pile in (each for each in piles if not each.listed):
        odd = [
            {
                word
                for word in form.words
                if word not in names and not any(is_a_word(word, each) for each in languages)
            }
            for form in pile.forms
        ]
        pile.odd_words = set().union(*odd) if all(odd) else set()


def _slips(piles: list[_Pile]) -> dict[_Pile, _Pile]:
    """Each misspelt pile that is one slip from exactly one other, with that other."""
    forms = [(form, pile) for pile in piles for form in pile.forms]
    spellings = [form.spelling for form, _ in forms]
    meant: dict[_Pile, _Pile] = {}
    for pile in (each for each in piles if each.odd_words):
        near = {
            other
            for form in pile.forms
            if sum(map(str.isalpha, form.spelling)) >= _SHORTEST_SLIP
            for _, _, place in process.extract(
                form.spelling, spellings, scorer=OSA.distance, score_cutoff=1, limit=None
            )
            if _could_be_meant(pile, form, other := forms[place][1], forms[place][0])
        }
        if len(near) == 1:
            meant[pile] = near.pop()
    # Slips do not chain.
    return {slip: other for slip, other in meant.items() if other not in meant}


def _could_be_meant(pile: _Pile, form: Form, other: _Pile, others_form: Form) -> bool:
    """The slip must be in the odd word. Of two odd spellings, the commoner is taken as right."""
    is_in_an_odd_word = not pile.odd_words.isdisjoint(set(form.words) - set(others_form.words))
    figures = ([c for c in each.spelling if c.isdigit()] for each in (form, others_form))
    is_better = len(other.odd_words) < len(pile.odd_words) or len(other.answers) > len(pile.answers)
    return is_in_an_odd_word and is_better and next(figures) == next(figures)


def _commonest(pile: _Pile) -> str:
    counts = Counter(each.text[:1].upper() + each.text[1:] for each in pile.answers.values())
    return min(
        counts, key=lambda text: (-counts[text], not text[0].isalnum(), text.isupper(), text)
    )
