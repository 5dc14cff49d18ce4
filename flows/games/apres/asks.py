"""Each decision as an Ask, and the receipt for its answer."""

from collections import Counter
from collections.abc import Sequence

from flows.games.apres.best_order import reordered
from flows.games.apres.cards import SHOTSKI, Cards
from flows.games.apres.headlines import pick_headlines
from flows.games.apres.phrases import said, said_points, said_row, times, written_row
from flows.games.apres.scoring import last_run, score
from flows.games.apres.state import (
    ANYONE,
    BEST_ORDER,
    FIRST_OPTION,
    FIRST_PARTNER,
    KEEP_ORDER,
    NOBODY,
    ApresState,
)
from flows.games.apres.turn import possible_partners, victims
from flows.games.ask import Answer, Ask, Line, Option, counted
from flows.games.party import Party

# Headlines, the same for the ear, and options.
_Menu = tuple[tuple[str, ...], str, tuple[Option, ...]]


def ask(state: ApresState, party: Party, seat: int) -> Ask | None:
    if seat not in state.asked:
        return None
    headlines, spoken, options = _MENUS[state.step](state, party, seat)
    chosen = None
    if seat in state.orders:
        chosen = Answer(order=tuple(state.orders[seat]))
    elif seat in state.choices:
        chosen = Answer(state.choices[seat])
    return Ask(
        key=f"{state.step}:{state.beat}:{seat}",
        headlines=headlines,
        spoken=spoken,
        options=options,
        owed=chosen is None,
        chosen=chosen,
        orderable=tuple(map(state.cards.name, state.rows[seat])) if state.step == "map" else (),
    )


def receipt(state: ApresState, party: Party, seat: int) -> Line:
    """Confirm the answer that now stands."""
    cards, choice = state.cards, state.choices.get(seat, 0)
    if state.step == "map":
        if choice == KEEP_ORDER:
            return Line("You kept your row as it is.")
        row = reordered(state.rows[seat], state.orders.get(seat) or state.best_orders[seat])
        points = score(row, cards).total
        return Line(
            f"New row, {counted(points, 'point')}: {written_row(row, cards)}.",
            f"Your new row scores {said_points(points)}: {said_row(row, cards)}.",
        )
    if state.step == "sale":
        return Line(
            f"You stole {_loot(state, party, victims(state, seat)[choice - FIRST_OPTION])}."
        )
    if state.step == "partners":
        if choice >= FIRST_PARTNER:
            partner = party.name(possible_partners(state, seat)[choice - FIRST_PARTNER])
            return Line(f"You'll partner only {partner}.")
        return Line(f"You'll partner {'anyone' if choice == ANYONE else 'nobody'}.")
    return Line(f"You played {cards.name(choice)}.", f"You played {said(choice, cards)}.")


def _card_options(kinds: Sequence[int], cards: Cards) -> tuple[Option, ...]:
    return tuple(
        Option(kind, times(cards.name(kind), count), said(kind, cards, count), cards.name(kind))
        for kind, count in sorted(Counter(kinds).items())
    )


def _pick(state: ApresState, party: Party, seat: int) -> _Menu:
    options = _card_options(state.hands[seat], state.cards)
    menu_length = sum(len(f"\n{option.number} {option.label}") for option in options)
    return *pick_headlines(state, party, seat, menu_length), options


def _map(state: ApresState, party: Party, seat: int) -> _Menu:
    cards, row = state.cards, state.rows[seat]
    now, best = score(row, cards).total, score(reordered(row, state.best_orders[seat]), cards).total
    faces = [(position, cards.faces[kind]) for position, kind in enumerate(row, 1)]
    full = ", ".join(f"{position} {face.name}" for position, face in faces)
    short = ", ".join(f"{position} {face.short}" for position, face in faces)
    tight = " ".join(f"{position}{face.short}" for position, face in faces)
    example = "3 1 2" if len(row) > 2 else "2 1"
    headlines = (
        f"Trail Map! Your row: {full}.\nText your own order, like {example}, or:",
        f"Trail Map! Row: {short}\nText an order like {example}, or:",
        f"Trail Map: {tight}\nOrder like {example}, or:",
        f"Map: {tight}\nSend {example} or:",
        f"Map: {tight}",
    )
    options = (
        Option(
            BEST_ORDER, f"Best order: {best}", f"the best order, for {said_points(best)}", "Best"
        ),
        Option(KEEP_ORDER, f"Keep: {now}", f"your row as it is, for {said_points(now)}", "Keep"),
    )
    return headlines, f"Trail Map! You may reorder your row: {said_row(row, cards)}.", options


def _pass(state: ApresState, party: Party, seat: int) -> _Menu:
    headlines = _with_row(state, party, seat, "Season Pass! Play one of these new cards:")
    options = _card_options(state.draws[seat], state.cards)
    return (*headlines, "Season Pass:"), "Season Pass! Play one of these new cards.", options


def _sale(state: ApresState, party: Party, seat: int) -> _Menu:
    options = tuple(
        Option(number, _loot(state, party, victim), name=party.name(victim))
        for number, victim in enumerate(victims(state, seat), FIRST_OPTION)
    )
    headlines = _with_row(state, party, seat, "Yard Sale! Text the number of the Run to steal:")
    return (*headlines, "Yard Sale! Steal:"), "Yard Sale! Choose a Run to steal.", options


def _partners(state: ApresState, party: Party, seat: int) -> _Menu:
    card = state.cards.name(SHOTSKI)
    named = enumerate(map(party.name, possible_partners(state, seat)), FIRST_PARTNER)
    options = (
        Option(ANYONE, "Anyone", "anyone"),
        Option(NOBODY, "Nobody", "nobody"),
        *(Option(number, f"Only {name}", f"only {name}", name) for number, name in named),
    )
    headlines = (
        f"{card}! +3 each if you both agree, -3 alone. Who will you partner?",
        f"{card}: +3 paired, -3 alone. Partner:",
        f"{card} partner:",
    )
    spoken = (
        f"Your {card} scores 3 points with a partner who agrees, and loses 3 without. "
        "Who will you partner?"
    )
    return headlines, spoken, options


def _loot(state: ApresState, party: Party, victim: int) -> str:
    row = state.rows[victim]
    return f"{party.name(victim)}'s {state.cards.name(row[last_run(row, state.cards) or 0])}"


def _with_row(state: ApresState, party: Party, seat: int, headline: str) -> tuple[str, ...]:
    if not (party.receipts and (row := state.rows[seat][:-1])):
        return (headline,)
    title, _, request = headline.partition("! ")
    return f"{title}! Your row: {written_row(row, state.cards)}\n{request}", headline


_MENUS = {"pick": _pick, "map": _map, "pass": _pass, "sale": _sale, "partners": _partners}
