"""What a caller hears as each step of a round opens."""

from flows.games.apples import reasons, reports, reveal
from flows.games.apples.match import Match
from flows.wording.message import Phrase, all_of, msg, plural, sentences


def of_step(match: Match, seat: int) -> list[Phrase]:
    step = match.round.step
    if step == "play" and match.is_staged:
        return [go(match)]
    if step == "reveal":
        return [sentences(reveal.too_slow(match, seat), _revealed(match))]
    if step == "vote" and (why := reports.no_pick(match)):
        return [why]
    if step == "crowd":
        return [reports.cue(match)]
    return [_result(match)] if step in ("winner", "void") else []


def go(match: Match) -> Phrase:
    return msg("Play for {prompt}. Go!", prompt=reports.prompt(match))


def _revealed(match: Match) -> Phrase:
    names = [match.hand_card(entry.card).called for entry in match.round.ballot]
    about = reports.prompt(match)
    return sentences(
        match.rules.blind and msg("You were playing for {prompt}.", prompt=about),
        msg("The cards are in."),
        *(msg("{card}.", card=name) for name in names),
    )


def _result(match: Match) -> Phrase:
    state, win, name = match.state, match.state.last_win, match.party.name
    if win is None:
        return reports.cue(match)
    whose = msg("It came from the deck, so no one scores.")
    if win.seat is not None:
        whose = msg("{name} played it, and has {score} of {target}.", target=state.target)
        whose = whose.given(name=name(win.seat), score=state.seats[win.seat].score)
    lost = plural("{names} lost a bet.", "{names} lost their bets.", len(win.losers))
    return sentences(
        msg("The winner is {card}.", card=match.hand_card(win.card).called),
        reasons.quoted(match),
        whose,
        reports.crowds_verdict(match),
        lost.given(names=all_of(map(name, win.losers))) if win.losers else None,
    )
