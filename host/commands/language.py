"""`partyline language`: for those who translate Partyline."""

import sys
from pathlib import Path

import click

from host.errors import SetupError

_MOST_SHOWN, _LONGEST_SHOWN = 5, 90


@click.group()
def language() -> None:
    """Start or check a translation."""


@language.command()
@click.argument("code")
def new(code: str) -> None:
    """Write a language's package in ./CODE, for you to translate and pip to install."""
    from host.authoring.new_packages import new_language

    new_language(Path(code), code)
    click.echo(
        f"Wrote ./{code}. Start at the top of {Path(code, f'partyline_{code}', 'messages.po')}."
    )
    click.echo(
        f"\n  {sys.executable} -m pip install -e ./{code}\n  partyline language check {code}"
    )


@language.command()
@click.argument("code")
@click.option("--all", "shows_all", is_flag=True, help="List everything that is missing.")
@click.option("--update", is_flag=True, help="First add any new messages to messages.po.")
def check(code: str, shows_all: bool, update: bool) -> None:
    """Say what is missing, and so stays in English. Exits 1 if anything is wrong."""
    from babel.messages.pofile import PoFileError

    from flows.wording import languages
    from flows.wording.language import SOURCE
    from flows.wording.locales import FOLDERS
    from host.authoring import language_files, translating

    if code == SOURCE:
        raise SetupError("English is the source, and so lacks nothing.")
    if code not in FOLDERS:
        refused = (each.complaint("language") for each in languages.INSTALLED if each.name == code)
        absent = f"No language {code!r} is installed. Run `python -m pip install -e ./{code}`."
        raise SetupError(next(refused, absent))
    path = FOLDERS[code] / "messages.po"
    if update:
        translating.update_file(path, code, translating.every_message(), is_sorted=False)
    try:
        files = list(language_files.progress(languages.get(code)))
    except (PoFileError, UnicodeError) as error:
        raise SetupError(f"A file of {code} cannot be read, as UTF-8 or at all: {error}") from None
    for file, total, missing, faults in files:
        click.echo(f"{file}: {total - len(missing)} of {total} translated")
        for fault in faults:
            click.echo(f"  wrong: {fault}")
        for each in missing if shows_all else missing[:_MOST_SHOWN]:
            click.echo(f"  missing: {each if shows_all else each[:_LONGEST_SHOWN]}")
        if len(missing) > _MOST_SHOWN and not shows_all:
            click.echo(f"  and {len(missing) - _MOST_SHOWN} more, which --all lists")
    if any(each.faults for each in files):
        raise click.exceptions.Exit(1)
