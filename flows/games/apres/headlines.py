"""What a pick's prompt says above the hand: the most urgent thing first."""

from flows.games.apres import news, tally
from flows.games.apres.cards import LIFT_BEER, ROW_LENGTH, SPILL
from flows.games.apres.news import Alert
from flows.games.apres.phrases import points, pts, said, written_row
from flows.games.apres.scoring import score
from flows.games.apres.view import ApresView
from partyline import Forms, Party, msg, sentences, stacked

_PLACES = (
    *(msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th")),
    *(msg("6th"), msg("7th"), msg("8th"), msg("9th"), msg("10th")),
)
_TEXT_A_NUMBER, _PICK = msg("Text a number:"), msg("Pick:")


def pick_headline(view: ApresView, party: Party) -> Forms:
    # With receipts, and on a call, what happened has been told as it happened.
    happened = [] if party.receipts else news.alerts(view, party, view.events)
    standing, row = _alerts(view), view.row
    alerts = sorted([*standing, *happened], key=lambda alert: not alert.is_urgent)
    full, brief = [alert.full for alert in alerts], [alert.brief for alert in alerts]
    where = msg("Card {turn} of {turns}.", turn=view.turn, turns=ROW_LENGTH)
    if view.length > 1:
        where = msg("Day {day}, card {turn} of {turns}.", day=view.day, **where.values)
    card = msg("Card {turn}/{turns}.", turn=view.turn, turns=ROW_LENGTH)
    over_menu = msg("Card {turn}/{turns}:", turn=view.turn, turns=ROW_LENGTH)

    own, versions = None, []
    if party.receipts and row:
        own = msg("Your row, {points}: {row}", points=pts(tally.today(view, view.seat)))
        own = own.given(row=written_row(row, view.cards))
        versions += [
            stacked(sentences(*full, where), own, _TEXT_A_NUMBER),
            stacked(sentences(*brief, card), own, _PICK),
        ]
    versions.append(sentences(*full, where, _TEXT_A_NUMBER))
    if alerts:
        versions += [sentences(*full, over_menu), sentences(*brief, over_menu)]
        versions += [sentences(*brief, _PICK), sentences(brief[0], _PICK), sentences(brief[0])]
    else:
        versions += [sentences(card, _TEXT_A_NUMBER), sentences(_TEXT_A_NUMBER)]
    return Forms(
        versions[0],
        spoken=sentences(*(each.full for each in standing), where, msg("Choose a card.")),
        tapped=stacked(sentences(*full, where), own),
        shorter=(*versions[1:], _PICK),
    )


def _alerts(view: ApresView) -> list[Alert]:
    """How this seat's row stands."""
    if view.turn == 1:
        return [_yesterday(view)] if view.days else []
    cards, row = view.cards, view.row
    own, drink = score(row, cards), cards.faces[LIFT_BEER]
    alerts: list[Alert] = []
    if own.open_set is not None:
        written = msg("Double Black open: another scores {points}.", points=own.open_set)
        spoken = msg("You have a Double Black open. Another scores {points}.")
        full = Forms(written, spoken.given(points=points(own.open_set)))
        alerts.append(Alert(full, msg("Double Black open.")))
    if own.waiting is not None:
        values = {"card": cards.name(own.waiting), "factor": cards.multipliers[own.waiting]}
        full = Forms(
            msg("Your {card} is waiting: next Run x{factor}.", **values),
            msg("Your {card} is waiting, to multiply your next Run by {factor}.", **values),
        )
        alerts.append(Alert(full, msg("{card} waiting.", **values)))
    if own.streak == SPILL - 1:
        warning = msg("A sixth {card} would spill all five!", card=drink.name)
        # It can only go wrong now if there is one to pick.
        is_at_risk = LIFT_BEER in view.hand
        alerts.append(Alert(warning, msg("No 6th {card}!", card=drink.short), is_at_risk))
    elif 1 < own.streak < SPILL - 1:
        streak = msg("{card} streak of {length}.", length=own.streak)
        spoken = msg("You have a streak of {cards}.", cards=said(LIFT_BEER, cards, own.streak))
        full = Forms(streak.given(card=drink.name), spoken)
        alerts.append(Alert(full, streak.given(card=drink.short)))
    if sum(event.kind == "reverse" for event in view.events) % 2:
        alerts.append(
            Alert(msg("Hands now pass left."), msg("Passing left."))
            if view.leftward
            else Alert(msg("Hands now pass right."), msg("Passing right."))
        )
    return alerts


def _yesterday(view: ApresView) -> Alert:
    day, scored = len(view.days), sum(view.days[-1].tallies[view.seat])
    totals = tally.totals(view)
    place = _PLACES[sum(total > totals[view.seat] for total in totals.values())]
    written = msg("You scored {points} on day {day}: {place} with {total}.", day=day, place=place)
    return Alert(
        Forms(
            written.given(points=scored, total=totals[view.seat]),
            spoken=msg("You are {place}.", place=place),
        ),
        msg("Day {day}: {points} pts.", day=day, points=scored),
    )
