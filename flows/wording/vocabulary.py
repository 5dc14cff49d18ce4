"""The words that guests use in one language, from its `words.toml`, which says what each is for."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from flows.wording.likeness import Likeness
from flows.wording.locales import FOLDERS
from flows.wording.names import fold
from flows.wording.phrases import Frames, Phrases
from flows.wording.phrasings import Phrasing
from flows.wording.tokens import Words


class About(NamedTuple):
    name: str
    words: tuple[str, ...]
    tag: str
    voice: str
    voice_language: str
    recognition: str
    frames: tuple[str, ...]
    requests: tuple[str, ...]
    signs: tuple[str, ...]


class AnswerWords(NamedTuple):
    """What makes no difference between two written answers. The words are folded."""

    skipped: frozenset[str]
    joiner: str
    numbers: Mapping[str, int]
    kept_endings: frozenset[str]


class Vocabulary:
    _command_words: Mapping[str, list[str]]
    _commands: Mapping[str, str]

    def __init__(self, language: str) -> None:
        own, english = word_table(FOLDERS[language]), word_table(FOLDERS["en"])
        # Any key that it lacks is the English one.
        table = {key: each | own.get(key, {}) for key, each in english.items()}
        self.code = language
        self.about = about_of(language)
        self.signs = Phrases(self.about.signs)
        self.my = frozenset(table["cards"]["my"])
        self.decks: Mapping[str, Any] = table["decks"]
        self.consent: Mapping[str, list[str]] = table["consent"]
        self.rude: Mapping[str, str] = table["rude"]

        self._command_words = table["command_words"]
        self._commands = {fold(w): key for key, words in self._command_words.items() for w in words}
        self._read_exact(_both(table["exact"], english["exact"]))
        self._read_settings(table["settings"], english["settings"])
        small, numbers, moves = table["small_talk"], table["numbers"], table["moves"]
        asking, names, codes = table["asking"], table["names"], table["codes"]

        padding = [*small["anywhere"], *small["greetings"], *small["endearments"]]
        padding += small["laughter"]
        self.openers = Phrases(padding, small["before"])
        self.closers = Phrases(padding, small["after"], small["company"])
        self.salutations = Phrases(small["greetings"], small["endearments"])
        self.laughter = Phrases(small["laughter"])
        self.nods, self.head_shakes = frozenset(small["nods"]), frozenset(small["head_shakes"])
        self.sign_offs, self.kin = Phrases(small["sign_offs"]), Phrases(small["kin"])
        self.yes, self.no = Phrases(small["yes"], small["plain_yes"]), Phrases(small["no"])
        self.plain_yes = Phrases(small["plain_yes"])
        self.chat = Phrases(
            padding,
            *(
                small[k]
                for k in ("before", "after", "company", "yes", "plain_yes", "no", "remarks")
            ),
        )
        self.endearments = Phrases(small["endearments"])

        self._cardinals = _numbered(numbers["cardinals"], 0)
        self.ordinals = _numbered(numbers["ordinals"], 1)
        self.misheard: Mapping[str, int] = numbers["misheard"]

        answers = table["answers"]
        self.answers = AnswerWords(
            frozenset(answers["skipped"]),
            answers["joiner"],
            self._cardinals | answers["numbers"],
            frozenset(answers["kept_endings"]),
        )

        self.verbs = Phrases(moves["verbs"])
        self.leads = Phrases(padding, small["before"], moves["verbs"], moves["corrections"])
        self.tails = Phrases(padding, small["after"], moves["tails"])
        self.nouns, self.pronouns = Phrases(moves["nouns"]), Phrases(moves["pronouns"])
        self.articles, self.plurals = Phrases(moves["articles"]), tuple(moves["plurals"])
        self.pointing = Phrases(moves["pointing"])
        self.corrections, self.reasons = Phrases(moves["corrections"]), Phrases(moves["reasons"])
        self.negations, self.last = Phrases(moves["negations"]), Phrases(moves["last"])
        self.hedges = Phrases(padding, small["before"], small["after"], moves["hedges"])
        self.doubtful_signs = frozenset(moves["doubtful_signs"])
        self.extras = _each(moves["extras"])

        leads = (asking[key] for key in ("requests", "questions", "how_to"))
        self.requests = Phrases(padding, small["before"], *leads)
        self.after_a_request = Phrases(padding, small["after"], small["company"], asking["after"])
        self.questions, self.not_now = Phrases(asking["questions"]), Phrases(asking["not_now"])
        self.between_clauses = Phrases(asking["between_clauses"])
        self.small_words = Phrases(
            padding,
            small["before"],
            small["after"],
            names["never_in"],
            moves["articles"],
            moves["negations"],
            asking["after"],
            asking["not_now"],
        )
        self.how_to, self.meanings = Phrases(asking["how_to"]), Frames(asking["meanings"])
        self.subjects, self.everyday = Phrases(asking["subjects"]), Phrases(asking["everyday"])
        self.wishes = Phrases(asking["wishes"])
        self.about_the_prompt = Phrases(asking["the_prompt"])
        self.everything, self.oneself = Phrases(asking["everything"]), Phrases(asking["oneself"])
        self.games: Mapping[str, list[str]] = table["games"]
        self.links, self.renaming = Phrases(asking["links"]), Phrases(asking["renaming"])
        self.changes = Frames(asking["changes"])
        self._read_phrasings(table)

        self.introductions = Phrases(
            names["introductions"], names["plain_introductions"], names["nicknames"]
        )
        self.nicknames, self.titles = Phrases(names["nicknames"]), Phrases(names["titles"])
        self.after_a_name = Phrases(padding, small["after"], names["after"])
        self.sentence_words, self.joiners = Phrases(names["never_in"]), Phrases(names["joiners"])
        self.particles, self.verb_endings = Phrases(names["particles"]), (*names["verb_endings"],)
        self.given_names = frozenset(
            map(fold, {*names["given"].split(), *english["names"]["given"].split()})
        )
        self.naming_oneself = Phrases(names["plain_introductions"], names["nicknames"])
        self.states = Phrases(names["states"])
        opening = _each(table["opening"])
        self.opening, self.another_room = opening["requests"], opening["another"]
        self.over_days, self.at_once = opening["over_days"], opening["at_once"]
        self.about_a_code = Phrases(codes["around"])
        self.around_a_code = Phrases(padding, small["before"], codes["around"])
        self.the_crowd = Phrases(codes["crowd"])
        self.letters = {word: key for key, words in codes["letters"].items() for word in words}

        self.automatic = re.compile("|".join(table["automatic"]["starts"]), re.IGNORECASE)
        self.liked = re.compile("|".join(table["automatic"]["likes"]), re.IGNORECASE)
        self.call_keys = _each(table["calls"])
        self.call_words = [each[0].strip("(").partition("|")[0] for each in table["calls"].values()]

    def _read_phrasings(self, table: Mapping[str, Any]) -> None:
        parts = _each(table["parts"])
        self.phrasings = [
            Phrasing(typed, pattern, parts, is_sure=name == "commands")
            for name in ("commands", "guesses")
            for typed, patterns in table[name].items()
            for pattern in patterns
        ]
        self.phrasing_words = frozenset(
            {word for each in self.phrasings for word in each.vocabulary}
        )
        ignored = frozenset(w for w in self.small_words.words if (w,) in self.small_words)
        ignored |= set(table["asking"]["filler"].split())
        self.likeness = Likeness(self.phrasings, table["cues"], ignored, self.code)

    def _read_exact(self, exact: Mapping[str, list[str]]) -> None:
        self.exact_lead = re.compile(rf"(?i)(?:{_any_of(exact['leads'])}[\s:]*)*[#(\"']*\s*")
        self.exact_article = re.compile(rf"(?i)^{_any_of(exact['articles'])} ")
        self.on = _any_of(exact["on"])
        write, more = self.pattern_for("WRITE"), _any_of(exact["after_write"])
        self.written = re.compile(
            rf"(?i)¡?{write}(?:-?{more}| {more}(?=\s*:|$))?(?:\s*[:,.!]+\s*|\s+(?:[-–—]+ )?|$)(.*)"
        )

    def _read_settings(self, own: Mapping[str, Any], english: Mapping[str, Any]) -> None:
        self.switches = _each(_both(own["switches"], english["switches"]))
        units = _both(own["units"], english["units"])
        self.units = {word: int(length) for length, words in units.items() for word in words}
        self.amounts: Mapping[str, float] = own["amounts"]
        self.zones: Mapping[str, str] = english["zones"] | own["zones"]
        self.around_a_setting = Phrases(own["around"])
        self.setting_names: Mapping[str, list[str]] = own["names"]
        self.without = _any_of({*own["without"], *english["without"]})
        self.words_for_and: list[str] = [*own["and"], *english["and"]]
        self.also = _any_of(set(self.words_for_and))

    def command(self, word: str) -> str:
        """The English command that this word is, with or without accents; or itself in capitals."""
        return self._commands.get(fold(word), word.upper())

    def command_name(self, command: str) -> str:
        """As a guest is shown it."""
        return self._command_words.get(command, [command])[0]

    def pattern_for(self, command: str) -> str:
        """A regular expression for any of its words."""
        return _any_of({command, *self._command_words.get(command, ())})

    def number(self, words: Words) -> int | None:
        """The number from 0 to 99 that these words are, in figures or spelled."""
        if len(words) == 1 and words[0].isdecimal() and len(words[0]) < 3:
            return int(words[0])
        return self._cardinals.get("".join(words))


@cache
def about_of(language: str) -> About:
    """Apart from the rest of a vocabulary, which takes a tenth of a second to build."""
    own = word_table(FOLDERS[language])["about"]
    fields: dict[str, Any] = {k: v if isinstance(v, str) else tuple(v) for k, v in own.items()}
    return About(**fields)


@cache
def word_table(folder: Path) -> dict[str, Any]:
    return tomllib.loads((folder / "words.toml").read_text("utf-8-sig"))


def _both(own: Mapping[str, list[str]], english: Mapping[str, list[str]]) -> dict[str, list[str]]:
    return {key: list(dict.fromkeys([*own[key], *words])) for key, words in english.items()}


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


def _numbered(rows: Iterable[str], first: int) -> dict[str, int]:
    return {fold(word): n for n, row in enumerate(rows, first) for word in row.split("|")}


def _each(tables: Mapping[str, Iterable[str]]) -> dict[str, Phrases]:
    return {key: Phrases(patterns) for key, patterns in tables.items()}
