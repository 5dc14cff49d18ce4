"""The reveal, for those who have no TV: what was played, what won, and what each card means."""

from flows.games.apples import tastes
from flows.games.apples.match import Match
from flows.games.apples.reports import prompt, results, you_judge
from flows.games.rulebook import Rule
from flows.wording.message import NOTHING, Passage, Phrase, Wording, msg, sentences

_TOO_SLOW = msg("Too slow! The others played first. You keep your cards.")


def note(match: Match, seat: int) -> Phrase | None:
    now = match.round
    if not match.party.receipts:
        return too_slow(match, seat)
    if seat == now.judge and now.step == ("dealing" if match.is_staged else "play"):
        return sentences(*results(match, seat)[:1], you_judge(match))
    if now.step != "reveal":
        return None
    # Whoever is about to be sent the ballot as a menu needs no other copy.
    will_choose = seat == now.judge if match.present(now.judge) else match.has_a_vote(seat)
    will_choose &= not (match.rules.crowd_judges and match.party.has_crowd)
    return sentences(too_slow(match, seat), not will_choose and ballot(match, seat)) or None


def too_slow(match: Match, seat: int) -> Phrase | None:
    now = match.round
    is_shut_out = seat in now.players and not match.own_cards(seat)
    return _TOO_SLOW if now.step == "reveal" and is_shut_out else None


def ballot(match: Match, seat: int) -> Phrase | None:
    """On one line and with no numbers, so that it cannot be taken for a menu."""
    now, cards = match.round, list[Wording]()
    for entry in now.ballot:
        card = match.hand_card(entry.card).called
        own = msg("{card} (yours, with a bet)") if seat in now.bets else msg("{card} (yours)")
        cards.append(own.given(card=card) if entry.seat == seat else card)
    if not cards:
        return None
    return msg(
        "Played for {prompt}: {cards}.", prompt=prompt(match), cards=Passage((*cards,), " / ")
    )


def last_word(match: Match, seat: int) -> Phrase:
    """The last round's result, which no next hand will carry."""
    win = match.state.last_win
    if match.round.outcome is None or win is None:
        return NOTHING
    card = match.hand_card(win.card).called
    won = msg("{card} won the last round.", card=card)
    if win.seat is not None and win.seat != seat:
        won = msg("{name}'s {card} won the last round.", name=match.party.name(win.seat), card=card)
    return sentences(won, seat in win.losers and msg("You lost your bet."))


def in_sight(match: Match, seat: int) -> list[Rule]:
    state, win = match.state, match.state.last_win
    held = state.seats[seat].held.values() if seat in state.seats else ()
    cards = [*(entry.card for entry in match.round.ballot), *held, *([win.card] if win else ())]
    prompts = [Rule.of_card(card.called, card.line) for card in match.shown_prompts()]
    for rule in prompts:
        rule.is_prompt = True
    others = map(match.hand_card, dict.fromkeys(cards))
    faces = [Rule.of_card(card.called, card.line) for card in others]
    return [*prompts, *faces, *_bots(match)]


def _bots(match: Match) -> list[Rule]:
    """So that a texter can ask: RULES Dotty."""
    return [
        Rule(about, names=(player.name, player.name.partition(" ")[0]))
        for seat, player in match.party.players.items()
        if not player.gone and (about := tastes.described(match, seat))
    ]
