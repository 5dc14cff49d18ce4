import pytest
from pydantic import ValidationError

from flows.documents import Document


def _rename(fields):
    fields["names"] = [fields.pop("name")]


def _shout(fields):
    fields["names"] = [name.upper() for name in fields["names"]]


class Guests(Document):
    upgrades = (_rename, _shout)

    names: list[str]


@pytest.mark.parametrize(
    "stored",
    [
        '{"format": 1, "name": "Ana"}',
        '{"format": 2, "names": ["Ana"]}',
        '{"format": 3, "names": ["ANA"]}',
    ],
)
def test_each_earlier_format_passes_through_every_later_upgrade(stored):
    assert Guests.load(stored).model_dump() == {"format": 3, "names": ["ANA"]}


def test_a_new_document_has_the_latest_format():
    assert Guests(names=[]).format == 3


@pytest.mark.parametrize("stored", ['{"format": 4, "names": []}', '{"format": 3, "names": 7}'])
def test_a_later_format_or_a_damaged_document_is_refused(stored):
    with pytest.raises(ValidationError):
        Guests.load(stored)
