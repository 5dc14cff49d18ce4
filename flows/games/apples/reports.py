"""What the game says outside its menus, and the phrases that the menus share."""

from flows.games.apples.match import Match
from flows.games.game import score_list
from flows.wording.cards import is_a_sentence
from flows.wording.message import (
    NOTHING,
    CardText,
    Forms,
    Passage,
    Phrase,
    all_of,
    msg,
    plural,
    sentences,
    series,
)

_NO_POINT = {
    "tie": msg("The vote was tied."),
    "no_votes": msg("No one voted."),
    "two_cards": msg("Two cards are too few for a vote."),
    "too_few": msg("Too few cards were played."),
}
_NO_ONE_SCORES = msg("No one scores.")
_PRIZES = {
    "red": plural("{name} wins {count} red card!", "{name} wins {count} red cards!"),
    "green": plural("{name} wins {count} green card!", "{name} wins {count} green cards!"),
}
_CUES = {
    "dealing": msg("Hands are on their way. Get ready!"),
    "play": msg("text a card's number"),
    "last_call": msg("Last chance to play a second card!"),
    "reveal": msg("The cards are in."),
    "judge": msg("text the winner's number"),
    "vote": msg("text a number to vote"),
    "crowd": msg("The crowd is voting."),
}


def prompt(match: Match) -> Phrase:
    """What the round is played on: "STICKY", "LEAST STICKY + LOUD", "a mystery card"."""
    rules, cards = match.rules, match.shown_prompts()
    about: Phrase = plural("a mystery card", "two mystery cards", rules.prompts)
    if cards:
        shouted = Passage(tuple(CardText(card.name, True, card.origin) for card in cards), " + ")
        about = Forms(shouted, spoken=all_of(card.called for card in cards))
    if not rules.least:
        return about
    if cards and rules.prompt_colour == "green" and not any(is_a_sentence(c.name) for c in cards):
        return msg("LEAST {adjective}", adjective=about)
    return msg("LEAST like {prompt}", prompt=about)


def results(match: Match, seat: int | None) -> list[Phrase]:
    """The latest round's result as one seat is told it, fullest first. Empty in the first round."""
    state, win = match.state, match.state.last_win
    if state.outcome is None:
        return []
    if win is None:
        return [_NO_POINT[state.outcome], msg("No point.")]
    if win.seat == seat and seat is not None:
        score = state.seats[seat].score
        return [
            msg("You won! {score} of {target}.", score=score, target=state.target),
            msg("You won!"),
        ]
    card = match.hand_card(win.card).called
    if win.seat is None:
        told = [msg("The deck won with {card}.", card=card), msg("The deck won.")]
    else:
        name = match.party.name(win.seat)
        told = [msg("{name} won with {card}.", name=name, card=card), msg("{name} won.", name=name)]
    lost = seat in win.losers and msg("You lost your bet.")
    return [sentences(each, lost) for each in told]


def no_pick(match: Match) -> Phrase | None:
    """Why there is a vote, in a round that has a judge or that the crowd was to decide."""
    if match.round.cheers is not None and match.rules.crowd_judges:
        return msg("The crowd is split.") if match.best_loved() else msg("The crowd is silent.")
    if match.judge is not None:
        return msg("No pick from {judge}.", judge=match.party.name(match.judge))
    return None if match.round.judge is None else msg("The judge has gone.")


def missed(match: Match) -> Phrase:
    if match.in_play:
        return msg("You sit this round out, and keep your cards.")
    is_put_to_a_vote = match.round.step == "judge" and any(
        map(match.has_a_vote, match.round.players)
    )
    return msg("The players vote instead.") if is_put_to_a_vote else NOTHING


def standings(match: Match) -> Phrase:
    seats, players = match.state.seats, match.party.players
    scores = {s: seats[s].score for s, player in players.items() if s in seats and not player.gone}
    target = msg("First to {target} wins.", target=match.state.target)
    return sentences(score_list(match.party, scores), target)


def situation(match: Match, seat: int) -> Phrase:
    now, about = match.round, prompt(match)
    if now.step == "over":
        winners = all_of(map(match.party.name, match.state.winners))
        return msg("The game is over. {winners} won.", winners=winners)
    if now.outcome is not None:
        # The TV is naming the winner, and a phone that asks may as well know.
        return sentences(results(match, seat)[0], crowds_verdict(match))
    if seat not in match.state.seats:
        return msg("You'll be dealt in next round.")
    if now.step == "vote":
        return msg("The players are voting on {prompt}.", prompt=about)
    if now.step == "crowd":
        return msg("The crowd is voting on {prompt}.", prompt=about)
    if seat == now.judge:
        return you_judge(match)
    doing = _in_hand(match)
    if own := match.own_cards(seat):
        names = all_of(card.called for card in own)
        return sentences(msg("You played {card}.", card=names), doing)
    return sentences(doing, msg("You play next round."))


def _in_hand(match: Match) -> Phrase:
    about = prompt(match)
    if match.judge is None:
        return msg("The cards are for {prompt}.", prompt=about)
    return msg("{judge} judges {prompt}.", judge=match.party.name(match.judge), prompt=about)


def favourite(match: Match) -> CardText | None:
    number = match.favourite
    return match.hand_card(match.round.ballot[number - 1].card).called if number else None


def crowds_verdict(match: Match) -> Phrase | None:
    card = favourite(match)
    if card is None or (match.rules.crowd_judges and not match.round.votes):
        return None
    if match.favourite == match.round.pick:
        return msg("The crowd agrees.")
    return msg("The crowd preferred {card}.", card=card)


def for_the_crowd(match: Match) -> Phrase:
    if match.round.outcome is None:
        return _in_hand(match)
    return sentences(results(match, None)[0], crowds_verdict(match))


def holding(match: Match, seat: int) -> Phrase | None:
    """Cards are listed without numbers here, since none can be chosen."""
    holder, now = match.state.seats.get(seat), match.round
    held = {} if holder is None or now.step == "over" else holder.held
    cards = [
        match.hand_card(card).called
        for number, card in held.items()
        if number not in now.played(seat)
    ]
    listed = plural("Your card: {cards}.", "Your cards: {cards}.", len(cards), cards=series(cards))
    return listed if cards else None


def cue(match: Match) -> Phrase:
    now, win = match.round, match.state.last_win
    if now.step == "winner" and win and win.seat is not None:
        prize = _PRIZES[match.rules.prompt_colour]
        return prize.given(name=match.party.name(win.seat), count=win.points)
    if now.step in ("winner", "void"):
        return sentences(results(match, None)[0], _NO_ONE_SCORES)
    if now.step == "play" and now.race:
        return msg("text a card's number, fast")
    return _CUES.get(now.step, NOTHING)


def you_judge(match: Match) -> Phrase:
    return msg("You judge {prompt}. The cards will come to you.", prompt=prompt(match))
