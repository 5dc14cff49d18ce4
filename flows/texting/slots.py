"""The names, numbers, times, games and settings in a request."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from flows.commands import Guest, set_words
from flows.rooms import naming, zones
from flows.texting import introductions
from flows.texting.naming import Names
from flows.wording import times
from flows.wording.common_words import is_common
from flows.wording.tokens import Tokens, Words, words_of

# Between the names of guests who fit equally well. No name can hold it.
OR = "\n"
_MOST_WORDS = 5
_FOUND_ANYWHERE = ("number", "time", "minutes", "game")
_SHORTEST_PART, _SHORTEST_SLIP = 3, 4

Values = Iterator[tuple[int, str]]


class _People:
    def __init__(self, names: Iterable[str], language: str) -> None:
        self._language = language
        self._whole: dict[str, list[str]] = {}
        self._parts: dict[str, list[str]] = {}
        for name in names:
            words = words_of(name)
            self._whole.setdefault("".join(words), []).append(name)
            for word in words:
                if len(word) >= _SHORTEST_PART:
                    self._parts.setdefault(word, []).append(name)

    def is_part(self, word: str) -> bool:
        return any(each in self._parts for each in (word, word.removesuffix("s")))

    def called(self, words: Words) -> list[str]:
        """By a whole name, one word of it or a slip for one. `Greg's` names Greg."""
        typed = "".join(words)
        for known in (self._whole, self._parts):
            if found := known.get(typed) or known.get(typed.removesuffix("s") or typed):
                return found
        if len(words) > 1 or len(typed) < _SHORTEST_SLIP:
            return []
        near = process.extract(typed, self._parts.keys(), scorer=OSA.distance, score_cutoff=1)
        if not near or is_common(typed, self._language):
            return []
        return [name for part, *_ in near for name in self._parts[part]]


class Slots:
    """Reads one text. Each value is given as its command takes it."""

    def __init__(self, guest: Guest, tokens: Tokens) -> None:
        self.guest, self.tokens = guest, tokens
        self.vocabulary = guest.session.context.language.vocabulary
        self.fill, self.anywhere = cache(self._fill), cache(self._anywhere)

    def _fill(self, kind: str, start: int) -> list[tuple[int, str]]:
        match kind:
            case "player" | "guest":
                return list(self._person(kind, start))
            case "time" | "minutes":
                return list(self._time(start, 1 if kind == "time" else times.MINUTE))
            case "number":
                return list(self._number(start))
            case "signed":
                return list(self._number(start)) if self.tokens.words[start][0] in "+-" else []
            case "game":
                return list(self._game(start))
            case "zone":
                return list(self._zone(start))
            case "setting":
                known = self._settings
                return [(end, known[words]) for end, words in self._from(start) if words in known]
        return list(self._own_words(start, is_a_name=kind == "name"))

    def _anywhere(self, kind: str) -> str:
        """The first value of this kind, for a text that fits no phrasing."""
        if kind in ("player", "guest"):
            return self.named_anywhere(kind)
        if kind == "name":
            return self._capitalised()
        places = range(len(self.tokens)) if kind in _FOUND_ANYWHERE else ()
        # "This one" and "a point" hold no number, and "I think" no game.
        found = (
            value
            for at in places
            for end, value in reversed(self.fill(kind, at))
            if self.tokens.words[at:end] not in self.vocabulary.everyday
        )
        return next(found, "")

    def _capitalised(self) -> str:
        """The last words with capitals that neither start a sentence nor name a guest."""
        tokens, places = self.tokens, list[int]()
        for at in range(1, len(tokens)):
            word = tokens.words[at : at + 1]
            is_other = word in self.vocabulary.small_words or self._guests.is_part(word[0])
            if tokens.typed(at)[0].isupper() and not is_other and at not in tokens.clause_starts:
                places = [*places, at] if places[-1:] == [at - 1] else [at]
        return " ".join(map(tokens.typed, places))

    def unnamed(self, words: Words) -> Words:
        """Less the names of guests."""
        return tuple(word for word in words if not self._guests.is_part(word))

    def named_anywhere(self, kind: str) -> str:
        """Whom "him" is, in `Greg went home, take him out`."""
        people, found, start = self._people(kind), [], 0
        while start < len(self.tokens):
            named = ((end, people.called(words)) for end, words in reversed([*self._from(start)]))
            start, names = next((each for each in named if each[1]), (start + 1, []))
            found += names
        return OR.join(dict.fromkeys(found))

    def _from(self, start: int) -> Iterator[tuple[int, Words]]:
        words = self.tokens.words
        for end in range(start + 1, min(start + _MOST_WORDS, len(words)) + 1):
            yield end, words[start:end]

    def _people(self, kind: str) -> _People:
        return self._players if kind == "player" else self._guests

    @cached_property
    def _players(self) -> _People:
        return _People((seat.name for seat in self.guest.session.room.seated), self.vocabulary.code)

    @cached_property
    def _guests(self) -> _People:
        session, room = self.guest.session, self.guest.session.room
        if not (room.crowd.has_rows and self.guest.is_host):
            return self._players
        crowd = naming.crowds_like(session, "", "")
        return _People([*(seat.name for seat in room.seated), *crowd], self.vocabulary.code)

    def _person(self, kind: str, start: int) -> Values:
        people = self._people(kind)
        for end, words in self._from(start):
            if names := people.called(words):
                yield end, OR.join(dict.fromkeys(names))
            elif words in self.vocabulary.oneself and kind == "player":
                yield end, self.guest.name

    def _number(self, start: int) -> Values:
        """With its sign, if that is a minus."""
        vocabulary = self.vocabulary
        for end, words in self._from(start):
            if len(words) == 1 and words[0].lstrip("+-").isdecimal() and len(words[0]) < 5:
                yield end, words[0].removeprefix("+")
            elif (number := vocabulary.number(words)) is not None:
                yield end, str(number)
            elif (amount := vocabulary.amounts.get("".join(words), 0)) >= 1:
                yield end, str(round(amount))

    def _time(self, start: int, unit: int) -> Values:
        """Only a time that names its unit."""
        vocabulary, found = self.vocabulary, []
        for end, words in self._from(start):
            has_a_unit = not vocabulary.units.keys().isdisjoint(words)
            if has_a_unit and (seconds := times.read(" ".join(words), vocabulary)):
                found.append((end, str(max(round(seconds / unit), 1))))
        # "A minute" is not the time in "a minute and a half".
        return (each for each in found if each[1] == found[-1][1])

    @cached_property
    def _games(self) -> Names[str]:
        return Names(set_words.games(self.guest.session.context), self.vocabulary)

    def _game(self, start: int) -> Values:
        for end, words in self._from(start):
            bare = words[words[:1] in self.vocabulary.articles :]
            # Looking for slips is slow, so that is only for the end of a short text.
            may_be_a_slip = end == len(self.tokens) <= _MOST_WORDS
            if not (bare and self._games.may_start(bare[0])):
                continue
            named = self._games.find(bare).sure if may_be_a_slip else self._games.exactly(bare)
            if len(named) == 1:
                yield end, min(named)

    def _zone(self, start: int) -> Values:
        for end, _ in self._from(start):
            typed = self.tokens.between(start, end).strip(introductions.AROUND)
            if zones.named(typed, self.vocabulary.zones):
                yield end, typed

    @cached_property
    def _settings(self) -> Mapping[Words, str]:
        """GAME has its own phrasings, and `game on` is no setting."""
        names = set_words.names(self.guest.session)
        return {words_of(each): each for each in names if self.vocabulary.command(each) != "GAME"}

    def _own_words(self, start: int, *, is_a_name: bool) -> Values:
        """To the end of the text. A name may end sooner."""
        tokens = self.tokens
        rest = tokens.between(start, len(tokens)).strip().lstrip(",:;- ")
        if not is_a_name:
            yield len(tokens), rest.strip('"“”')
        elif name := introductions.new_name_in(rest, self.vocabulary):
            words = words_of(name)
            if tokens.words[start : start + len(words)] == words:
                yield start + len(words), name
