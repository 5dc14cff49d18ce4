"""Sums up the checks' findings as the channels that guests can use."""

from collections.abc import Iterable, Sequence

import click

from flows.policy import Way, WayKind
from host.errors import listed
from host.findings import BY_TWILIO, Finding, Obstacle
from host.settings import Settings

_COLOURS = {"ok": "green", "warn": "yellow", "FAIL": "red"}
_NO_NUMBER = "Twilio has no number set. Run `partyline setup`"
_NOT_SET: dict[WayKind, str] = {
    "calls": _NO_NUMBER,
    "WhatsApp": "it is not set up. Its sandbox takes minutes: run `partyline setup`",
    "texts": _NO_NUMBER,
}


def obstacle_to(way: Way, findings: Iterable[Finding]) -> Obstacle | None:
    """The first certain obstacle to this way in, or else the first possible one."""
    found = (each for each in obstacles_to(way, findings) if not each.is_a_limit)
    return min(found, key=lambda each: (not each.is_sure, each.is_inferred), default=None)


def obstacles_to(way: Way, findings: Iterable[Finding]) -> list[Obstacle]:
    return [each for finding in findings for each in finding.obstacles if each.concerns(way)]


def show(finding: Finding) -> None:
    label = click.style(f"{finding.mark:4}", fg=_COLOURS[finding.mark])
    click.echo(f"{label}  {finding.words}".replace("\n", "\n      "), err=finding.mark == "FAIL")


def summary(settings: Settings, findings: Sequence[Finding]) -> str:
    rows = [("browser", _browser(settings, findings))]
    rows += [(kind, _verdict(kind, settings, findings)) for kind in BY_TWILIO]
    return "\n".join(["What works tonight:", *(f"  {kind:9} {words}." for kind, words in rows)])


def _browser(settings: Settings, findings: Sequence[Finding]) -> str:
    obstacle = obstacle_to(Way("browser", ""), findings)
    if obstacle and obstacle.is_sure:
        return f"no: {obstacle.why}"
    if settings.partyline_public_url and not obstacle:
        return f"yes, at {settings.partyline_public_url}"
    return "yes: `partyline --lan` lets in browser phones on this Wi-Fi, and `--share` any"


def _verdict(kind: WayKind, settings: Settings, findings: Sequence[Finding]) -> str:
    ways = [way for way in settings.ways() if way.kind == kind]
    if not ways:
        return f"no: {_NOT_SET[kind]}"
    if clear := [way for way in ways if not obstacle_to(way, findings)]:
        limits = "".join(f", but {each.why}" for each in obstacles_to(clear[0], findings))
        return f"yes, at {listed([way.line for way in clear])}{limits}"
    found = list(filter(None, (obstacle_to(way, findings) for way in ways)))
    if unsure := [each for each in found if not each.is_sure]:
        return f"maybe: {unsure[0].why}"
    return f"no: {found[0].why}"
