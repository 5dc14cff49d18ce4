import pytest

from host.sharing import tunnel
from tests.support.tunnels import Programs


@pytest.fixture
def programs(tmp_path, monkeypatch):
    found = Programs(tmp_path)
    monkeypatch.setenv("PATH", str(found.folder))
    monkeypatch.setattr(tunnel, "DNS_DELAY", 0)
    yield found
    found.end_all()
