"""The `partyline` command."""

import atexit
import gc
from typing import Any

import click

from flows.wording.refusal import Refusal
from host.commands.backup import backup, restore
from host.commands.connect import connect
from host.commands.deck import deck
from host.commands.doctor import doctor
from host.commands.forget import forget
from host.commands.game import game
from host.commands.language import language
from host.commands.serve import migrate, serve
from host.commands.setup import setup
from host.errors import SetupError


class _Partyline(click.Group):
    """Shows a failure's cause and remedy, and no traceback."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # `partyline` and `partyline --lan` mean serve.
        is_serve = not args or (args[0].startswith("-") and args[0] not in ("--help", "--version"))
        return super().parse_args(ctx, ["serve", *args] if is_serve else args)

    def invoke(self, ctx: click.Context) -> Any:
        # Collecting garbage among the imports, and again at exit, is a fifth of a short command.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        from sqlalchemy.exc import DBAPIError

        try:
            return super().invoke(ctx)
        except (Refusal, SetupError) as error:
            raise click.ClickException(str(error)) from None
        except DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            raise click.ClickException(
                f"The database failed: {cause}. Check DATABASE_URL, and try again."
            ) from None


@click.group(cls=_Partyline)
@click.version_option(package_name="partyline")
def main() -> None:
    """Party games by text, call or browser. With no command, serves."""


main.add_command(serve)
main.add_command(migrate)
main.add_command(setup)
main.add_command(connect)
main.add_command(doctor)
main.add_command(deck)
main.add_command(game)
main.add_command(language)
main.add_command(forget)
main.add_command(backup)
main.add_command(restore)
