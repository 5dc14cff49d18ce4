"""`partyline serve` and `partyline migrate`."""

import gc

import click

from host.commands import writing


@click.command()
@click.option("--host", metavar="H", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), metavar="P", help="[default: PORT, or 8000]")
@click.option("--lan", is_flag=True, help="Let phones on the Wi-Fi join.")
@click.option("--share", is_flag=True, help="Let phones anywhere join, by cloudflared or ngrok.")
@click.option("--yes", "-y", is_flag=True, help="With --share, point Twilio here without asking.")
def serve(host: str | None, port: int | None, lan: bool, share: bool, yes: bool) -> None:
    """Bring the database up to date, and host parties."""
    # Garbage collection during imports frees nothing, and slows the start.
    gc.disable()
    from host.onboarding import packages
    from host.runtime.transactions import Runtime
    from host.server import serving
    from host.settings import Settings
    from host.sharing.share import Share

    gc.freeze()
    gc.enable()
    for finding in packages.check():
        click.echo(finding.words, err=True)
    settings = Settings.load()
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    port = settings.port if port is None else port
    runtime = Runtime(settings)
    sharing = Share(runtime, may_connect=yes) if share else None
    serving.serve(runtime, host, port, lan=lan, say=click.echo, share=sharing)


@click.command()
def migrate() -> None:
    """Bring the database up to date."""
    with writing():
        click.echo("The database is up to date.")
