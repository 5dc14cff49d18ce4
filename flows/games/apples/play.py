"""A round from its deal until play closes."""

from flows.games.apples import cards, judging
from flows.games.apples.match import Match
from flows.games.apples.options import BET, SWAP
from flows.games.apples.rules import FEWEST_PLAYERS
from flows.games.apples.state import BLANK, Entry, Play, Round, Seat
from partyline import WRITE, Answer

# Quick Pick for Four judges this many cards, and takes at most two from a seat.
RACE_CARDS = 4


def start_round(match: Match, judge: int | None) -> None:
    state, party, rules = match.state, match.party, match.rules
    present = party.present
    race = rules.race(len(present))
    staged = bool(race) and party.watched
    now = state.round = Round(
        number=state.round.number + 1,
        step="dealing" if staged else "play",
        judge=judge,
        race=race,
        face_up=not (staged or rules.blind),
    )
    for seat in present:
        state.seats.setdefault(seat, Seat())
    cards.refill(match, present)
    for _ in range(rules.prompts):
        now.prompts.append(cards.draw_prompt(match))
    now.players = [seat for seat in present if seat != judge and state.seats[seat].held]


def next_judge(match: Match) -> int | None:
    judge, win = match.round.judge, match.state.last_win
    if judge is None:
        return None
    if match.rules.winner_judges and win and match.present(win.seat):
        return win.seat
    order = list(match.party.players)
    after = order.index(judge) + 1
    waiting = [seat for seat in order[after:] + order[:after] if match.present(seat)]
    # A newcomer plays a round before judging one, unless that would make the judge repeat.
    return next(
        (seat for seat in waiting if seat in match.state.seats and seat != judge), waiting[0]
    )


def start_race(match: Match) -> None:
    match.round.step = "play"
    match.round.face_up = not match.rules.blind


def can_bet(match: Match, seat: int) -> bool:
    holder = match.state.seats[seat]
    return match.rules.bets and bool(holder.won) and holder.score > 0


def can_swap(match: Match, seat: int) -> bool:
    holder = match.state.seats[seat]
    return (
        match.rules.swap
        and not holder.swapped
        and not match.round.played(seat)
        and cards.spare(match, match.rules.hand_colour) >= len(holder.held)
    )


def can_write(match: Match, seat: int) -> bool:
    now = match.round
    is_down_for_good = bool(now.race) and BLANK in now.played(seat)
    return match.rules.write_in and not (match.state.seats[seat].has_written or is_down_for_good)


def playable(match: Match, seat: int) -> dict[int, int]:
    """The cards that a seat may play now, by number."""
    now = match.round
    if not match.in_play or seat not in now.players or not match.present(seat):
        return {}
    held, played = match.state.seats[seat].held, now.played(seat)
    if not now.race:
        return held
    if len(played) >= (2 if now.race == "quick_pick_four" else 1):
        return {}
    return {number: card for number, card in held.items() if number not in played}


def play(match: Match, seat: int, answer: Answer) -> None:
    """Lay a card face down, in place of an earlier one except in a race."""
    now, holder = match.round, match.state.seats[seat]
    number = BLANK if answer.word == WRITE else answer.number
    if answer.word == SWAP or number is None:
        cards.swap(match, holder)
        return
    if number == BLANK or not now.race:
        holder.writing = answer.text
    if not now.race:
        now.plays = [earlier for earlier in now.plays if earlier.seat != seat]
    now.plays.append(Play(seat, number))
    if answer.word == BET:
        now.bets = sorted({*now.bets, seat})
    elif seat in now.bets and not now.race:
        now.bets.remove(seat)


def close_if_done(match: Match) -> None:
    now, late = match.round, match.yet_to_play()
    # A race rests once it loses its head count, and a newcomer does not restart it.
    heads = sum(map(match.present, [now.judge, *now.players]))
    if now.race == "quick_pick_four":
        if len(now.plays) >= RACE_CARDS or (not late and (heads < 4 or not now.plays)):
            close(match, shut_out=late)
        elif not late:
            now.step = "last_call"
    elif not late:
        close(match, shut_out=[])
    elif now.race and len(late) == 1 and heads >= 5 and len(now.plays) >= 2:
        close(match, shut_out=late)


def close(match: Match, shut_out: list[int]) -> None:
    """Turn the plays into a ballot. Those shut out of a race may still vote; the silent may not."""
    now, seats = match.round, match.state.seats
    # Sorted, so that a card's place on the ballot owes nothing to when it was played.
    plays, now.plays = sorted(now.plays), []
    played = {play.seat for play in plays}
    now.missed = [seat for seat in now.players if seat not in played and seat not in shut_out]
    if len(plays) < 2:
        judging.void(match, "too_few")
        return
    heads = (now.judge is not None) + sum(
        seat in played or match.present(seat) for seat in now.players
    )
    for seat, number in plays:
        now.ballot.append(Entry(cards.give_up(match, seats[seat], number), seat))
    if heads <= FEWEST_PLAYERS and (card := cards.draw(match, match.rules.hand_colour)) is not None:
        now.ballot.append(Entry(card, None))
    match.chance("ballot").shuffle(now.ballot)
    now.players = [seat for seat in now.players if seat in played or seat in shut_out]
    now.face_up, now.step = True, "reveal"
