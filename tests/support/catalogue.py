"""A pseudo-language, made from every translatable message in the source."""

import atexit
import json
import re
import shutil
import tempfile
import tomllib
from contextlib import contextmanager
from functools import cache
from itertools import product
from pathlib import Path
from unittest import mock

from babel.messages import Catalog
from babel.messages.pofile import write_po

from flows.commands.rows import ROWS
from flows.decks import builtin
from flows.wording import languages
from flows.wording.catalogues import KEPT
from flows.wording.language import SOURCE
from flows.wording.locales import FOLDERS
from host.authoring.translating import every_message

ROOT = Path(__file__).parents[2]
WORD = re.compile(r"[^\W\d_]+")
# What guests must type. Only their capitals excuse these, since most are everyday words too.
COMMANDS = {word for command, _ in ROWS for word in (command.word, *command.aliases)}
_COMMANDS = "|".join(filter(str.isalpha, sorted(COMMANDS)))
TYPED = re.compile(rf"\b(?:{_COMMANDS}|ALL|BET|SWAP|WRITE|HELP|STOP|START)\b")
# The pseudo-language takes its lists and ordinals from Finnish, so that an "and" stands out.
PSEUDO, _FINNISH = "fi", {"ja", "tai"}
# Each other language is offered in its own words.
_OFFERS = re.compile(
    r"For English, press [a-z ]+\.|Para español, [a-z ]+\.|(?i:\b(?:English|Español)\b)"
)


def _disguised(source):
    parts = KEPT.split(source)
    parts[::2] = [WORD.sub(lambda word: f"zq{word[0][1:].lower()}", part) for part in parts[::2]]
    return "".join(parts)


def write_language(folder, name, catalogue):
    """The files of a language whose guests type English. The folder is named by code."""
    folder.mkdir()
    with (folder / "messages.po").open("wb") as file:
        write_po(file, catalogue)
    table = tomllib.loads((FOLDERS[SOURCE] / "words.toml").read_text("utf-8"))
    table["about"] |= {"name": name, "words": [name.lower()], "tag": folder.name}
    (folder / "words.toml").write_text(_toml(table), "utf-8")
    return folder


def _toml(table):
    def value(each):
        if isinstance(each, dict):
            return "{" + ", ".join(f"{json.dumps(k)} = {value(v)}" for k, v in each.items()) + "}"
        return json.dumps(each, ensure_ascii=False)

    return "".join(f"{key} = {value(each)}\n" for key, each in table.items())


@cache
def pseudo_folder():
    """Each word of each message and card starts with `zq` in place of its first letter."""
    catalogue = Catalog(locale=PSEUDO, fuzzy=False)
    for entry in filter(lambda entry: entry.id, every_message()):
        said = tuple(map(_disguised, entry.id)) if entry.pluralizable else _disguised(entry.id)
        catalogue.add(entry.id, said, context=entry.context, auto_comments=entry.auto_comments)
    parent = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, parent)
    folder = write_language(Path(parent) / PSEUDO, "Zqseudo", catalogue)
    for deck, colour in product(builtin.NAMES, ("red", "green")):
        cards = builtin.pack(deck).of(colour)
        rows = (
            f"{card.name}\t{_disguised(card.name)}\t{_disguised(card.text)}\n" for card in cards
        )
        (folder / "cards" / deck).mkdir(parents=True, exist_ok=True)
        (folder / "cards" / deck / f"{colour}.tsv").write_text("".join(rows), "utf-8")
    return folder


@contextmanager
def installed(folder):
    """For as long as this lasts, the folder counts as one of `flows/wording/locales`."""
    with mock.patch.dict(FOLDERS, {folder.name: folder}):
        yield languages.get(folder.name)


def untranslated(words, *given):
    """The words here that came neither through the catalogue nor from these names and cards."""
    known = _FINNISH | {word.lower() for each in given for word in WORD.findall(each)}
    found = {word.lower() for word in WORD.findall(_OFFERS.sub("", words))} - known
    return sorted(word for word in found if not word.startswith("zq"))
