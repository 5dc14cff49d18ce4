"""Moving cards between the decks and the seats, however small the decks turn out to be."""

from collections.abc import Set

from flows.games.apples.match import Match
from flows.games.apples.rules import resolve
from flows.games.apples.state import BLANK, ApplesState, Seat
from partyline import Colour

# More than this in a first hand would leave its player little else to choose.
GUEST_CARDS_IN_A_HAND = 3


def in_play(match: Match, colour: Colour) -> dict[str, list[int]]:
    """The cards of one colour that are in neither the deck nor the discards, by place."""
    seats, now = match.state.seats, match.round
    if colour == match.rules.prompt_colour:
        won = {f"won:{seat}": holder.won for seat, holder in seats.items()}
        # A won prompt stays on show for the rest of its round, but belongs to its winner.
        return {**won, "prompt": [] if now.outcome == "won" else now.prompts}
    hands = {f"hand:{seat}": list(holder.held.values()) for seat, holder in seats.items()}
    ballot = [entry.card for entry in now.ballot if not match.is_written(entry.card)]
    return {**hands, "ballot": ballot}


def total(match: Match, colour: Colour) -> int:
    return len(match.pack(colour)) + len(match.guest_pack(colour))


def spare(match: Match, colour: Colour) -> int:
    """How many cards could still be drawn, counting the discards."""
    return total(match, colour) - sum(map(len, in_play(match, colour).values()))


def draw(match: Match, colour: Colour, aside: Set[int] = frozenset()) -> int | None:
    """The next card, or None if all are in play. `aside` is drawn cards that have no place yet."""
    pile, size = match.state.piles[colour], len(match.pack(colour))
    card = pile.draw(size)
    if card is None and spare(match, colour) > len(aside):
        taken = {card for cards in in_play(match, colour).values() for card in cards}
        pile.remake(len(match.guest_pack(colour)), taken | aside)
        card = pile.draw(size)
    return card


def draw_prompt(match: Match) -> int:
    card = draw(match, match.rules.prompt_colour)
    if card is not None:
        return card
    # Newcomers can stretch a game past its deck. A won card is used again, and its point is kept.
    seats = match.state.seats
    lender = seats[max(sorted(seats), key=lambda seat: len(seats[seat].won))]
    lender.credit += 1
    return lender.won.pop(0)


def refill(match: Match, seats: list[int]) -> None:
    """Bring each of these hands to its size, the emptiest first in case the cards run out."""
    holders = {seat: match.state.seats[seat] for seat in seats}
    wanted: list[tuple[int, int]] = []
    for seat, holder in holders.items():
        size, held = _hand_size(match, holder), list(holder.held)
        if len(held) > size:
            for number in match.chance(f"excess:{seat}").sample(held, len(held) - size):
                holder.hand[number - 1] = None
        wanted += [(count, seat) for count in range(len(held), size)]
    for _, seat in sorted(wanted):
        card = draw(match, match.rules.hand_colour)
        if card is None:
            card = _borrow(match, holders[seat])
        if card is not None:
            _take(holders[seat], card)


def swap(match: Match, holder: Seat) -> None:
    """Trade a whole hand. All the new cards are drawn first, so that no old one comes back."""
    drawn: list[int] = []
    for _ in holder.held:
        if (card := draw(match, match.rules.hand_colour, set(drawn))) is not None:
            drawn.append(card)
    holder.hand = [*drawn]
    holder.swapped = match.round.number


def give_up(match: Match, holder: Seat, number: int) -> int:
    """The card that goes to the ballot for this play. A write-in leaves the hand whole."""
    if number != BLANK:
        card, holder.hand[number - 1] = holder.held[number], None
        return card
    written = match.state.written
    written.append(holder.writing)
    holder.writing, holder.has_written = "", True
    return len(match.pack(match.rules.hand_colour)) + len(written) - 1


def carry_on(state: ApplesState, previous: ApplesState) -> dict[Colour, list[int]] | None:
    """Continue the last game's decks, so that unseen cards come first.

    Returns the guests' cards that never reached the table, or None if the guests' pack is new.
    """
    if previous.pack != state.pack:
        return None
    state.piles = previous.piles
    same_guests = previous.guest_pack == state.guest_pack
    unseen = {colour: pile.top for colour, pile in state.piles.items()}
    held = [card for holder in previous.seats.values() for card in holder.held.values()]
    unseen[resolve(previous.switches).hand_colour] += sorted(card for card in held if card < 0)
    for pile in state.piles.values():
        pile.top = []
        pile.bottom = [card for card in pile.bottom if card >= 0 or same_guests]
    return unseen if same_guests else None


def stack_guest_cards(match: Match, unseen: dict[Colour, list[int]] | None) -> None:
    """Put the guests' cards on top of each deck."""
    for colour, pile in match.state.piles.items():
        every = [~position for position in range(len(match.guest_pack(colour)))]
        pile.top = every if unseen is None else unseen[colour]
        match.chance(f"guests:{colour}").shuffle(pile.top)


def deal_first_hands(match: Match, first: int) -> None:
    """Share the guests' cards among the people. Any left over are the game's first draws."""
    pile, present = match.state.piles[match.rules.hand_colour], match.party.present
    match.state.seats = {seat: Seat() for seat in present}
    people = [seat for seat in present if not match.is_bot(seat)]
    match.chance("guests").shuffle(people)
    people.sort(key=lambda seat: seat == first)
    waiting, pile.top = pile.top, []
    for seat in people * GUEST_CARDS_IN_A_HAND:
        if waiting:
            _take(match.state.seats[seat], waiting.pop())
    # A deck too short to fill the hands by itself must not be remade while these are set aside.
    needed = len(present) * match.rules.hand_size
    if len(match.pack(match.rules.hand_colour)) - pile.position - len(pile.skip) < needed:
        pile.top, waiting = waiting, []
    refill(match, present)
    pile.top += waiting
    for seat, holder in match.state.seats.items():
        match.chance(f"hand:{seat}").shuffle(holder.hand)


def places(match: Match) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for colour, pile in match.state.piles.items():
        size = len(match.pack(colour))
        where = {**in_play(match, colour), "deck": list(pile.remaining(size))}
        placed = {card for cards in where.values() for card in cards}
        every = range(-len(match.guest_pack(colour)), size)
        where["discards"] = [card for card in every if card not in placed]
        # A guest's card is a negative number, and so counts from the end.
        names = [card.name for card in match.pack(colour) + match.guest_pack(colour)[::-1]]
        for place, cards in where.items():
            found.setdefault(place, []).extend([names[card] for card in cards])
    return found


def _hand_size(match: Match, holder: Seat) -> int:
    size = match.rules.hand_size
    return min(size, max(1, size - holder.score)) if match.rules.shrinking else size


def _take(holder: Seat, card: int) -> None:
    if None in holder.hand:
        holder.hand[holder.hand.index(None)] = card
    else:
        holder.hand.append(card)


def _borrow(match: Match, needy: Seat) -> int | None:
    """With no card left to draw, take one from an absent hand, or else from a fuller one."""
    seats = sorted(match.state.seats.items())
    absent = [holder for seat, holder in seats if holder.held and not match.present(seat)]
    fuller = [holder for _, holder in seats if len(holder.held) > len(needy.held) + 1]
    if not absent and not fuller:
        return None
    lender = max(absent or fuller, key=lambda holder: len(holder.held))
    number, card = lender.held.popitem()
    lender.hand[number - 1] = None
    return card
