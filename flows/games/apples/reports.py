"""Phrases that the menus, the words and the table share."""

from flows.games.apples import tastes
from flows.games.apples.view import ApplesView
from partyline import (
    CardText,
    Forms,
    Party,
    Passage,
    Phrase,
    a_few_of,
    all_of,
    msg,
    plural,
    sentences,
)

_MOST_NAMES = 5
_NO_POINT = {
    "tie": msg("The vote was tied."),
    "no_votes": msg("No one voted."),
    "two_cards": msg("Two cards are too few for a vote."),
    "too_few": msg("Too few cards were played."),
}
_PRIZES = {
    "red": plural("{name} wins {count} red card!", "{name} wins {count} red cards!"),
    "green": plural("{name} wins {count} green card!", "{name} wins {count} green cards!"),
}


def prompt(view: ApplesView) -> Phrase:
    """What the round is played on: "STICKY", "LEAST STICKY + LOUD", "a mystery card"."""
    rules, cards = view.rules, view.prompts
    about: Phrase = plural("a mystery card", "two mystery cards", rules.prompts)
    if cards:
        shouted = Passage(tuple(CardText(card.name, True, card.origin) for card in cards), " + ")
        about = Forms(shouted, spoken=all_of(card.called for card in cards))
    if not rules.least:
        return about
    if cards and rules.prompt_colour == "green" and not any(c.is_a_sentence for c in cards):
        return msg("LEAST {adjective}", adjective=about)
    return msg("LEAST like {prompt}", prompt=about)


def results(view: ApplesView, party: Party) -> list[Phrase]:
    """The latest round's result as this seat is told it, fullest first. Empty in round 1."""
    win = view.last_win
    if view.last_outcome is None:
        return []
    if win is None:
        return [_NO_POINT[view.last_outcome], msg("No point.")]
    if win.seat == view.seat:
        score = view.scores[view.seat]
        return [
            msg("You won! {score} of {target}.", score=score, target=view.target),
            msg("You won!"),
        ]
    card = win.card.called
    if win.seat is None:
        told = [msg("The deck won with {card}.", card=card), msg("The deck won.")]
    else:
        name = party.name(win.seat)
        told = [msg("{name} won with {card}.", name=name, card=card), msg("{name} won.", name=name)]
    lost = view.seat in win.losers and msg("You lost your bet.")
    return [sentences(each, lost) for each in told]


def prize(view: ApplesView, party: Party) -> Phrase:
    """What the round that has just been settled won, and for whom."""
    win = view.last_win
    if win is None or win.seat is None:
        told: Phrase = sentences(results(view, party)[0], msg("No one scores."))
    else:
        told = _PRIZES[view.rules.prompt_colour].given(name=party.name(win.seat), count=win.points)
    return sentences(told, lost_bets(view, party))


def lost_bets(view: ApplesView, party: Party) -> Phrase | None:
    names = party.names(view.last_win.losers) if view.last_win else []
    lost = plural("{names} lost a bet.", "{names} lost their bets.", len(names))
    return lost.given(names=a_few_of(names, _MOST_NAMES)) if names else None


def sitting_judge(view: ApplesView, party: Party) -> int | None:
    """The judge; but no one if they are sitting out, and have not picked."""
    judge, win = view.judge, view.last_win
    has_picked = view.is_picked or (view.is_settled and win and win.judge == judge)
    return judge if judge is not None and (party.players[judge].present or has_picked) else None


def go(view: ApplesView) -> Phrase:
    """The start of a race."""
    return msg("Play for {prompt}. Go!", prompt=prompt(view))


def no_pick(view: ApplesView, party: Party) -> Phrase | None:
    """Why there is a vote, in a round that has a judge or that the crowd was to decide."""
    if view.best_loved is not None and view.rules.crowd_judges:
        return msg("The crowd is split.") if view.best_loved else msg("The crowd is silent.")
    if view.judge is not None:
        return msg("No pick from {judge}.", judge=party.name(view.judge))
    return None if view.rules.vote else msg("The judge has gone.")


def you_played(view: ApplesView) -> Phrase | None:
    names = [card.called for card in view.own_cards]
    return msg("You played {card}.", card=all_of(names)) if names else None


def shown_temperament(
    view: ApplesView, party: Party, seat: int | None
) -> tastes.Temperament | None:
    """A bot's temperament. It is hidden with an unfamiliar deck, where it would rarely matter."""
    if seat is None or not (party.players[seat].bot and view.appraiser.knows_the_deck):
        return None
    return tastes.temperament(party, seat)


def about_a_bot(view: ApplesView, party: Party, seat: int | None) -> Phrase | None:
    shown = shown_temperament(view, party, seat)
    return shown.about.given(name=party.name(seat)) if shown and seat is not None else None
