"""The whole live check: the usual checks, then each way in that can be tried, then the summary."""

import time
from contextlib import closing

import click

from flows.policy import Way
from host.errors import SetupError
from host.findings import Finding
from host.live_check import causes, server, summary
from host.live_check.steps import Attempt, Result
from host.onboarding import available_channels, checks, connecting
from host.runtime.database import Database
from host.settings import Settings
from host.twilio_api import debugger
from host.twilio_api.account import Account
from host.whatsapp import webhook as whatsapp

_ORDER = ("texts", "calls", "WhatsApp")
_NOT_TRIED = "not tried"


def run(settings: Settings) -> bool:
    """True if every way in that is set up works."""
    if not settings.has_twilio:
        raise SetupError("There is no number to try. Run `partyline setup` first.")
    with server.running(settings) as served, closing(Database(served.database())) as database:
        findings, began_at = checks.show_all(served), time.time()
        ways = sorted(served.ways(), key=lambda way: _ORDER.index(way.kind))
        results = [Result(way, problem=_NOT_TRIED) for way in ways]
        try:
            _try_each(served, database, results, findings)
        except (KeyboardInterrupt, click.Abort):
            click.echo("\nStopped.")
    logged = debugger.codes_since(Account(served), began_at)
    click.echo(f"\n{summary.written(served, findings, results, logged)}")
    return not (any(result.problem for result in results) or any(map(_still_fails, findings)))


def _still_fails(finding: Finding) -> bool:
    """Once every way has been seen to work."""
    is_disproved = finding.obstacles and all(each.is_inferred for each in finding.obstacles)
    return finding.mark == "FAIL" and not is_disproved


def _try_each(
    settings: Settings, database: Database, results: list[Result], findings: list[Finding]
) -> None:
    for result in results:
        obstacle = available_channels.obstacle_to(result.way, findings)
        if obstacle and obstacle.is_sure and not obstacle.is_inferred:
            click.echo(
                f"\nNot trying {result.way.kind}, since {obstacle.why}. The remedy is above."
            )
            result.problem = f"{_NOT_TRIED}, since {summary.without_ids(obstacle.why)}"
    if possible := [result for result in results if result.problem == _NOT_TRIED]:
        click.echo(
            f"\nNext you use your own phone, which costs a few cents. Each step waits up to "
            f"{causes.PATIENCE} seconds, and Ctrl-C stops."
        )
        _pause("Press Enter when it is in your hand")
    for result in possible:
        click.echo()
        _wait_for_the_sandbox(settings, result.way)
        Attempt(settings, database, result).run()
        while result.problem and connecting.has_terminal() and click.confirm("Try this one again?"):
            Attempt(settings, database, result).run()


def _wait_for_the_sandbox(settings: Settings, way: Way) -> None:
    """Its two chores take longer than a step may."""
    if way.kind == "WhatsApp" and settings.uses_the_sandbox:
        phrase = settings.partyline_whatsapp_join
        click.echo(whatsapp.how_to_paste(settings))
        click.echo(f"Then, on WhatsApp, send {phrase or 'the join phrase'} to {way.line}.")
        _pause("Press Enter when both are done")


def _pause(until: str) -> None:
    if connecting.has_terminal():
        click.prompt(until, "", show_default=False)
