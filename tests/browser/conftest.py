import pytest

from tests.browser import chromium
from tests.support.live import Live
from tests.support.stand_in import StandIn


@pytest.fixture(scope="module")
def browser():
    if chromium.program() is None:
        pytest.skip(chromium.HOW_TO_GET)
    with chromium.launched() as launched:
        yield launched


@pytest.fixture(scope="module")
def stand_in():
    with StandIn() as twilio:
        yield twilio


@pytest.fixture(scope="module")
def texting_server(stand_in, tmp_path_factory):
    with Live(tmp_path_factory.mktemp("texting"), **stand_in.settings) as live:
        stand_in.servers = [live.port]
        yield live
