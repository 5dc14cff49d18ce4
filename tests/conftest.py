"""Fixtures that every suite shares."""

import os

import pytest
import responses

from tests.support.catalogue import installed, pseudo_folder
from tests.support.rig import Rig

pytest_plugins = [
    "tests.support.databases",
    "tests.support.pace",
    "tests.support.quick",
    "tests.support.skips",
]


def pytest_addoption(parser):
    parser.addoption(
        "--regenerate",
        action="store_true",
        help="Rewrite the dialogue files and the catalogues, to review as a diff",
    )


@pytest.fixture
def regenerate(request):
    return request.config.getoption("--regenerate")


@pytest.fixture(autouse=True)
def _no_outside_settings(monkeypatch, tmp_path):
    """Neither the developer's environment nor their `.env` may reach a test."""
    for name in list(os.environ):
        if name.startswith(("TWILIO_", "PARTYLINE_", "FLY_")) or name in ("DATABASE_URL", "PORT"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1,localhost")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def twilio():
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:
        yield mock


@pytest.fixture
def make_rig(database_url, twilio):
    """Call with any settings, such as `make_rig(partyline_pace=1)`."""
    rigs = []

    def make(**settings):
        rigs.append(Rig(database_url, twilio, **settings))
        return rigs[-1]

    yield make
    for each in rigs:
        each.close()


@pytest.fixture
def pseudo():
    """The pseudo-language, installed for this test as a third."""
    with installed(pseudo_folder()) as language:
        yield language


@pytest.fixture
def rig(make_rig):
    return make_rig()
