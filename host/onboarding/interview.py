"""Asking for a Twilio account and its numbers. Nothing is kept unless Twilio knows them."""

import os
import re
import sys
from typing import Any, NamedTuple

import click

from host.errors import SetupError, listed
from host.onboarding import at_twilio, available_channels, connecting, env_file
from host.settings import SANDBOX, Settings
from host.twilio_api import wiring
from host.twilio_api.account import Account, Record
from host.whatsapp import webhook as whatsapp

_CONSOLE = "Both are on the front page of the Twilio Console, under Account Info."


class Flags(NamedTuple):
    sid: str | None
    token: str | None
    numbers: tuple[str, ...]
    whatsapp: str | None
    phrase: str | None


def run(flags: Flags) -> None:
    given = _credentials(flags)
    # Settings need a number to validate, and the owner has not chosen one yet.
    account = Account.by_token(Settings.load(**given, twilio_whatsapp_number=SANDBOX))
    if account.fetch(f"{account.url}.json") is None:
        raise SetupError(f"Twilio has no account with that SID. {_CONSOLE}")
    given |= _senders(flags, account)
    settings = Settings.load(**given)
    _check_they_are_ours(settings)
    if not settings.partyline_password:
        given["partyline_password"] = env_file.new_password()
    _keep(Settings.load(**given), list(given))
    _report(settings)


def _credentials(flags: Flags) -> dict[str, Any]:
    if not (flags.sid and flags.token):
        click.echo(f"Partyline needs your Twilio account's SID and token. {_CONSOLE}")
    sid = (flags.sid or click.prompt("Account SID")).strip()
    if not re.fullmatch(r"AC[A-Za-z0-9]+", sid):
        raise SetupError(f"An account's SID starts with AC, and its token does not. {_CONSOLE}")
    token = sys.stdin.readline() if flags.token == "-" else flags.token
    token = (token or click.prompt("Auth token (not shown)", hide_input=True)).strip()
    if not re.fullmatch(r"[A-Za-z0-9_.-]+", token):
        raise SetupError("That is no auth token. Copy it again from the Twilio Console.")
    return {"twilio_account_sid": sid, "twilio_auth_token": token}


def _senders(flags: Flags, account: Account) -> dict[str, Any]:
    numbers, sender, phrase = list(flags.numbers), flags.whatsapp, flags.phrase
    may_ask = connecting.has_terminal() or not (flags.sid and flags.token)
    if not (numbers or sender):
        owned = [each for each in account.numbers() or () if wiring.can(each, "sms")]
        numbers = _choose(owned) if may_ask else _the_only(owned)
        if SANDBOX in numbers:
            numbers.remove(SANDBOX)
            sender = SANDBOX
            if phrase is None:
                click.echo("Its phrase is under Messaging, Try it out, Send a WhatsApp message.")
                phrase = click.prompt("Join phrase (or Enter)", "", show_default=False)
    found = {
        "twilio_phone_number": ",".join(numbers),
        "twilio_whatsapp_number": SANDBOX if str(sender).lower() == "sandbox" else sender,
        "partyline_whatsapp_join": phrase,
    }
    return {name: value for name, value in found.items() if value}


def _the_only(owned: list[Record]) -> list[str]:
    numbers = [each["phone_number"] for each in owned]
    if len(numbers) != 1:
        has = f"has {listed(numbers)}" if numbers else "has no number that can text"
        raise SetupError(f"This account {has}. Give --number, or --whatsapp-number sandbox.")
    return numbers


def _choose(owned: list[Record]) -> list[str]:
    labels = {
        each["phone_number"]: "calls and texts" if wiring.can(each, "voice") else "texts"
        for each in owned
    }
    labels[SANDBOX] = "WhatsApp's sandbox, which needs no number of your own"
    places = {str(place): phone for place, phone in enumerate(labels, 1)}
    for place, phone in places.items():
        click.echo(f"{place:>3}  {phone}  {labels[phone]}")
    known = places | {phone: phone for phone in labels}

    def read(typed: str) -> list[str]:
        chosen = [known.get(word, "") for word in typed.replace(",", " ").split()]
        if not chosen or not all(chosen):
            raise click.BadParameter(f"Give a number from 1 to {len(places)}.")
        return list(dict.fromkeys(chosen))

    which: list[str] = click.prompt("Which? For several, use commas", "1", value_proc=read)
    return which


def _check_they_are_ours(settings: Settings) -> None:
    account = Account.by_token(settings)
    for phone in settings.twilio_phone_number:
        account.number(phone)
    whatsapp.sender(account)


def _keep(settings: Settings, names: list[str]) -> None:
    clean = {
        "twilio_auth_token": settings.twilio_auth_token.get_secret_value(),
        "partyline_password": settings.partyline_password.get_secret_value(),
        "twilio_phone_number": ",".join(settings.twilio_phone_number),
        "partyline_whatsapp_join": settings.partyline_whatsapp_join.removeprefix("join "),
    }
    values = {name.upper(): clean.get(name) or getattr(settings, name) for name in names}
    env_file.keep(values)
    click.echo(f"Kept {listed(values)} in .env, which only you can read.")
    if hidden := [name for name in values if os.environ.get(name, "") not in ("", values[name])]:
        click.echo(f"The environment also sets {listed(hidden)}, and wins. Unset it there.")


def _report(settings: Settings) -> None:
    """The next step sets the webhooks, so these are not yet checked."""
    step = "`partyline connect`" if settings.partyline_public_url else "`partyline --share`"
    unwired = settings.model_copy(update={"partyline_public_url": ""})
    findings = list(at_twilio.check(unwired))
    for finding in findings:
        available_channels.show(finding)
    click.echo(f"\nNext, run {step}. Then `partyline doctor --live` tries it with your own phone.")
    click.echo(f"\n{available_channels.summary(settings, findings)}")
