import pytest

from tests.support.tunnels import Programs


@pytest.fixture
def programs(tmp_path, monkeypatch):
    found = Programs(tmp_path)
    monkeypatch.setenv("PATH", str(found.folder))
    yield found
    found.end_all()
