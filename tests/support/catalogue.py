"""Every translatable message in the source, and a pseudo-language made from them."""

import re
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from flows.commands.guests import COMMANDS
from flows.commands.hosting import ORDERS
from flows.wording.language import IN_A_SCRIPT, Language

ROOT = Path(__file__).parents[2]
_PYTHON = {"msg": None, "plural": (1, 2), "term": ((1, "c"), 2)}
_SCRIPTS = {"t": None, "rich": None, "tn": (1, 2)}
_TEMPLATES = {"_": None, "gettext": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_KINDS = (
    ("**.py", "python", _PYTHON, {}),
    ("**.html", "jinja2", _TEMPLATES, {"trimmed": "true", "silent": "false"}),
    ("**.js", "javascript", _SCRIPTS, {"parse_template_string": True}),
)
# What a translator leaves alone: placeholders, tags and entities.
KEPT = re.compile(r"(\{\w+\}|%\(\w+\)s|<[^>]+>|&\w+;)")
WORD = re.compile(r"[^\W\d_]+")
# What guests must type. Only their capitals excuse these, since most are everyday words too.
_COMMANDS = "|".join(filter(str.isalpha, [*COMMANDS, *ORDERS]))
TYPED = re.compile(rf"\b(?:{_COMMANDS}|ALL|BET|SWAP|WRITE|HELP|STOP|START)\b")
# The pseudo-language takes its lists and ordinals from Finnish, so that an "and" stands out.
_FINNISH = {"ja", "tai"}


def extracted():
    catalogue = Catalog(project="Partyline", fuzzy=False)
    for pattern, method, keywords, options in _KINDS:
        for folder in ("flows", "host"):
            found = extract_from_dir(
                ROOT / folder, [(pattern, method)], {pattern: options}, keywords
            )
            for _, _, source, _, context in found:
                comments = [IN_A_SCRIPT] * (method == "javascript")
                catalogue.add(source, context=context, auto_comments=comments)
    return catalogue


def _disguised(source):
    parts = KEPT.split(source)
    parts[::2] = [WORD.sub(lambda word: f"zq{word[0][1:].lower()}", part) for part in parts[::2]]
    return "".join(parts)


@cache
def pseudo_language():
    """Each word starts with `zq` in place of its first letter."""
    catalogue = Catalog(locale="fi", fuzzy=False)
    for entry in filter(lambda entry: entry.id, extracted()):
        said = tuple(map(_disguised, entry.id)) if entry.pluralizable else _disguised(entry.id)
        catalogue.add(entry.id, said, context=entry.context, auto_comments=entry.auto_comments)
    return Language.of(catalogue)


def untranslated(words, *given):
    """The words here that came neither through the catalogue nor from these names and cards."""
    known = _FINNISH | {word.lower() for each in given for word in WORD.findall(each)}
    found = {word.lower() for word in WORD.findall(words)} - known
    return sorted(word for word in found if not word.startswith("zq"))
