import pytest

from tests.host.commands.console import Console, tunnel
from tests.support.rig import LINE


@pytest.fixture
def console(twilio, database_url):
    return Console(twilio, database_url)


@pytest.fixture
def ready(console, twilio, rig):
    """A set-up with nothing wrong."""
    tunnel(twilio, rig)
    console.settings["partyline_contact"] = "Ana Lima, ana@example.com"
    console.service("MG1", LINE)
    console.run("connect")
    console.changes.clear()
    return console
