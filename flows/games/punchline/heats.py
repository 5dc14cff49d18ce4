"""Splitting the players into heats, making each heat's ballot, and counting its votes."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from flows.games.punchline.state import CONTENT, DECK, LISTED, Heat, Joke, Line, fill
from partyline import Party, Prompt, Written, fold

LARGEST = 5
_STOCK, _TRIES = 4, 10
# A bot's vote counts only while fewer people than this vote on its ballot.
_ENOUGH_PEOPLE = 3
# The crowd's favourite gets a vote for each so many members who voted, from 1 up to so many.
_MEMBERS_A_VOTE, _MOST_CHEERS = 5, 5


def count_for(heads: int) -> int:
    return math.ceil(heads / LARGEST)


def split(seats: Sequence[int], last: Sequence[Heat], chance: Random) -> list[list[int]]:
    """The fewest heats, as even as can be, and not the same as the last round's."""
    count, before = count_for(len(seats)), {frozenset(heat.seats) for heat in last}
    smallest = min(map(len, before), default=0)
    were_crowded = {seat for heat in before if len(heat) > smallest for seat in heat}
    # The smaller heats come first, and are filled from the front.
    sizes = [(len(seats) + place) // count for place in range(count)]
    for _ in range(_TRIES):
        order = chance.sample(seats, len(seats))
        order.sort(key=lambda seat: seat not in were_crowded)
        heats = [[order.pop(0) for _ in range(size)] for size in sizes]
        if count == 1 or before.isdisjoint(map(frozenset, heats)):
            break
    return chance.sample(heats, count)


def stock_for(set_up: Prompt, party: Party, pack: str, chance: Random) -> list[Line]:
    """Its own list; or else red cards; or with none of those, other set-ups' answers."""
    if own := [Line(text, LISTED) for text in CONTENT.answers(set_up)]:
        return chance.sample(own, len(own))
    if len(red := party.pack(pack).red) >= _STOCK:
        return [Line(card.name, card.origin or DECK) for card in chance.sample(red, _STOCK)]
    entries = [entry for entry in CONTENT.entries.values() if entry.is_for_kids]
    return [Line(next(iter(each.answers)), DECK) for each in chance.sample(entries, _STOCK)]


def make_ballot(heat: Heat, written: Mapping[int, Written], chance: Random) -> None:
    """Answers that read the same appear once. One that is a stock answer is translated as one."""
    stock = {fold(line.text): line for line in heat.stock}
    for english, listed in CONTENT.answers(heat.set_up).items():
        stock |= {fold(each[0]): Line(english, LISTED) for each in listed.spellings.values()}
    authors: defaultdict[Line | str, list[int]] = defaultdict(list)
    for seat in sorted(written.keys() & heat.seats):
        folded = fold(written[seat].text)
        authors[stock.get(folded, folded)].append(seat)
    heat.stock = [line for line in heat.stock if line not in authors]
    heat.ballot = [
        Joke(0, key if isinstance(key, Line) else Line(written[seats[0]].text), tuple(seats))
        for key, seats in authors.items()
    ]
    if heat.ballot:
        fill(heat)
    shuffled = chance.sample(heat.ballot, len(heat.ballot))
    heat.ballot = [joke._replace(number=number) for number, joke in enumerate(shuffled, 1)]
    heat.numbered = len(heat.ballot)


def counted(heat: Heat, party: Party, crowd: Mapping[int, int]) -> tuple[Joke, ...]:
    """The ballot with its votes, best first. `crowd` is the crowd's tally by number."""
    people = [vote for seat, vote in heat.votes.items() if not party.players[seat].bot]
    cast = people if len(people) >= _ENOUGH_PEOPLE else heat.votes.values()
    votes = Counter(vote.number for vote in cast)
    tally = {joke.number: crowd.get(joke.number, 0) for joke in heat.ballot}
    most = max(tally.values(), default=0)
    bonus = min(max(sum(tally.values()) // _MEMBERS_A_VOTE, 1), _MOST_CHEERS)
    jokes = []
    for joke in heat.ballot:
        cheers = bonus if most and tally[joke.number] == most else 0
        jokes.append(joke._replace(votes=votes[joke.number] + cheers, cheers=cheers))
    return tuple(sorted(jokes, key=lambda joke: (-joke.votes, joke.number)))
