"""Pointing every webhook that Twilio's API can set at the public URL."""

import sys
from typing import NamedTuple

import click

from host.errors import SetupError
from host.settings import Settings
from host.twilio_api import pools, wiring
from host.twilio_api.account import Account
from host.twilio_api.wiring import Change
from host.whatsapp import webhook as whatsapp


class Plan(NamedTuple):
    account: Account
    changes: list[Change]
    # What only the owner can do, in the Twilio Console.
    by_hand: str

    def show(self) -> None:
        for change in self.changes:
            click.echo("\n  ".join([change.subject, *change.differences()]))

    def carry_out(self) -> None:
        for change in self.changes:
            change.make(self.account)
            click.echo(f"Connected {change.subject}.")


def plan(settings: Settings) -> Plan:
    """Look up what must change, and change nothing yet."""
    account = Account(settings)
    numbers = [account.number(phone) for phone in settings.twilio_phone_number]
    if mute := [each["phone_number"] for each in numbers if not wiring.can(each, "sms")]:
        raise SetupError(
            f"{mute[0]} cannot text. Buy a number with SMS, and set TWILIO_PHONE_NUMBER."
        )
    # Senders go first, so that a service never defers to a webhook that is not yet set.
    wanted = [wiring.for_number(account, number) for number in numbers]
    if sender := whatsapp.sender(account):
        wanted.append(whatsapp.for_sender(account, sender))
    wanted += [wiring.for_pool(account, pool) for pool in pools.find(account)]
    must_paste = settings.twilio_whatsapp_number and not sender
    by_hand = whatsapp.how_to_paste(settings) if must_paste else ""
    return Plan(account, [change for change in wanted if change], by_hand)


def is_agreed() -> bool:
    """Ask the owner. With no terminal, as in a script, assume yes."""
    return not has_terminal() or click.confirm("Make these changes?")


def has_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()
