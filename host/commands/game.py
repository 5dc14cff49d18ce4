"""`partyline game`: for those who write a game, or install one."""

import faulthandler
import sys
import traceback
from pathlib import Path
from typing import TYPE_CHECKING

import click

from host.errors import SetupError

if TYPE_CHECKING:
    from flows.games.game import AnyGame

# A game that loops for ever is stopped after so many seconds, with its traceback.
_LONGEST_CHECK = 120
_YOU, _USUAL_TABLE = "Ana", 3


@click.group()
def game() -> None:
    """List, start, check or play a game. A game's code is trusted as any installed package's is."""


@game.command("list")
def list_() -> None:
    """Show the installed games, and the package that each is from."""
    from flows.games.registry import INSTALLED
    from flows.wording.writer import in_english

    rows = [("NAME", "TITLE", "PLAYERS", "PACKAGE")]
    for each in (each for each in INSTALLED if not each.problem):
        heads = f"{each.value.head_counts[0]} to {each.value.head_counts[-1]}"
        title = in_english(each.value.title)
        rows.append((each.name, title, heads, f"{each.package} {each.version}"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
    for each in (each for each in INSTALLED if each.problem):
        click.echo(each.complaint("game"), err=True)


@game.command()
@click.argument("name")
def new(name: str) -> None:
    """Write a small, whole game in ./NAME, as a package that pip can install."""
    from flows.games.registry import as_a_name
    from host.authoring.new_packages import new_game

    new_game(Path(name), own := as_a_name(name))
    click.echo(f"Wrote {Path(name, f'partyline_{own}', 'game.py')}, a test and a README. Next:\n")
    click.echo(f"  {sys.executable} -m pip install -e ./{name}\n  partyline game play {own}")


@game.command()
@click.argument("name")
@click.option("--seed", type=int, default=1, help="The first game's seed, as a failure prints it.")
def check(name: str, seed: int) -> None:
    """Audit a game, and count the segments that it costs."""
    from flows.packages import home_of
    from host.authoring import audits, translating
    from host.authoring.checking import CheckFailed, check_game

    kind = _installed(name)
    faulthandler.dump_traceback_later(_LONGEST_CHECK, exit=True, file=2)
    try:
        report = check_game(kind.name, seed)
    except CheckFailed as failure:
        if failure.__cause__:
            click.echo("".join(traceback.format_exception(failure.__cause__, limit=-6)), err=True)
        again = f"partyline game check {kind.name} --seed {failure.seed}"
        raise click.ClickException(f"{failure}\nTo find it again: {again}") from None
    finally:
        faulthandler.cancel_dump_traceback_later()
    click.echo(
        f"{kind.name} passed, in {report.games} random games of {report.moves} moves in all:"
    )
    for rule in audits.RULES:
        click.echo(f"  ok  {rule}")
    click.echo(
        f"Segments a round, for each texter: {report.segments_with_a_tv:.1f} with a TV, "
        f"and {report.segments_with_no_tv:.1f} without."
    )
    if not report.has_reshuffle:
        click.echo("It has no reshuffle() of its own, so few secrets but its choices were audited.")
    for place in translating.unreadable_sources(home_of(kind)):
        click.echo(f"The message in {place} cannot be translated. Use a literal with {{values}}.")


@game.command()
@click.argument("name")
@click.option("--bots", type=click.IntRange(0), help="[default: 2, or as many as the game needs]")
@click.option("--language", default="en", metavar="CODE", help="[default: en]")
@click.option("--seed", type=int, help="Deals the same game again.")
@click.option("--set", "settings", multiple=True, metavar="WORDS", help='As after SET: "rounds 3".')
def play(
    name: str, bots: int | None, language: str, seed: int | None, settings: tuple[str, ...]
) -> None:
    """Play against bots. What you type is your text, and you see the texts that you would get."""
    from secrets import randbits

    from flows.wording import gsm
    from host.authoring.phones import Texter
    from host.authoring.scripted import Rehearsal

    kind = _installed(name)
    if bots is None:
        bots = min(max(kind.head_counts[0], _USUAL_TABLE), kind.head_counts[-1]) - 1
    seed = randbits(32) if seed is None else seed
    room = Rehearsal(kind.name, seed, False, bots=bots, language=language)
    you, shown = Texter(room, _YOU), 0
    got = room.sent[you.address]
    scripted = iter([f"{room.code} {_YOU}", *(f"SET {each}" for each in settings), "DEAL"])
    while room.table()["phase"] != "over":
        if body := next(scripted, None):
            click.echo(f"> {body}")
        else:
            click.echo("> ", nl=False)
            if not (body := sys.stdin.readline()):
                break
            if not sys.stdin.isatty():
                click.echo(body.strip())
        you.send(body.strip())
        for text in got[shown:]:
            click.echo("\n< " + text.replace("\n", "\n  "))
        shown = len(got)
        click.echo()
    click.echo(f"\nYou were sent {sum(map(gsm.segments, got))} segments. The seed was {seed}.")


@game.command()
@click.argument("name")
@click.argument("code")
def translate(name: str, code: str) -> None:
    """Write a game's locales/CODE.po, or add its new messages. Translations are kept."""
    from flows.wording.language import of_a_game
    from host.authoring import translating
    from host.authoring.new_packages import locale_of

    kind = _installed(name)
    path = of_a_game(kind, locale_of(code).language)
    left = translating.update_file(path, code, translating.messages_of(kind))
    click.echo(f"Wrote {path}. Messages still to translate: {left}.")


def _installed(name: str) -> "type[AnyGame]":
    from flows.games import registry

    try:
        return registry.named(name)
    except LookupError as error:
        is_here = Path(name, "pyproject.toml").is_file()
        how = f" Install it first: {sys.executable} -m pip install -e ./{name}"
        raise SetupError(f"{error}{how if is_here else ''}") from None
