"""The goal, and each card, in as few words as will teach it.

All of these together must fit the four segments that teaching may add to a first game.
"""

from flows.games.apres import cards as kinds
from flows.games.apres.cards import Cards
from partyline import CardText, Forms, Phrase, all_of, msg, plural, series

GOAL = Forms(
    msg("Après: keep a card, pass the rest, and build a row of 12. Most points wins."),
    spoken=msg(
        "Here's how Après works. Each turn you keep a card and pass the rest, to build a row of "
        "twelve. The most points wins. Most come from Runs. A Run is a ski trail: a Green, a Blue, "
        "a Black or a Double Black."
    ),
)
# Written, and spoken.
_RUN = (
    plural("{card}: a Run, {count} pt", "{card}: a Run, {count} pts"),
    plural("{card} is a Run worth {count} point.", "{card} is a Run worth {count} points."),
)
_LESSONS = {
    kinds.DOUBLE_BLACK: (
        msg("{card}: a Run, 7 a pair"),
        msg("{card} is a Run. Two together score 7, and one alone scores nothing."),
    ),
    kinds.POW: (msg("{card}: next Run x3"), msg("{card} triples your next Run.")),
    kinds.YARD_SALE: (msg("{card}: steal a Run"), msg("{card} steals a rival's last Run.")),
    kinds.SEASON_PASS: (
        msg("{card}: draw 3, play 1"),
        msg("{card} draws three new cards, and you play one."),
    ),
    kinds.TRAIL_MAP: (msg("{card}: reorder your row"), msg("{card} reorders your row.")),
    kinds.LIFT_BEER: (
        msg("{card}: streak {totals}, then 0"),
        msg("{card} builds a streak, worth {totals}, until you play a Run. A sixth spills it."),
    ),
    kinds.SHOTSKI: (
        msg("{card}: +3 if a rival's pairs it, else -3"),
        msg("{card} scores 3 if a rival pairs it with theirs, and loses 3 if not."),
    ),
    kinds.BIG_AIR: (
        msg("{card}: daily, most +5, fewest -5"),
        msg("{card}: each day, the most gains 5, and the fewest loses 5."),
    ),
    kinds.APRES: (
        msg("{card}: at the end, most +7, fewest -7"),
        msg("{card}: at the end of the game, the most gains 7, and the fewest loses 7."),
    ),
}


def key(kind: int, cards: Cards) -> str:
    """An Off-Piste card may be another in the next game, so it goes by its name."""
    face = cards.faces[kind]
    return face.name.text if isinstance(face.name, CardText) else face.slug


def of(kind: int, cards: Cards) -> Phrase:
    written, spoken = (
        each.given(card=cards.name(kind), count=cards.runs.get(kind, 0))
        for each in _LESSONS.get(kind, _RUN)
    )
    totals = cards.streak_totals
    return Forms(written.given(totals=series(totals)), spoken.given(totals=all_of(totals)))
