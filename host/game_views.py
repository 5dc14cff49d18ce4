"""The scripts, styles and art with which a game draws itself on the TV and the phone."""

from functools import cache
from pathlib import Path


@cache
def games_with(view: str) -> list[str]:
    """The games that have this file of their own. Any other gets the plain view."""
    return sorted(
        each.parent.name for each in Path(__file__).parent.glob(f"tv/static/games/*/{view}")
    )
