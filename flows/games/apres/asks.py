"""Each decision as an Ask, and the receipt for its answer."""

from collections import Counter
from collections.abc import Sequence

from flows.games.apres import lessons
from flows.games.apres.best_order import reordered
from flows.games.apres.cards import SHOTSKI, Cards
from flows.games.apres.headlines import pick_headline
from flows.games.apres.phrases import points, said, said_row, times, written_row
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
from flows.games.ask import Answer, Ask, Option
from flows.games.party import Party
from flows.wording.message import (
    NOTHING,
    Forms,
    Passage,
    Phrase,
    Wording,
    msg,
    sentences,
    series,
    stacked,
)

_Menu = tuple[Forms, tuple[Option, ...]]
# A caller is about to hear what came of it.
_NARRATED = msg("Got it.")


def ask(state: ApresState, party: Party, seat: int) -> Ask | None:
    if seat not in state.asked:
        return None
    headline, options = _MENUS[state.step](state, party, seat)
    chosen = None
    if seat in state.orders:
        chosen = Answer(order=tuple(state.orders[seat]))
    elif seat in state.choices:
        chosen = Answer(state.choices[seat])
    return Ask(
        key=f"{state.step}:{state.beat}:{seat}",
        headline=headline,
        options=options,
        owed=chosen is None,
        chosen=chosen,
        orderable=tuple(map(state.cards.name, state.rows[seat])) if state.step == "map" else (),
        confirmed_later=state.step in ("pass", "sale"),
    )


def receipt(state: ApresState, party: Party, seat: int) -> Phrase:
    """Confirm the answer that now stands."""
    cards, choice = state.cards, state.choices.get(seat, 0)
    if state.step == "map":
        if choice == KEEP_ORDER:
            return msg("You kept your row as it is.")
        row = reordered(state.rows[seat], state.orders.get(seat) or state.best_orders[seat])
        worth = points(score(row, cards).total)
        return Forms(
            msg("New row, {points}: {row}.", points=worth, row=written_row(row, cards)),
            msg("Your new row scores {points}: {row}.", points=worth, row=said_row(row, cards)),
        )
    if state.step == "sale":
        victim = victims(state, seat)[choice - FIRST_OPTION]
        stole = msg("You stole {name}'s {card}.", card=_loot(state, victim))
        return Forms(stole.given(name=party.name(victim)), _NARRATED)
    if state.step == "partners":
        if choice >= FIRST_PARTNER:
            partner = party.name(possible_partners(state, seat)[choice - FIRST_PARTNER])
            return msg("You'll partner only {name}.", name=partner)
        return msg("You'll partner anyone.") if choice == ANYONE else msg("You'll partner nobody.")
    played = msg("You played {card}.", card=Forms(cards.name(choice), said(choice, cards)))
    return Forms(played, _NARRATED) if state.step == "pass" else played


def by_a_bot(state: ApresState, asked: Ask, answer: Answer) -> Phrase:
    option = asked.option(answer.number)
    if option is None or state.step == "map":
        is_kept = answer.number == KEEP_ORDER
        return msg("A bot kept your row.") if is_kept else msg("A bot reordered your row.")
    if state.step == "partners":
        return msg("You'll partner anyone.") if option.number == ANYONE else NOTHING
    if state.step == "sale":
        return msg("A bot chose {choice} for you.", choice=option.called)
    return msg("A bot played {card} for you.", card=option.called)


def _card_options(kinds: Sequence[int], cards: Cards) -> tuple[Option, ...]:
    options = []
    for kind, count in sorted(Counter(kinds).items()):
        face = cards.faces[kind]
        label = Forms(times(face.name, count), said(kind, cards, count))
        options.append(Option(kind, label, face.help, face.name, lessons.key(kind, cards)))
    return tuple(options)


def _pick(state: ApresState, party: Party, seat: int) -> _Menu:
    return pick_headline(state, party, seat), _card_options(state.hands[seat], state.cards)


def _map(state: ApresState, party: Party, seat: int) -> _Menu:
    cards, row = state.cards, state.rows[seat]
    best_row = reordered(row, state.best_orders[seat])
    now, best = score(row, cards).total, score(best_row, cards).total
    faces = [(position, cards.faces[kind]) for position, kind in enumerate(row, 1)]
    full = series(Passage((position, face.name), " ") for position, face in faces)
    short = series(Passage((position, face.short), " ") for position, face in faces)
    tight = Passage(tuple(Passage((position, face.short), "") for position, face in faces), " ")
    order = "3 1 2" if len(row) > 2 else "2 1"
    whole, bare = msg("Trail Map! Your row: {row}.", row=full), msg("Map: {row}", row=tight)
    headline = Forms(
        stacked(whole, msg("Text your own order, like {order}, or:", order=order)),
        spoken=msg("Trail Map! You may reorder your row: {row}.", row=said_row(row, cards)),
        tapped=stacked(whole, msg("Type your own order, like {order}, or:", order=order)),
        shorter=(
            msg("Trail Map! Row: {row}\nText an order like {order}, or:", row=short, order=order),
            msg("Trail Map: {row}\nOrder like {order}, or:", row=tight, order=order),
            stacked(bare, msg("Send {order} or:", order=order)),
            bare,
        ),
    )
    take = Forms(
        msg("Best order: {points}", points=best),
        msg("the best order, for {points}", points=points(best)),
    )
    keep = Forms(
        msg("Keep: {points}", points=now),
        msg("your row as it is, for {points}", points=points(now)),
    )
    return headline, (
        Option(BEST_ORDER, take, written_row(best_row, cards), msg("Best")),
        Option(KEEP_ORDER, keep, written_row(row, cards), msg("Keep")),
    )


def _pass(state: ApresState, party: Party, seat: int) -> _Menu:
    title, request = msg("Season Pass!"), msg("Play one of these new cards:")
    written, *shorter = _with_row(state, party, seat, title, request)
    spoken = sentences(title, msg("Play one of these new cards."))
    headline = Forms(written, spoken, shorter=(*shorter, msg("Season Pass:")))
    return headline, _card_options(state.draws[seat], state.cards)


def _sale(state: ApresState, party: Party, seat: int) -> _Menu:
    options = []
    for number, victim in enumerate(victims(state, seat), FIRST_OPTION):
        name = party.name(victim)
        label = msg("{name}'s {card}", name=name, card=_loot(state, victim))
        options.append(Option(number, label, written_row(state.rows[victim], state.cards), name))
    title, choose = msg("Yard Sale!"), msg("Choose a Run to steal.")
    request = Forms(msg("Text the number of the Run to steal:"), tapped=choose)
    written, *shorter = _with_row(state, party, seat, title, request)
    shorter.append(sentences(title, msg("Steal:")))
    return Forms(written, sentences(title, choose), shorter=tuple(shorter)), tuple(options)


def _partners(state: ApresState, party: Party, seat: int) -> _Menu:
    card = state.cards.name(SHOTSKI)
    named = enumerate(map(party.name, possible_partners(state, seat)), FIRST_PARTNER)
    options = (
        Option(ANYONE, msg("Anyone"), msg("Any rival who agrees")),
        Option(NOBODY, msg("Nobody"), msg("You lose 3, and so may they")),
        *(Option(number, msg("Only {name}", name=name), name=name) for number, name in named),
    )
    headline = Forms(
        msg("{card}! +3 each if you both agree, -3 alone. Who will you partner?", card=card),
        spoken=msg(
            "Your {card} scores 3 points with a partner who agrees, and loses 3 without. "
            "Who will you partner?",
            card=card,
        ),
        shorter=(
            msg("{card}: +3 paired, -3 alone. Partner:", card=card),
            msg("{card} partner:", card=card),
        ),
    )
    return headline, options


def _loot(state: ApresState, victim: int) -> Wording:
    row = state.rows[victim]
    return state.cards.name(row[last_run(row, state.cards) or 0])


def _with_row(
    state: ApresState, party: Party, seat: int, title: Phrase, request: Phrase
) -> list[Phrase]:
    plain = sentences(title, request)
    if not (party.receipts and (row := state.rows[seat][:-1])):
        return [plain]
    own = msg("Your row: {row}", row=written_row(row, state.cards))
    return [stacked(sentences(title, own), request), plain]


_MENUS = {"pick": _pick, "map": _map, "pass": _pass, "sale": _sale, "partners": _partners}
