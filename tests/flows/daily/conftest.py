import pytest

from tests.flows.daily.family import SETTINGS
from tests.support.whatsapp import ON_WHATSAPP


@pytest.fixture
def rig(make_rig):
    return make_rig(**SETTINGS, **ON_WHATSAPP)
