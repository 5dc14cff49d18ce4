"""The replies to RULES: the game in a line, its options, and each card."""

from collections.abc import Mapping
from typing import Any

from flows.games.apres import cards as kinds
from flows.games.apres import lessons
from flows.games.apres.cards import DRY_FACES, FACES, Cards, HomeMade, cards_for, effect_of
from flows.games.apres.house_values import in_force
from flows.games.apres.options import ApresOptions
from partyline import (
    CardText,
    Forms,
    Phrase,
    Rule,
    Typed,
    all_of,
    msg,
    one_of,
    plural,
    sentences,
    term,
)

_RUN = plural("a Run worth {count} point.", "a Run worth {count} points.")
_CARDS = {
    kinds.GREEN: _RUN.given(count=1),
    kinds.BLUE: _RUN.given(count=2),
    kinds.BLACK: _RUN.given(count=3),
    kinds.DOUBLE_BLACK: msg(
        "a Run. Two with no other Run between them score 7. One alone scores 0."
    ),
    kinds.POW: msg(
        "triples your next Run, or your next pair of Double Blacks, for 21. "
        "It is wasted inside a pair, before a lone Double Black, or after another Pow."
    ),
    kinds.YARD_SALE: msg(
        "steal a rival's last Run, even one played this turn. "
        "It becomes your newest card, and the Yard Sale fills the hole."
    ),
    kinds.SEASON_PASS: msg("draw 3 cards from the deck and play one in its place."),
    kinds.TRAIL_MAP: msg(
        "reorder your row once, right away. "
        "Take the best-scoring order, keep your row, or give an order of your own."
    ),
    kinds.LIFT_BEER: msg(
        "a streak of one to five scores {totals} in all. "
        "Only a Run ends a streak. Six or more spill, and score 0."
    ),
    kinds.SHOTSKI: msg(
        "scores 3 if a rival agrees to partner it with one of theirs when the day ends. "
        "Otherwise it loses 3."
    ),
    kinds.BIG_AIR: msg(
        "each day, whoever has the most gains 5 and whoever has the fewest loses 5, "
        "even with none. Players who tie get 0."
    ),
    kinds.APRES: msg(
        "kept until the game ends. Whoever has the most gains 7 and whoever has the "
        "fewest loses 7, even with none. Players who tie get 0."
    ),
}


def in_brief(options: ApresOptions, house_values: Mapping[str, Any]) -> list[Rule]:
    cards = _cards(options, house_values)
    goal = plural("Most points after one day wins.", "Most points after {count} days wins.")
    game = sentences(
        msg("all pick a card, then pass the rest, to build a row of 12."),
        goal.given(count=options.days),
    )
    more = msg(
        "Text {command} {card} or {every}.", command=Typed("RULES"), every=Typed("RULES ALL")
    )
    written = sentences(game, more.given(card=cards.name(kinds.POW)))
    runs = msg("A Run is a ski trail: a Green, a Blue, a Black or a Double Black.")
    told = Forms(written, spoken=sentences(game, runs), tapped=sentences(game, runs))
    found = [Rule(told, msg("Après"), brief=lessons.GOAL, key="apres goal")]
    if options.dry_names:
        names = all_of([cards.name(kinds.LIFT_BEER), cards.name(kinds.SHOTSKI)])
        found.append(Rule(msg("cards 9 and 10 are {names}.", names=names), msg("Dry names")))
    return found + [Rule(_home_made(card)) for card in options.home_made]


def by_card(options: ApresOptions, house_values: Mapping[str, Any]) -> dict[int, Rule]:
    cards, found = _cards(options, house_values), {}
    for kind, text in _CARDS.items():
        faces = filter(None, (FACES[kind], DRY_FACES.get(kind)))
        names = (kind, *(name for face in faces for name in (face.name, face.short)))
        text = text.given(totals=one_of(cards.streak_totals))
        brief, key = lessons.of(kind, cards), lessons.key(kind, cards)
        found[kind] = Rule(text, cards.name(kind), names=names, brief=brief, key=key)
    for kind, card in enumerate(options.home_made, kinds.FIRST_OFF_PISTE):
        effect = msg("{title}: {text}", title=cards.name(kind), text=effect_of(card))
        brief = Forms(effect, spoken=msg("{text}.", text=effect))
        found[kind] = Rule(_home_made(card), names=(kind, card.name), brief=brief, key=card.name)
    run = msg("a ski trail: a Green, a Blue, a Black or a Double Black.")
    found[0] = Rule(run, term("ski card", "Run"))
    return found


def _cards(options: ApresOptions, house_values: Mapping[str, Any]) -> Cards:
    return cards_for(in_force(house_values).streak_totals, options.home_made, options.dry_names)


def _home_made(card: HomeMade) -> Phrase:
    what = msg("Off-Piste card {name}. {effect}.", name=CardText(card.name), effect=effect_of(card))
    return sentences(what, CardText(card.text))
