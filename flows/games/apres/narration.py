"""What is told of a step: narration for callers, and the TV's cue."""

from collections import Counter

from flows.games.apres import news, reports, tally
from flows.games.apres.cards import ROW_LENGTH, SHOTSKI
from flows.games.apres.phrases import points, said
from flows.games.apres.scoring import score
from flows.games.apres.state import ApresState, Event
from flows.games.party import Party
from flows.wording.message import Phrase, all_of, msg, plural, sentences

# At a larger table a roll call would hold a caller up.
_ROLL_CALL = 5
_CUES = {
    "pick": msg("text a card's number"),
    "reveal": msg("Cards up!"),
    "map": msg("text 21 for your best order, 22 to keep your row, or an order of your own"),
    "pass": msg("text the number of a card you drew"),
    "sale": msg("text the number of the Run to steal"),
    "over": msg("The lifts are closed"),
}
_HAPPENINGS = {
    "steal": msg("{name} stole {victim}'s {card}."),
    "reorder": msg("{name} reordered their row, for {points}."),
    "draw": msg("{name}'s Season Pass became {a_card}."),
    "no_draw": msg("{name} found no card left to draw."),
    "no_steal": msg("{name} found no Run to steal."),
    "spill": msg("{name} spilled a whole {card} streak!"),
    "reverse": msg("{name}'s {card} reverses the passing."),
}


def of_step(state: ApresState, party: Party, seat: int) -> list[Phrase]:
    told: list[Phrase] = []
    if state.step == "reveal":
        if state.turn == ROW_LENGTH and seat in state.rows:
            last = said(state.rows[seat][-1], state.cards)
            told.append(msg("Your last card, {card}, plays itself.", card=last))
        told.append(_picks(state, party, seat))
    elif state.step == "tally":
        told.append(sentences(msg("Day {day} is over.", day=state.day), _scores(state, party)))
        told += [reports.day_score(state, party, seat)] if seat in state.rows else []
    elif state.step == "over":
        told += _ending(state, party)
    for event in news.latest(state):
        if own := news.about(state, party, seat, event):
            told.append(own.full)
        elif event.seat != seat or event.kind != "reorder":
            told.append(_happening(state, party, event))
    return told


def cue(state: ApresState, party: Party) -> Phrase:
    """What those awaited should send, or else what is on show."""
    if state.step in ("reorder", "drawn", "steal"):
        return _happening(state, party, news.latest(state)[0])
    if state.step == "reveal" and state.turn == ROW_LENGTH:
        return msg("The last cards play themselves")
    if state.step == "partners":
        card = state.cards.name(SHOTSKI)
        return msg("text 21 to partner anyone's {card}, or 22 for nobody's", card=card)
    if state.step == "tally":
        return msg("The tally for day {day}", day=state.day)
    return _CUES[state.step]


def _picks(state: ApresState, party: Party, listener: int) -> Phrase:
    picks = {seat: state.rows[seat][-1] for seat in state.clockwise if seat != listener}
    if len(state.seats) > _ROLL_CALL:
        counts = Counter(picks.values()).most_common()
        named = [said(kind, state.cards, count) for kind, count in counts]
        if len(named) > _ROLL_CALL:
            rest = sum(count for _, count in counts[_ROLL_CALL - 1 :])
            named[_ROLL_CALL - 1 :] = [msg("{number} more", number=rest)]
        return msg("The others played {cards}.", cards=all_of(named))
    players: dict[int, list[str]] = {}
    for seat, kind in picks.items():
        players.setdefault(kind, []).append(party.name(seat))
    played = plural("{names} played {card}.", "{names} each played {card}.")
    return sentences(
        *(
            played.given(count=len(names), names=all_of(names), card=said(kind, state.cards))
            for kind, names in players.items()
        )
    )


def _happening(state: ApresState, party: Party, event: Event) -> Phrase:
    name, cards = party.name(event.seat), state.cards
    if event.kind == "reorder" and list(event.positions) == sorted(event.positions):
        return msg("{name} kept their row as it was.", name=name)
    return _HAPPENINGS[event.kind].given(
        name=name,
        victim="" if event.victim is None else party.name(event.victim),
        card=cards.name(event.card),
        a_card=said(event.card, cards),
        points=points(score(state.rows[event.seat], cards).total),
    )


def _scores(state: ApresState, party: Party) -> Phrase:
    scores = {seat: tally.today(state, seat) for seat in state.seats}
    ranked = sorted(scores, key=lambda seat: -scores[seat])
    each = [msg("{name} {score}", name=party.name(seat), score=scores[seat]) for seat in ranked]
    if len(each) > _ROLL_CALL:
        return msg("Today's top three: {scores}.", scores=all_of(each[:3]))
    return msg("Today's scores: {scores}.", scores=all_of(each))


def _ending(state: ApresState, party: Party) -> list[Phrase]:
    most = msg("{name} kept the most Après cards, and gains {points}.")
    fewest = msg("{name} kept the fewest Après cards, and loses {points}.")
    told: list[Phrase] = [
        (most if bonus > 0 else fewest).given(name=party.name(seat), points=points(abs(bonus)))
        for seat, bonus in tally.apres_bonus(state).items()
        if bonus
    ]
    winners = [party.name(seat) for seat in tally.winners(state)]
    if len(winners) > 1:
        race = msg("It's a dead heat, so {names} must settle it with a ski race.")
        told.append(race.given(names=all_of(winners)))
    elif len(tally.leaders(state)) > 1:
        best_day = msg("It's a tie, and {name} takes it with the best single day.")
        told.append(best_day.given(name=winners[0]))
    return told
