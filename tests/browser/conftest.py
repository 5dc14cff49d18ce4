from contextlib import ExitStack
from functools import cache

import pytest

from tests.browser import chromium
from tests.support.live import Live
from tests.support.stand_in import StandIn

_running = ExitStack()


@cache
def _chromium():
    _running.callback(_chromium.cache_clear)
    return _running.enter_context(chromium.launched())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Playwright's event loop bars any other, so Chromium stops before other folders' tests."""
    try:
        return (yield)
    finally:
        if nextitem is None or nextitem.path.parent != item.path.parent:
            _running.close()


def pytest_unconfigure():
    _running.close()


@pytest.fixture(scope="module")
def browser():
    """One Chromium serves file after file. Each file finds it with no page open."""
    if chromium.program() is None:
        pytest.skip(chromium.HOW_TO_GET)
    if not _chromium().is_connected():
        _running.close()
    yield _chromium()
    for context in _chromium().contexts:
        context.close()


@pytest.fixture(scope="module")
def stand_in():
    with StandIn() as twilio:
        yield twilio


@pytest.fixture(scope="module")
def texting_server(stand_in, tmp_path_factory):
    with Live(tmp_path_factory.mktemp("texting"), **stand_in.settings) as live:
        stand_in.servers = [live.port]
        yield live
