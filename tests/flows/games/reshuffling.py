"""For each game, the same position with everything that one seat may not know dealt afresh.

The seat may be `SPECTATOR`, who holds no cards.
"""

from flows.games.apples.state import BLANK
from flows.games.punchline.state import Line
from flows.games.writing.content import Prompt
from flows.games.writing.state import Written
from tests.flows.games.parties import reloaded


def reshuffled(game, seat, chance):
    other = reloaded(game)
    other.state.seed = f"other{chance.getrandbits(64):x}"
    RESHUFFLES[game.name](other, seat, chance)
    return other


def _apples(game, seat, chance):
    match, state, now = game._match, game.state, game.state.round
    for pile in state.piles.values():
        pile.key = f"{chance.getrandbits(64):x}"
        chance.shuffle(pile.top)
        chance.shuffle(pile.bottom)

    def unseen(colour, seen):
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
        won = {card for holder in state.seats.values() for card in holder.won}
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
        # The winner stays secret while the crowd votes.
        now.held = (chance.randint(1, len(now.ballot)), now.held[1])
    voters = [voter for voter in now.votes if voter != seat]
    if now.outcome is None:
        now.votes |= {voter: chance.randint(1, len(now.ballot)) for voter in voters}
    else:
        votes = [now.votes[voter] for voter in chance.sample(voters, len(voters))]
        now.votes |= dict(zip(voters, votes, strict=True))


def _renumber_write_ins(match, chance):
    """The order in which they are stored follows their authors' seats."""
    state, start = match.state, len(match.pack(match.rules.hand_colour))
    cards = range(start, start + len(state.written))
    old = chance.sample(cards, len(cards))
    new = dict(zip(old, cards, strict=True))
    state.written = [state.written[card - start] for card in old]
    state.wins = [win._replace(card=new.get(win.card, win.card)) for win in state.wins]
    state.round.ballot = [e._replace(card=new.get(e.card, e.card)) for e in state.round.ballot]


def _apres(game, seat, chance):
    state = game.state

    def others(cards):
        return sorted(chance.choices(list(state.cards.faces), k=len(cards)))

    state.remade, state.rejected = others(state.remade), others(state.rejected)
    for secrets in (state.hands, state.draws):
        secrets |= {rival: others(cards) for rival, cards in secrets.items() if rival != seat}
    for rival in state.face_down.keys() - {seat}:
        [state.face_down[rival]] = others([None])
    for rival in (state.choices.keys() | state.orders.keys()) - {seat}:
        state.orders.pop(rival, None)
        state.choices[rival] = chance.choice(game.ask(rival).options).number


def _written(game, seat, chance):
    """Whatever others have written and is not yet revealed, and whose answer was struck."""
    state = game.state
    for rival in state.written.keys() - {seat}:
        state.written[rival] = Written(f"Other {chance.getrandbits(32):x}", "es")
    kept = {each.text for each in state.written.values()}
    state.review = sorted(kept) if any(state.review) else state.review
    state.struck = [
        each for each in game.party.players if each != seat and chance.random() < 0.3
    ] + [each for each in state.struck if each == seat]
    chance.shuffle(state.deck.seen)


def _punchline(game, seat, chance):
    _written(game, seat, chance)
    state = game.state
    for at, heat in enumerate(state.heats):
        if at not in state.open and seat not in heat.seats:
            heat.set_up = Prompt(f"Other {chance.getrandbits(32):x}")
        if at in state.waiting:
            heat.ballot = [joke._replace(line=Line("Other")) for joke in heat.ballot]
        rivals = [place for place, joke in enumerate(heat.ballot) if seat not in joke.authors]
        authors = [heat.ballot[place].authors for place in chance.sample(rivals, len(rivals))]
        for place, others in zip(rivals, authors, strict=True):
            heat.ballot[place] = heat.ballot[place]._replace(authors=others)
        for voter in heat.votes.keys() - {seat}:
            heat.votes[voter] = heat.votes[voter]._replace(number=chance.choice(heat.ballot).number)


RESHUFFLES = {"apples": _apples, "apres": _apres, "think_alike": _written, "punchline": _punchline}
