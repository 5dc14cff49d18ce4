import pytest

from tests.host.commands.console import Console


@pytest.fixture
def console(twilio, database_url):
    return Console(twilio, database_url)
