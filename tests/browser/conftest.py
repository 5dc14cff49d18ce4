import pytest

from tests.browser import chromium


@pytest.fixture(scope="module")
def browser():
    if chromium.program() is None:
        pytest.skip(chromium.HOW_TO_GET)
    with chromium.launched() as launched:
        yield launched
