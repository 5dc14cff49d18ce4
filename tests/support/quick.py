"""`--quick`: leaving out the simulation, and what needs a browser, a server or PostgreSQL."""

import pytest

from tests.support.live import Live
from tests.support.postgres import Postgres

_SLOW_FIXTURES = {"browser", "postgres_server"}


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="Leave out the simulation, and what needs a browser, a server or PostgreSQL",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "server: starts a server process, so --quick leaves it out")
    config.addinivalue_line("markers", "simulation: plays whole evenings, so --quick leaves it out")


def is_slow(test):
    # A case that runs on PostgreSQL asks for it only once it has begun, but says so in its id.
    case = test.callspec.id.split("-") if hasattr(test, "callspec") else ()
    return bool(
        _SLOW_FIXTURES.intersection(test.fixturenames)
        or test.get_closest_marker("server")
        or test.get_closest_marker("simulation")
        or "postgresql" in case
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[test for test in items if is_slow(test)])
        items[:] = [test for test in items if not is_slow(test)]


@pytest.fixture(scope="session", autouse=True)
def _no_servers_when_quick(pytestconfig):
    """A test that lacks its marker fails, where it would quietly make every quick run slower."""

    def refuse(*_args, **_options):
        pytest.fail("This test starts a server. Mark it with @pytest.mark.server.")

    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.getoption("--quick"):
            patch.setattr(Live, "start", refuse)
            patch.setattr(Postgres, "__init__", refuse)
        yield
