"""Writes the package of a new game or a new language, from the files in `templates/`."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from string import Template

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from flows.games import registry
from flows.wording.language import SOURCE
from flows.wording.locales import FOLDERS
from host.authoring import language_files, translating
from host.errors import SetupError

_TEMPLATES = Path(__file__).with_name("templates")


def new_game(folder: Path, name: str) -> None:
    try:
        registry.check_name(name)
    except ValueError as error:
        raise SetupError(str(error)) from None
    if any(each.name == name for each in registry.INSTALLED):
        raise SetupError(f"An installed game is called {name}. Choose another name.")
    title = name.replace("_", " ").title()
    values = {"name": name, "title": title, "Class": f"{title.replace(' ', '')}Game"}
    values["entry_point"] = f'games"]\n{name} = "partyline_{name}.game:{values["Class"]}"'
    files = {
        "pyproject.toml": _filled("pyproject.toml", values),
        "README.md": _filled("game.md", values),
        f"partyline_{name}/__init__.py": "",
        f"partyline_{name}/game.py": _filled("game.py", values),
        f"test_{name}.py": _filled("test_game.py", values),
    }
    _write(folder, files)


def new_language(folder: Path, code: str) -> None:
    locale = locale_of(code)
    if code in FOLDERS:
        raise SetupError(f"Partyline speaks {code} already. Run `partyline language check {code}`.")
    likely = Locale.parse(get_global("likely_subtags").get(code, code))
    values = {
        "name": code,
        "title": str(locale.english_name),
        "own_name": str(locale.language_name).capitalize(),
        "english_name": str(locale.english_name).lower(),
        "voice_language": "-".join(filter(None, (code, likely.territory))),
        "entry_point": f'languages"]\n{code} = "partyline_{code}"',
    }
    po = translating.updated(translating.blank(code), translating.every_message(), is_sorted=False)
    own = {
        "__init__.py": "",
        "messages.po": po.decode(),
        "words.toml": _filled("words.toml", values) + _english_words_commented_out(),
        **language_files.blank_cards(),
        **language_files.blank_content(),
    }
    files = {f"partyline_{code}/{path}": text for path, text in own.items()}
    files |= {"pyproject.toml": _filled("pyproject.toml", values)}
    _write(folder, files | {"README.md": _filled("language.md", values)})


def locale_of(code: str) -> Locale:
    try:
        if re.fullmatch("[a-z]{2,3}", code):
            return Locale.parse(code)
    except UnknownLocaleError:
        pass
    raise SetupError(f"{code!r} is no language's code. Give two small letters, such as fr.")


def _english_words_commented_out() -> str:
    """Each table but the first, `about`. The headings stay, so that a line can be uncommented."""
    english = (FOLDERS[SOURCE] / "words.toml").read_text("utf-8")
    second = list(tomllib.loads(english))[1]
    return "".join(
        line if not line.strip() or re.match(r"#|\[\w+\]$", line) else f"# {line}"
        for line in english[english.index(f"\n[{second}]") :].splitlines(keepends=True)
    )


def _filled(template: str, values: Mapping[str, str]) -> str:
    return Template((_TEMPLATES / f"{template}.txt").read_text("utf-8")).substitute(values)


def _write(folder: Path, files: Mapping[str, str]) -> None:
    try:
        folder.mkdir()
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")
    except FileExistsError:
        raise SetupError(f"{folder} exists already. Move it, or choose another name.") from None
    except OSError as error:
        raise SetupError(f"{folder} cannot be written: {error.strerror}.") from None
