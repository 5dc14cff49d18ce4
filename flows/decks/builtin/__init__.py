"""The decks that come with Partyline, and their model-labelled tables of fits.

A deck's folder has `red.tsv` and `green.tsv`, and for the bots:

- `fits.tsv`: a green card, its plain fits and its jokes, each best first and joined by `|`;
- `opposites.tsv`: a green card, and those that mean its reverse. A pair is listed once;
- `themes.tsv`: a theme that a bot may be fond of, and its red cards.

Each other language has the same cards in its own folder of `flows/wording/locales`.
"""

from functools import cache
from importlib import resources

from flows.games.fits import Fits, Row
from flows.games.party import Card, Colour, Pack

BUILTIN, KIDS = "builtin", "kids"
_FOLDERS = {BUILTIN: ".", KIDS: "kids"}
NAMES = tuple(_FOLDERS)


@cache
def pack(deck: str) -> Pack:
    def pile(colour: Colour) -> tuple[Card, ...]:
        origin = f"{deck}/{colour}"
        return tuple(Card(name, text, origin) for name, text in _rows(deck, colour))

    return Pack(pile("red"), pile("green"))


@cache
def fits(deck: str) -> Fits:
    def lists(file: str) -> dict[str, list[list[str]]]:
        return {key: [cell.split("|") for cell in cells] for key, *cells in _rows(deck, file)}

    opposites = lists("opposites")
    rows = {green: Row(*both, *opposites.pop(green, ())) for green, both in lists("fits").items()}
    if opposites:
        raise ValueError(f"These have opposites but no fits: {sorted(opposites)}")
    themes = {theme: reds for theme, [reds] in lists("themes").items()}
    return Fits(rows, themes, pack(deck))


def every_table() -> list[Fits]:
    return [fits(deck) for deck in NAMES]


def _rows(deck: str, file: str) -> list[list[str]]:
    text = (resources.files(__name__) / _FOLDERS[deck] / f"{file}.tsv").read_text("utf-8")
    return [line.split("\t") for line in text.splitlines()]
