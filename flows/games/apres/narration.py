"""What is told of a step: narration for callers, and the TV's cue."""

from collections import Counter

from flows.games.apres import news, reports, tally
from flows.games.apres.cards import ROW_LENGTH, SHOTSKI
from flows.games.apres.phrases import points, said
from flows.games.apres.scoring import score
from flows.games.apres.state import Event
from flows.games.apres.view import ApresView
from partyline import Forms, Party, Phrase, all_of, msg, plural, sentences

# At a larger table a roll call would hold a caller up.
_ROLL_CALL = 5
# A `Forms` is for a text, a call and a browser.
_CUES: dict[str, Phrase] = {
    "pick": Forms(msg("text a card's number"), msg("key in a card's number"), msg("tap a card")),
    "reveal": msg("Cards up!"),
    "map": Forms(
        msg("text 21 for your best order, 22 to keep your row, or an order of your own"),
        msg("take your best order, or keep your row"),
        msg("put your row in order"),
    ),
    "pass": Forms(
        msg("text the number of a card you drew"),
        msg("key in the number of a card you drew"),
        msg("tap a card you drew"),
    ),
    "sale": Forms(
        msg("text the number of the Run to steal"),
        msg("choose a Run to steal"),
        msg("tap the Run to steal"),
    ),
    "over": msg("The lifts are closed"),
}
_HAPPENINGS = {
    "steal": msg("{name} stole {victim}'s {card}."),
    "reorder": msg("{name} reordered their row, for {points}."),
    "no_reorder": msg("{name}'s {card} had nothing to reorder."),
    "draw": msg("{name}'s Season Pass became {a_card}."),
    "no_draw": msg("{name} found no card left to draw."),
    "no_steal": msg("{name} found no Run to steal."),
    "spill": msg("{name} spilled a whole {card} streak!"),
    "reverse": msg("{name}'s {card} reverses the passing."),
}


def of_step(view: ApresView, party: Party) -> list[Phrase]:
    told: list[Phrase] = []
    if view.step == "reveal":
        if view.turn == ROW_LENGTH and view.seat in view.rows:
            last = said(view.row[-1], view.cards)
            told.append(msg("Your last card, {card}, plays itself.", card=last))
        told.append(_picks(view, party))
    elif view.step == "tally":
        told.append(sentences(msg("Day {day} is over.", day=view.day), _scores(view, party)))
        told += [reports.day_score(view, party)] if view.seat in view.rows else []
    elif view.step == "over":
        told += _ending(view, party)
    for event in news.latest(view):
        if own := news.about(view, party, event):
            told.append(own.full)
        elif event.seat != view.seat or event.kind != "reorder":
            told.append(_happening(view, party, event))
    return told


def cue(view: ApresView, party: Party) -> Phrase:
    """What those awaited should send, or else what is on show."""
    if view.step in ("reorder", "drawn", "steal"):
        return _happening(view, party, news.latest(view)[0])
    if view.step == "reveal" and view.turn == ROW_LENGTH:
        return msg("The last cards play themselves")
    if view.step == "partners":
        card = view.cards.name(SHOTSKI)
        choose = msg("choose a partner for your {card}", card=card)
        typed = msg("text 21 to partner anyone's {card}, or 22 for nobody's", card=card)
        return Forms(typed, choose, choose)
    if view.step == "tally":
        return msg("The tally for day {day}", day=view.day)
    return _CUES[view.step]


def _picks(view: ApresView, party: Party) -> Phrase:
    picks = {other: view.rows[other][-1] for other in view.clockwise if other != view.seat}
    if len(view.seats) > _ROLL_CALL:
        counts = Counter(picks.values()).most_common()
        named = [said(kind, view.cards, count) for kind, count in counts]
        if len(named) > _ROLL_CALL:
            rest = sum(count for _, count in counts[_ROLL_CALL - 1 :])
            named[_ROLL_CALL - 1 :] = [msg("{number} more", number=rest)]
        return msg("The others played {cards}.", cards=all_of(named))
    players: dict[int, list[str]] = {}
    for other, kind in picks.items():
        players.setdefault(kind, []).append(party.name(other))
    played = plural("{names} played {card}.", "{names} each played {card}.")
    return sentences(
        *(
            played.given(count=len(names), names=all_of(names), card=said(kind, view.cards))
            for kind, names in players.items()
        )
    )


def _happening(view: ApresView, party: Party, event: Event) -> Phrase:
    name, cards = party.name(event.seat), view.cards
    if event.kind == "reorder" and list(event.positions) == sorted(event.positions):
        return msg("{name} kept their row as it was.", name=name)
    return _HAPPENINGS[event.kind].given(
        name=name,
        victim="" if event.victim is None else party.name(event.victim),
        card=cards.name(event.card),
        a_card=said(event.card, cards),
        points=points(score(view.rows[event.seat], cards).total),
    )


def _scores(view: ApresView, party: Party) -> Phrase:
    scores = {each: tally.today(view, each) for each in view.seats}
    ranked = sorted(scores, key=lambda each: -scores[each])
    listed = [msg("{name} {score}", name=party.name(each), score=scores[each]) for each in ranked]
    if len(listed) > _ROLL_CALL:
        return msg("Today's top three: {scores}.", scores=all_of(listed[:3]))
    return msg("Today's scores: {scores}.", scores=all_of(listed))


def _ending(view: ApresView, party: Party) -> list[Phrase]:
    most = msg("{name} kept the most Après cards, and gains {points}.")
    fewest = msg("{name} kept the fewest Après cards, and loses {points}.")
    told: list[Phrase] = [
        (most if bonus > 0 else fewest).given(name=party.name(each), points=points(abs(bonus)))
        for each, bonus in tally.apres_bonus(view).items()
        if bonus
    ]
    winners = [party.name(each) for each in tally.winners(view)]
    if len(winners) > 1:
        race = msg("It's a dead heat, so {names} must settle it with a ski race.")
        told.append(race.given(names=all_of(winners)))
    elif len(tally.leaders(view)) > 1:
        best_day = msg("It's a tie, and {name} takes it with the best single day.")
        told.append(best_day.given(name=winners[0]))
    return told
