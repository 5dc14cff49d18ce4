"""The replies to RULES: the game in a line, its options, and each card."""

from collections.abc import Mapping
from typing import Any

from flows.games.apres import cards as kinds
from flows.games.apres.cards import Cards, cards_for, effect_line, folded, kind_named
from flows.games.apres.house_values import house
from flows.games.apres.options import ApresOptions
from flows.games.ask import Line, listed

_CARDS = {
    kinds.GREEN: "a Run worth 1 point.",
    kinds.BLUE: "a Run worth 2 points.",
    kinds.BLACK: "a Run worth 3 points.",
    kinds.DOUBLE_BLACK: "a Run. Two with no other Run between them score 7. One alone scores 0.",
    kinds.POW: "triples your next Run, or your next pair of Double Blacks, for 21. "
    "It is wasted inside a pair, before a lone Double Black, or after another Pow.",
    kinds.YARD_SALE: "steal a rival's last Run, even one played this turn. "
    "It becomes your newest card, and the Yard Sale fills the hole.",
    kinds.SEASON_PASS: "draw 3 cards from the deck and play one in its place.",
    kinds.TRAIL_MAP: "reorder your row once, right away. "
    "Take the best-scoring order, keep your row, or give an order of your own.",
    kinds.LIFT_BEER: "a streak of one to five scores {totals} in all. "
    "Only a Run ends a streak. Six or more spill, and score 0.",
    kinds.SHOTSKI: "scores 3 if a rival agrees to partner it with one of theirs when the day ends. "
    "Otherwise it loses 3.",
    kinds.BIG_AIR: "each day, whoever has the most gains 5 and whoever has the fewest loses 5, "
    "even with none. Players who tie get 0.",
    kinds.APRES: "kept until the game ends. Whoever has the most gains 7 and whoever has the "
    "fewest loses 7, even with none. Players who tie get 0.",
}


def rules(options: ApresOptions, house_values: Mapping[str, Any], topic: str) -> list[Line]:
    cards = cards_for(house(house_values).streak_totals, options.home_made, options.dry_names)
    if topic.strip():
        kind = _kind(topic, cards)
        return [_card(kind, cards, options)] if kind else []
    days = "3 days" if options.days == 3 else "one day"
    game = (
        "Après: all pick a card, then pass the rest, to build a row of 12. "
        f"Most points after {days} wins."
    )
    lines = [Line(f"{game} For any card, text its name like RULES Pow.", game)]
    if options.dry_names:
        names = listed([cards.name(kinds.LIFT_BEER), cards.name(kinds.SHOTSKI)])
        lines.append(Line(f"Dry names: cards 9 and 10 are {names}."))
    return lines + [_card(k, cards, options) for k in cards.faces if k >= kinds.FIRST_OFF_PISTE]


def _kind(topic: str, cards: Cards) -> int | None:
    names = {folded(face.name): kind for kind, face in cards.faces.items()}
    names |= {str(kind): kind for kind in cards.faces}
    wanted = folded(topic)
    for name in (
        wanted,
        *(wanted.removesuffix(end) for end in ("s", "es", "card", "cards", "run")),
    ):
        if kind := names.get(name) or kind_named(name):
            return kind
    return None


def _card(kind: int, cards: Cards, options: ApresOptions) -> Line:
    if kind in _CARDS:
        totals = listed([str(total) for total in cards.streak_totals], "or")
        return Line(f"{cards.name(kind)}: {_CARDS[kind].format(totals=totals)}")
    card = options.home_made[kind - kinds.FIRST_OFF_PISTE]
    text = f"Off-Piste card {card.name}. {effect_line(card)}."
    return Line(
        f"{text} {card.text}".strip(), f"{text.replace(' -', ' minus ')} {card.text}".strip()
    )
