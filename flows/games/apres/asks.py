"""Each decision as an Ask, and the receipt for its answer."""

from collections import Counter
from collections.abc import Sequence

from flows.games.apres import lessons
from flows.games.apres.best_order import completed, reordered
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
)
from flows.games.apres.turn import possible_partners, victims
from flows.games.apres.view import ApresView
from partyline import (
    NOTHING,
    Answer,
    Ask,
    Forms,
    Option,
    Party,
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


def ask(view: ApresView, party: Party) -> Ask | None:
    if not view.is_asked:
        return None
    headline, options = _MENUS[view.step](view, party)
    return Ask(
        key=f"{view.step}:{view.beat}:{view.seat}",
        headline=headline,
        options=options,
        owed=view.chosen is None,
        chosen=view.chosen,
        orderable=tuple(map(view.cards.name, view.row)) if view.step == "map" else (),
        confirmed_later=view.step in ("pass", "sale"),
    )


def receipt(view: ApresView, party: Party, answer: Answer) -> Phrase:
    cards, choice = view.cards, answer.number or 0
    if view.step == "map":
        if choice == KEEP_ORDER and not answer.order:
            return msg("You kept your row as it is.")
        row = reordered(view.row, completed(answer.order or view.best_order, len(view.row)))
        worth = points(score(row, cards).total)
        return Forms(
            msg("New row, {points}: {row}.", points=worth, row=written_row(row, cards)),
            msg("Your new row scores {points}: {row}.", points=worth, row=said_row(row, cards)),
        )
    if view.step == "sale":
        victim = victims(view, view.seat)[choice - FIRST_OPTION]
        stole = msg("You stole {name}'s {card}.", card=_loot(view, victim))
        return Forms(stole.given(name=party.name(victim)), _NARRATED)
    if view.step == "partners":
        if choice >= FIRST_PARTNER:
            partner = party.name(possible_partners(view, view.seat)[choice - FIRST_PARTNER])
            return msg("You'll partner only {name}.", name=partner)
        return msg("You'll partner anyone.") if choice == ANYONE else msg("You'll partner nobody.")
    played = msg("You played {card}.", card=Forms(cards.name(choice), said(choice, cards)))
    return Forms(played, _NARRATED) if view.step == "pass" else played


def by_a_bot(view: ApresView, asked: Ask, answer: Answer) -> Phrase:
    """Tell a seat that ran out of time what a bot answered for it."""
    option = asked.option(answer.number)
    if option is None or view.step == "map":
        is_kept = answer.number == KEEP_ORDER
        return msg("A bot kept your row.") if is_kept else msg("A bot reordered your row.")
    if view.step == "partners":
        return msg("You'll partner anyone.") if option.number == ANYONE else NOTHING
    if view.step == "sale":
        return msg("A bot chose {choice} for you.", choice=option.called)
    return msg("A bot played {card} for you.", card=option.called)


def _card_options(kinds: Sequence[int], cards: Cards) -> tuple[Option, ...]:
    options = []
    for kind, count in sorted(Counter(kinds).items()):
        face = cards.faces[kind]
        label = Forms(times(face.name, count), said(kind, cards, count))
        options.append(Option(kind, label, face.help, face.name, lessons.key(kind, cards)))
    return tuple(options)


def _pick(view: ApresView, party: Party) -> _Menu:
    return pick_headline(view, party), _card_options(view.hand, view.cards)


def _map(view: ApresView, party: Party) -> _Menu:
    cards, row = view.cards, view.row
    best_row = reordered(row, view.best_order)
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


def _pass(view: ApresView, party: Party) -> _Menu:
    title, request = msg("Season Pass!"), msg("Play one of these new cards:")
    written, *shorter = _with_row(view, party, title, request)
    spoken = sentences(title, msg("Play one of these new cards."))
    headline = Forms(written, spoken, shorter=(*shorter, msg("Season Pass:")))
    return headline, _card_options(view.drawn, view.cards)


def _sale(view: ApresView, party: Party) -> _Menu:
    options = []
    for number, victim in enumerate(victims(view, view.seat), FIRST_OPTION):
        name = party.name(victim)
        label = msg("{name}'s {card}", name=name, card=_loot(view, victim))
        options.append(Option(number, label, written_row(view.rows[victim], view.cards), name))
    title, choose = msg("Yard Sale!"), msg("Choose a Run to steal.")
    request = Forms(msg("Text the number of the Run to steal:"), tapped=choose)
    written, *shorter = _with_row(view, party, title, request)
    shorter.append(sentences(title, msg("Steal:")))
    return Forms(written, sentences(title, choose), shorter=tuple(shorter)), tuple(options)


def _partners(view: ApresView, party: Party) -> _Menu:
    card = view.cards.name(SHOTSKI)
    named = enumerate(map(party.name, possible_partners(view, view.seat)), FIRST_PARTNER)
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


def _loot(view: ApresView, victim: int) -> Wording:
    row = view.rows[victim]
    return view.cards.name(row[last_run(row, view.cards) or 0])


def _with_row(view: ApresView, party: Party, title: Phrase, request: Phrase) -> list[Phrase]:
    plain = sentences(title, request)
    if not (party.receipts and (row := view.row_to_add_to)):
        return [plain]
    own = msg("Your row: {row}", row=written_row(row, view.cards))
    return [stacked(sentences(title, own), request), plain]


_MENUS = {"pick": _pick, "map": _map, "pass": _pass, "sale": _sale, "partners": _partners}
