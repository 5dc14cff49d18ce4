"""The kinds of card: their numbers, their names, and what each is worth in one game."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from partyline import (
    CardText,
    Message,
    Phrase,
    Wording,
    fold,
    in_english,
    msg,
    plural,
    series,
    term,
)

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
    # Picks the TV's art, and names the card in house values.
    slug: str
    name: Wording
    # For a row in a text, where every character counts.
    short: Wording
    # For the ear, given a `count` and that `number` in words.
    counted: Message
    help: Wording


class HomeMade(NamedTuple):
    """A Go Off-Piste card, as a game stores it."""

    name: str
    text: str
    effect: Effect
    value: int


def _face(
    slug: str, name: Message, counted: Message, help: Wording, short: Message | None = None
) -> Face:
    return Face(slug, name, short or name, counted, help)


_RUN = plural("Run: {count} point", "Run: {count} points")
_PARTNERED = msg("+3 with a partner, else -3")
_STREAK = msg("Streak: {totals}, then 0")
FACES = {
    GREEN: _face(
        "green",
        term("ski card", "Green"),
        plural("a Green", "{number} Greens"),
        _RUN.given(count=1),
    ),
    BLUE: _face(
        "blue", term("ski card", "Blue"), plural("a Blue", "{number} Blues"), _RUN.given(count=2)
    ),
    BLACK: _face(
        "black",
        term("ski card", "Black"),
        plural("a Black", "{number} Blacks"),
        _RUN.given(count=3),
    ),
    DOUBLE_BLACK: _face(
        "double_black",
        term("ski card", "Double Black"),
        plural("a Double Black", "{number} Double Blacks"),
        msg("Run: 7 for two in a row"),
        term("Double Black, for short", "Dbl"),
    ),
    POW: _face(
        "pow",
        term("ski card", "Pow"),
        plural("a Pow", "{number} Pows"),
        msg("Triples your next Run"),
    ),
    YARD_SALE: _face(
        "yard_sale",
        term("ski card", "Yard Sale"),
        plural("a Yard Sale", "{number} Yard Sales"),
        msg("Steal a last Run"),
        term("Yard Sale, for short", "Sale"),
    ),
    SEASON_PASS: _face(
        "season_pass",
        term("ski card", "Season Pass"),
        plural("a Season Pass", "{number} Season Passes"),
        msg("Draw 3, play 1"),
        term("Season Pass, for short", "Pass"),
    ),
    TRAIL_MAP: _face(
        "trail_map",
        term("ski card", "Trail Map"),
        plural("a Trail Map", "{number} Trail Maps"),
        msg("Reorder your row"),
        term("Trail Map, for short", "Map"),
    ),
    LIFT_BEER: _face(
        "lift_beer",
        term("ski card", "Lift Beer"),
        plural("a Lift Beer", "{number} Lift Beers"),
        _STREAK,
        term("Lift Beer, for short", "Beer"),
    ),
    SHOTSKI: _face(
        "shotski", term("ski card", "Shotski"), plural("a Shotski", "{number} Shotskis"), _PARTNERED
    ),
    BIG_AIR: _face(
        "big_air",
        term("ski card", "Big Air"),
        plural("a Big Air", "{number} Big Airs"),
        msg("Daily: most +5, fewest -5"),
        term("Big Air, for short", "Air"),
    ),
    APRES: _face(
        "apres",
        term("ski card", "Après"),
        plural("an Après card", "{number} Après cards"),
        msg("At the end: most +7, fewest -7"),
    ),
}
DRY_FACES = {
    LIFT_BEER: _face(
        "lift_cocoa",
        term("ski card", "Lift Cocoa"),
        plural("a Lift Cocoa", "{number} Lift Cocoas"),
        _STREAK,
        term("Lift Cocoa, for short", "Cocoa"),
    ),
    SHOTSKI: _face(
        "high_five",
        term("ski card", "High Five"),
        plural("a High Five", "{number} High Fives"),
        _PARTNERED,
        term("High Five, for short", "Five"),
    ),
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

    def name(self, kind: int) -> Wording:
        return self.faces[kind].name

    def streak(self, length: int) -> int:
        return self.streak_totals[length - 1] if 0 < length < SPILL else 0


@lru_cache(maxsize=256)
def cards_for(streak_totals: tuple[int, ...], home_made: tuple[HomeMade, ...], dry: bool) -> Cards:
    faces = FACES | (DRY_FACES if dry else {})
    faces[LIFT_BEER] = faces[LIFT_BEER]._replace(help=_STREAK.given(totals=series(streak_totals)))
    numbered = dict(enumerate(home_made, FIRST_OFF_PISTE))
    for kind, card in numbered.items():
        name = CardText(card.name)
        counted = plural("the {name} card", "{number} {name} cards", name=name)
        # With no effect, its text is the house rule.
        about = CardText(card.text) if card.text and card.effect == "none" else effect_of(card)
        faces[kind] = Face("off_piste", name, name, counted, about)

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


def effect_of(card: HomeMade) -> Phrase:
    return {
        "points": plural("Scores {count} point", "Scores {count} points", card.value),
        "run": _RUN.given(count=card.value),
        "multiply": msg("Multiplies your next Run by {factor}", factor=card.value),
        "reverse": msg("Reverses the passing"),
        "none": msg("A house rule, scored by the host"),
    }[card.effect]


def is_standard(name: str) -> bool:
    """Whether a standard card goes by this name, whether full, short or dry."""
    faces = (*FACES.values(), *DRY_FACES.values())
    return any(fold(name) == fold(in_english(n)) for face in faces for n in (face.name, face.short))
