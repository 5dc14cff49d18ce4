"""The kinds of card: their numbers, their names, and what each is worth in one game."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

GREEN, BLUE, BLACK, DOUBLE_BLACK, POW, YARD_SALE, SEASON_PASS, TRAIL_MAP = range(1, 9)
LIFT_BEER, SHOTSKI, BIG_AIR, APRES = range(9, 13)
FIRST_OFF_PISTE = 13

ROW_LENGTH = 12
SET_POINTS = 7
SPILL = 6
SHOTSKI_POINTS = 3
BIG_AIR_POINTS = 5
APRES_POINTS = 7

Effect = Literal["points", "run", "multiply", "reverse", "none"]


class Face(NamedTuple):
    name: str
    # For a row in a text, where every character counts.
    short: str
    # Picks the TV's art, and names the card in house values.
    slug: str
    help: str


class HomeMade(NamedTuple):
    """A Go Off-Piste card, as a game stores it."""

    name: str
    text: str
    effect: Effect
    value: int


FACES = {
    GREEN: Face("Green", "Green", "green", "Run: 1 point"),
    BLUE: Face("Blue", "Blue", "blue", "Run: 2 points"),
    BLACK: Face("Black", "Black", "black", "Run: 3 points"),
    DOUBLE_BLACK: Face("Double Black", "Dbl", "double_black", "Run: 7 for two in a row"),
    POW: Face("Pow", "Pow", "pow", "Triples your next Run"),
    YARD_SALE: Face("Yard Sale", "Sale", "yard_sale", "Steal a last Run"),
    SEASON_PASS: Face("Season Pass", "Pass", "season_pass", "Draw 3, play 1"),
    TRAIL_MAP: Face("Trail Map", "Map", "trail_map", "Reorder your row"),
    LIFT_BEER: Face("Lift Beer", "Beer", "lift_beer", ""),
    SHOTSKI: Face("Shotski", "Shotski", "shotski", "+3 with a partner, else -3"),
    BIG_AIR: Face("Big Air", "Air", "big_air", "Daily: most +5, fewest -5"),
    APRES: Face("Après", "Après", "apres", "At the end: most +7, fewest -7"),
}
DRY_FACES = {
    LIFT_BEER: Face("Lift Cocoa", "Cocoa", "lift_cocoa", ""),
    SHOTSKI: Face("High Five", "Five", "high_five", FACES[SHOTSKI].help),
}


@dataclass(frozen=True, slots=True, eq=False)
class Cards:
    """The cards of one game. `cards_for` shares them, so caches can key on their identity."""

    faces: dict[int, Face]
    streak_totals: tuple[int, ...]
    # By kind. A Double Black is a Run worth nothing by itself.
    runs: dict[int, int]
    multipliers: dict[int, int]
    flat_points: dict[int, int]
    reversers: frozenset[int]

    def name(self, kind: int) -> str:
        return self.faces[kind].name

    def streak(self, length: int) -> int:
        return self.streak_totals[length - 1] if 0 < length < SPILL else 0


@lru_cache(maxsize=256)
def cards_for(streak_totals: tuple[int, ...], home_made: tuple[HomeMade, ...], dry: bool) -> Cards:
    faces = FACES | (DRY_FACES if dry else {})
    totals = ", ".join(map(str, streak_totals))
    faces[LIFT_BEER] = faces[LIFT_BEER]._replace(help=f"Streak: {totals}, then 0")
    numbered = dict(enumerate(home_made, FIRST_OFF_PISTE))
    for kind, card in numbered.items():
        faces[kind] = Face(card.name, card.name, "off_piste", card.text or effect_line(card))

    def having(effect: Effect) -> dict[int, int]:
        return {kind: card.value for kind, card in numbered.items() if card.effect == effect}

    return Cards(
        faces=faces,
        streak_totals=streak_totals,
        runs={GREEN: 1, BLUE: 2, BLACK: 3, DOUBLE_BLACK: 0} | having("run"),
        multipliers={POW: 3} | having("multiply"),
        flat_points=having("points"),
        reversers=frozenset(having("reverse")),
    )


def effect_line(card: HomeMade) -> str:
    points = f"{card.value} point{'' if abs(card.value) == 1 else 's'}"
    return {
        "points": f"Scores {points}",
        "run": f"Run: {points}",
        "multiply": f"Multiplies your next Run by {card.value}",
        "reverse": "Reverses the passing",
        "none": "A house rule, scored by the host",
    }[card.effect]


def folded(name: str) -> str:
    """A name without its case, accents, spaces or punctuation, for telling names apart."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def kind_named(name: str) -> int | None:
    """The standard card that goes by this name, whether full, short or dry."""
    wanted = folded(name)
    faces = (*FACES.items(), *DRY_FACES.items())
    return next((kind for kind, face in faces if wanted in map(folded, face[:2])), None)
