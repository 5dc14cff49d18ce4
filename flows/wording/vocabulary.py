"""The words that guests use in one language, from its `words.toml`, which says what each is for."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from importlib.resources import files

from flows.wording.names import fold
from flows.wording.phrases import Frames, Phrases
from flows.wording.tokens import Words


class Vocabulary:
    def __init__(self, language: str) -> None:
        path = files("flows.wording") / "locales" / language / "words.toml"
        table = tomllib.loads(path.read_text("utf-8"))
        small, numbers, moves = table["small_talk"], table["numbers"], table["moves"]
        asking, names, codes = table["asking"], table["names"], table["codes"]

        padding = [*small["anywhere"], *small["greetings"], *small["endearments"]]
        padding += small["laughter"]
        self.openers = Phrases(padding, small["before"])
        self.closers = Phrases(padding, small["after"], small["company"])
        self.salutations = Phrases(small["greetings"], small["endearments"])
        self.laughter = Phrases(small["laughter"])
        self.nods = frozenset(small["nods"])
        self.sign_offs, self.kin = Phrases(small["sign_offs"]), Phrases(small["kin"])
        self.yes, self.no = Phrases(small["yes"]), Phrases(small["no"])
        self.chat = Phrases(
            padding, *(small[k] for k in ("before", "after", "company", "yes", "no", "remarks"))
        )
        self.endearments = Phrases(small["endearments"])

        self._cardinals = _numbered(numbers["cardinals"], 0)
        self.ordinals = _numbered(numbers["ordinals"], 1)
        self.misheard: Mapping[str, int] = numbers["misheard"]

        self.verbs = Phrases(moves["verbs"])
        self.leads = Phrases(padding, small["before"], moves["verbs"], moves["corrections"])
        self.tails = Phrases(padding, small["after"], moves["tails"])
        self.nouns, self.pronouns = Phrases(moves["nouns"]), Phrases(moves["pronouns"])
        self.articles, self.plurals = Phrases(moves["articles"]), tuple(moves["plurals"])
        self.corrections, self.reasons = Phrases(moves["corrections"]), Phrases(moves["reasons"])
        self.negations, self.last = Phrases(moves["negations"]), Phrases(moves["last"])
        self.hedges = Phrases(padding, small["before"], small["after"], moves["hedges"])
        self.doubtful_signs = frozenset(moves["doubtful_signs"])
        self.extras = _each(moves["extras"])

        self.requests = Phrases(padding, small["before"], asking["requests"], asking["questions"])
        self.questions = Phrases(asking["questions"])
        self.how_to, self.meanings = Phrases(asking["how_to"]), Frames(asking["meanings"])
        self.about_the_prompt = Phrases(asking["the_prompt"])
        self.everything, self.oneself = Phrases(asking["everything"]), Phrases(asking["oneself"])
        self.games: Mapping[str, list[str]] = table["games"]
        self.links = Phrases(asking["links"])
        self.commands, self.pointers = _each(table["commands"]), _each(table["pointers"])
        self.commands_with_words = {
            word: Frames(frames) for word, frames in table["commands_with_words"].items()
        }

        self.introductions = Phrases(names["introductions"], names["nicknames"])
        self.nicknames, self.titles = Phrases(names["nicknames"]), Phrases(names["titles"])
        self.after_a_name = Phrases(padding, small["after"], names["after"])
        self.sentence_words, self.joiners = Phrases(names["never_in"]), Phrases(names["joiners"])
        self.particles, self.verb_endings = Phrases(names["particles"]), (*names["verb_endings"],)
        self.states = Phrases(names["states"])
        self.about_a_code = Phrases(codes["around"])
        self.around_a_code = Phrases(padding, small["before"], codes["around"])
        self.the_crowd, self.a_seat = Phrases(codes["crowd"]), Phrases(asking["a_seat"])
        self.letters = {word: key for key, words in codes["letters"].items() for word in words}

        self.automatic = re.compile("|".join(table["automatic"]["starts"]), re.IGNORECASE)
        self.call_keys = _each(table["calls"])
        self.switches = _each(table["settings"]["switches"])
        self.units = {w: int(n) for n, words in table["settings"]["units"].items() for w in words}
        self.amounts: Mapping[str, float] = table["settings"]["amounts"]
        self.zones: Mapping[str, str] = table["settings"]["zones"]
        self.around_a_setting = Phrases(table["settings"]["around"])

    def number(self, words: Words) -> int | None:
        """The number from 0 to 99 that these words are, in figures or spelled."""
        if len(words) == 1 and words[0].isdecimal() and len(words[0]) < 3:
            return int(words[0])
        return self._cardinals.get("".join(words))


def _numbered(rows: Iterable[str], first: int) -> dict[str, int]:
    return {fold(word): n for n, row in enumerate(rows, first) for word in row.split("|")}


def _each(tables: Mapping[str, Iterable[str]]) -> dict[str, Phrases]:
    return {key: Phrases(patterns) for key, patterns in tables.items()}
