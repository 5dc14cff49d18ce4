"""House values: the figures that the published rules leave out, and an owner's overrides."""

import tomllib
from collections.abc import Mapping
from importlib import resources
from typing import Any, NamedTuple

from flows.games.apres.cards import FACES, SPILL

_DEFAULTS = tomllib.loads(
    resources.files("flows.games.apres").joinpath("house.toml").read_text(encoding="utf-8")
)
_HIGHEST = 99


class HouseValues(NamedTuple):
    # Of each standard card in one deck, in the order of their numbers.
    counts: tuple[int, ...]
    streak_totals: tuple[int, ...]


def in_force(overrides: Mapping[str, Any]) -> HouseValues:
    """Malformed overrides stop the server from starting, in plain English."""
    _only_known(overrides, _DEFAULTS, "")
    given = overrides.get("counts", {})
    if not isinstance(given, Mapping):
        raise ValueError("House values: counts must be a table of cards, such as green = 10.")
    _only_known(given, _DEFAULTS["counts"], "counts.")
    counts = {**_DEFAULTS["counts"], **given}
    for slug, count in counts.items():
        if not _in_range(count):
            raise ValueError(
                f"House values: counts.{slug} must be a whole number, 0 to {_HIGHEST}."
            )
    totals = overrides.get("lift_beer_totals", _DEFAULTS["lift_beer_totals"])
    if not (
        isinstance(totals, list | tuple)
        and len(totals) == SPILL - 1
        and all(map(_in_range, totals))
    ):
        raise ValueError(
            f"House values: lift_beer_totals must list five whole numbers, 0 to {_HIGHEST}."
        )
    return HouseValues(tuple(counts[face.slug] for face in FACES.values()), tuple(totals))


def _in_range(value: object) -> bool:
    return type(value) is int and 0 <= value <= _HIGHEST


def _only_known(given: Mapping[str, Any], known: Mapping[str, Any], prefix: str) -> None:
    for key in given:
        if key not in known:
            raise ValueError(f"House values: {prefix}{key} is unknown. Use {', '.join(known)}.")
