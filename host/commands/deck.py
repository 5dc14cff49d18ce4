"""`partyline deck`: check, keep and export decks.

The database is imported inside the commands that use it, so that `check` needs no settings.
"""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from flows.decks.export import to_csv
from flows.decks.importing import tidy
from flows.decks.importing.choices import Question, Table
from flows.decks.importing.limits import MAX_BYTES
from flows.decks.importing.report import Deck, in_file
from flows.wording.refusal import Refusal
from flows.wording.writer import in_english
from host import deck_reader
from host.commands import deck_choices, writing
from host.errors import SetupError

# No game waits on a command, so it may read what the host's page finds too slow.
_SECONDS = 20
_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".json")


@click.group()
def deck() -> None:
    """Check, keep and export decks of cards."""


@deck.command(epilog=deck_choices.FOR_ONE_FILE)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@deck_choices.flags
@click.option("--json", "as_json", is_flag=True, help="Print the cards and counts as JSON.")
def check(files: tuple[str, ...], as_json: bool, **choices: Sequence[str]) -> None:
    """Read deck files and report on them, storing nothing."""
    reading = _read(files, choices, err=as_json)
    if as_json:
        summary = {
            "red": [card.name for card in reading.pack.red],
            "green": [card.name for card in reading.pack.green],
            "duplicates": reading.duplicates,
            "skipped": reading.skipped,
        }
        click.echo(json.dumps(summary))


@deck.command(epilog=deck_choices.FOR_ONE_FILE)
@click.argument("files", metavar="[NAME] FILE...", nargs=-1, required=True)
@click.option("--name", help="The deck's name.  [default: the first file's]")
@deck_choices.flags
@click.option("--replace", is_flag=True, help="Replace the deck of this name.")
@click.option("--allow-filtered", is_flag=True, help="Send even filtered cards by text.")
@click.option("--yes", is_flag=True, help="Save despite any warning, without asking.")
def add(
    files: tuple[str, ...],
    name: str | None,
    replace: bool,
    allow_filtered: bool,
    yes: bool,
    **choices: Sequence[str],
) -> None:
    """Store the cards of one or more files as one deck."""
    from flows.decks import library

    if name is None and len(files) > 1 and _is_name(files[0]):
        name, files = files[0], files[1:]
    if name is None and files[0] == "-":
        raise SetupError("A deck read from standard input needs a name. Give one with --name.")
    reading = _read(files, choices)
    if reading.doubts and not yes:
        if not _can_ask(files):
            raise SetupError("Nothing was saved. To save it despite the warning, add --yes.")
        click.confirm("Save it anyway?", abort=True, err=True)
    with writing() as db:
        stored = library.add(
            db,
            Path(files[0]).stem if name is None else name,
            reading.pack,
            safe=reading.safe,
            allow_filtered=allow_filtered,
            replace=replace,
        )
    click.echo(f"Saved the deck {stored.name}.")
    if stored.filtered and allow_filtered:
        click.echo("Its filtered cards are allowed in rooms with texters.")


@deck.command("list")
def list_decks() -> None:
    """List the stored decks."""
    from flows.decks import library

    with writing() as db:
        decks = library.listing(db)
    width = max(len(stored.name) for stored in decks)
    for stored in decks:
        line = f"{stored.name:{width}}  {stored.red:6,} red  {stored.green:6,} green"
        if stored.filtered:
            fate = "allowed in" if stored.allow_filtered else "kept out of"
            line += f"  {stored.filtered:,} filtered, {fate} rooms with texters"
        click.echo(line)


@deck.command()
@click.argument("name")
@click.argument("file", default="-")
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
def export(name: str, file: str, replace: bool) -> None:
    """Write a deck as CSV, to FILE or to standard output."""
    from flows.decks import library

    with writing() as db:
        data = to_csv(library.cards(db, name))
    if file == "-":
        click.echo(data, nl=False)
        return
    if Path(file).suffix.lower() in (".xlsx", ".xls", ".ods", ".json"):
        raise SetupError("A deck is exported as CSV. Give the file a name that ends in .csv.")
    try:
        with Path(file).open("wb" if replace else "xb") as written:
            written.write(data)
    except FileExistsError:
        raise SetupError(
            f"{file} already exists. Choose another name, or add --replace to overwrite it."
        ) from None
    except OSError as error:
        raise SetupError(f"Cannot write {file}: {error.strerror}. Choose another path.") from None
    click.echo(f"Wrote {file}.")


@deck.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a stored deck. Games in progress keep their cards."""
    from flows.decks import library

    with writing() as db:
        library.remove(db, name)
    click.echo(f"Removed the deck {name}.")


@deck.command()
@click.argument("name")
@click.option("--undo", is_flag=True, help="Keep them out again.")
def allow(name: str, undo: bool) -> None:
    """Let a deck's filtered cards into rooms with texters."""
    from flows.decks import library

    with writing() as db:
        library.allow(db, name, not undo)
    if undo:
        click.echo(f"The filtered cards of {name} stay out of rooms with texters.")
    else:
        click.echo(
            f"The filtered cards of {name} are allowed in rooms with texters. "
            "Carriers can suspend a number for what it sends."
        )


def _can_ask(files: Sequence[str]) -> bool:
    return "-" not in files and sys.stdin.isatty() and sys.stderr.isatty()


def _is_name(argument: str) -> bool:
    """A mistyped file must be reported as missing, and not become the deck's name."""
    path = Path(argument)
    like_a_file = path.suffix.lower() in _SUFFIXES
    return not (argument == "-" or like_a_file or os.path.isfile(path) or len(path.parts) > 1)


def _read(files: Sequence[str], flags: deck_choices.Flags, err: bool = False) -> Deck:
    """The files as one deck, once every question is answered. It prints the report."""
    given, contents = {flag: [*values] for flag, values in flags.items()}, [*map(_contents, files)]
    while True:
        sources = [
            deck_choices.source(data, file, tidy(Path(file).name), files, given)
            for data, file in zip(contents, files, strict=True)
        ]
        verdicts, reading, fault = deck_reader.read(sources, _SECONDS)
        if fault:
            raise Refusal(in_file(", ".join(map(tidy, files)), fault))
        hints = []
        for file, verdict in zip(files, verdicts, strict=True):
            said = [in_english(each) for each in (verdict.fault, verdict.letters) if each]
            offers = map(deck_choices.help_for, dict.fromkeys(verdict.offers))
            said += [f"To read it another way, use {each}" for each in offers]
            if verdict.fault:
                raise Refusal(in_file(tidy(file), " ".join(said)))
            hints += [f"{tidy(file)}: {' '.join(said)}"] if said else []
        assert reading is not None
        asked = [(file, v.question) for file, v in zip(files, verdicts, strict=True) if v.question]
        if not asked:
            totals, *notes = map(in_english, reading.report)
            click.echo("\n".join([totals, *_sample(reading), *notes, *hints]), err=err)
            for doubt in reading.doubts:
                click.echo(f"Warning: {in_english(doubt)}", err=True)
            return reading
        _ask(*asked[0], reading, files, given)


def _ask(
    file: str, question: Question, preview: Deck, files: Sequence[str], given: dict[str, list[str]]
) -> None:
    """Add the answer to `given`. A script cannot answer, so it is refused with the flags to add."""
    answer, table = deck_choices.likeliest(question, file, len(files) == 1), question.likeliest
    lines = [
        in_english(in_file(tidy(file), question.reason)),
        *(deck_choices.drawn(table) if isinstance(table, Table) else ()),
        f"The likeliest answer is: {' '.join(deck_choices.to_paste(*each) for each in answer)}",
        *_sample(preview),
        deck_choices.help_for(question.choice),
    ]
    if not _can_ask(files):
        raise SetupError("\n".join([*lines, "Add that answer to the command, or your own."]))
    click.echo("\n".join([*lines, "Press Enter to accept it, or type your own."]), err=True)
    for flag, scope, value in answer:
        given[flag].append(scope + click.prompt(f"--{flag}", value, err=True))


def _sample(reading: Deck) -> list[str]:
    return [
        f"  {len(cards):,} {colour}: {' | '.join(card.name[:30] for card in cards[:4])}"
        for colour, cards in (("red", reading.pack.red), ("green", reading.pack.green))
        if cards
    ]


def _contents(file: str) -> bytes:
    try:
        with click.open_file(file, "rb") as stream:
            # One byte more than the limit is enough to refuse a file of any size.
            data: bytes = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise SetupError(f"Cannot read {tidy(file)}: {error.strerror}. Check the path.") from None
    return data
