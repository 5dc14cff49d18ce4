"""For the secrecy audit: the same position, with all that one seat may not know dealt afresh."""

from random import Random

from flows.games.apples.match import Match
from flows.games.apples.state import BLANK
from partyline import Colour


def reshuffle(match: Match, seat: int, chance: Random) -> None:
    state, now = match.state, match.state.round
    for pile in state.piles.values():
        pile.key = f"{chance.getrandbits(64):x}"
        chance.shuffle(pile.top)
        chance.shuffle(pile.bottom)

    def unseen(colour: Colour, seen: set[int | None]) -> list[int]:
        cards = sorted(set(range(-len(match.guest_pack(colour)), len(match.pack(colour)))) - seen)
        return chance.sample(cards, len(cards))

    own = state.seats[seat].hand if seat in state.seats else []
    cards = unseen(match.rules.hand_colour, {*own, *(entry.card for entry in now.ballot)})
    for rival in state.seats.keys() - {seat}:
        holder = state.seats[rival]
        holder.hand = [None if card is None else cards.pop() for card in holder.hand]
        # Whether a face-down card is the blank is a secret, as is who has used theirs.
        blank = [BLANK] * match.rules.write_in
        numbers = chance.sample([*holder.held, *blank], len(holder.held) + len(blank))
        if blank:
            holder.writing = f"Other{chance.getrandbits(32):x}"
            holder.has_written = chance.random() < 0.5
        now.plays = [p._replace(number=numbers.pop()) if p.seat == rival else p for p in now.plays]
    # A seat knows the order of its own plays, but not of anyone else's.
    own_plays = iter([play for play in now.plays if play.seat == seat])
    chance.shuffle(now.plays)
    now.plays = [next(own_plays) if play.seat == seat else play for play in now.plays]
    if not now.face_up:
        won: set[int | None] = {card for holder in state.seats.values() for card in holder.won}
        now.prompts = unseen(match.rules.prompt_colour, won)[: len(now.prompts)]

    # Only the winning card's player is ever named, and votes are only ever counted.
    places = [
        at for at, entry in enumerate(now.ballot) if at + 1 != now.pick and entry.seat != seat
    ]
    authors = [now.ballot[at].seat for at in chance.sample(places, len(places))]
    for at, author in zip(places, authors, strict=True):
        now.ballot[at] = now.ballot[at]._replace(seat=author)
    _renumber_write_ins(match, chance)
    if now.held and now.held[1] != seat:
        # The winner stays secret while the cards turn over and the crowd votes.
        now.held = (chance.randint(1, len(now.ballot)), now.held[1])
    voters = [voter for voter in now.votes if voter != seat]
    if now.outcome is None:
        now.votes |= {voter: chance.randint(1, len(now.ballot)) for voter in voters}
    else:
        votes = [now.votes[voter] for voter in chance.sample(voters, len(voters))]
        now.votes |= dict(zip(voters, votes, strict=True))


def _renumber_write_ins(match: Match, chance: Random) -> None:
    """The order in which they are stored follows their authors' seats."""
    state, start = match.state, len(match.pack(match.rules.hand_colour))
    cards = range(start, start + len(state.written))
    old = chance.sample(cards, len(cards))
    new = dict(zip(old, cards, strict=True))
    state.written = [state.written[card - start] for card in old]
    state.wins = [win._replace(card=new.get(win.card, win.card)) for win in state.wins]
    state.round.ballot = [e._replace(card=new.get(e.card, e.card)) for e in state.round.ballot]
