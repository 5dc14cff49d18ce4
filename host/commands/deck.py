"""`partyline deck`: check, keep and export decks.

The database is imported inside the commands that use it, so that `check` needs no settings.
"""

import json
import os
from collections.abc import Sequence
from pathlib import Path

import click

from flows.decks.export import to_csv
from flows.decks.importing import MAX_BYTES, Reading, codec_named, combine, in_file, read_deck, tidy
from flows.games.party import Colour
from flows.wording.refusal import Refusal
from flows.wording.writer import in_english
from host.commands import writing
from host.errors import SetupError

_kind = click.option(
    "--kind",
    type=click.Choice(["red", "green"], case_sensitive=False),
    help="The colour of the cards. A file that has both colours keeps them.",
)
_encoding = click.option(
    "--encoding",
    metavar="NAME",
    help="The encoding of the files, such as cp1252 or mac-roman.  [default: detected]",
)


@click.group()
def deck() -> None:
    """Check, keep and export decks of cards."""


@deck.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@_kind
@_encoding
@click.option("--json", "as_json", is_flag=True, help="Print the cards and counts as JSON.")
def check(files: tuple[str, ...], kind: Colour | None, encoding: str | None, as_json: bool) -> None:
    """Read deck files and report on them, storing nothing."""
    reading = _read(files, kind, encoding)
    click.echo(_report(reading), err=as_json)
    if as_json:
        summary = {
            "red": [card.name for card in reading.pack.red],
            "green": [card.name for card in reading.pack.green],
            "duplicates": reading.duplicates,
            "skipped": len(reading.skipped),
        }
        click.echo(json.dumps(summary))


@deck.command()
@click.argument("files", metavar="[NAME] FILE...", nargs=-1, required=True)
@click.option("--name", help="The deck's name.  [default: the first file's]")
@_kind
@_encoding
@click.option("--replace", is_flag=True, help="Replace the deck of this name.")
@click.option("--allow-filtered", is_flag=True, help="Send even filtered cards by text.")
def add(
    files: tuple[str, ...],
    name: str | None,
    kind: Colour | None,
    encoding: str | None,
    replace: bool,
    allow_filtered: bool,
) -> None:
    """Store the cards of one or more files as one deck."""
    from flows.decks import library

    if name is None and len(files) > 1 and _is_name(files[0]):
        name, files = files[0], files[1:]
    if name is None and files[0] == "-":
        raise SetupError("A deck read from standard input needs a name. Give one with --name.")
    reading = _read(files, kind, encoding)
    safe = library.sift(reading.pack) if reading.filtered else reading.pack
    with writing() as db:
        stored = library.add(
            db,
            Path(files[0]).stem if name is None else name,
            reading.pack,
            safe=safe,
            allow_filtered=allow_filtered,
            replace=replace,
        )
    click.echo(_report(reading))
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
def export(name: str, file: str) -> None:
    """Write a deck as CSV, to FILE or to standard output."""
    from flows.decks import library

    with writing() as db:
        data = to_csv(library.cards(db, name))
    if file == "-":
        click.echo(data, nl=False)
        return
    if Path(file).suffix.lower() in (".xlsx", ".xls", ".json"):
        raise SetupError("A deck is exported as CSV. Give the file a name that ends in .csv.")
    try:
        Path(file).write_bytes(data)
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


def _report(reading: Reading) -> str:
    return "\n".join(map(in_english, reading.report()))


def _is_name(argument: str) -> bool:
    """A mistyped file must be reported as missing, and not become the deck's name."""
    path = Path(argument)
    like_a_file = path.suffix.lower() in (".txt", ".csv", ".tsv", ".xlsx", ".json")
    return not (argument == "-" or like_a_file or os.path.isfile(path) or len(path.parts) > 1)


def _read(files: Sequence[str], kind: Colour | None, encoding: str | None) -> Reading:
    codec = codec_named(encoding) if encoding else None
    readings = []
    for file in files:
        try:
            with click.open_file(file, "rb") as stream:
                # One byte more than the limit is enough to refuse a file of any size.
                data = stream.read(MAX_BYTES + 1)
            readings.append((tidy(Path(file).name), read_deck(data, file, kind, codec)))
        except OSError as error:
            raise SetupError(
                f"Cannot read {tidy(file)}: {error.strerror}. Check the path."
            ) from None
        except Refusal as refusal:
            raise Refusal(in_file(tidy(file), refusal.reason)) from None
    return combine(readings)
