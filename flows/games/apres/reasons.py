"""Why a seat scored what it did for the cards that depend on the other rows."""

from collections.abc import Mapping

from flows.games.apres.cards import BIG_AIR, SHOTSKI
from flows.games.apres.state import Day
from partyline import Party, Phrase, Wording, all_of, msg


def of_day(day: Day, seat: int, party: Party) -> dict[str, Phrase]:
    """A few words, by the item of a `Tally`. An item that came to 0 may have a reason too."""
    big_airs = {each: row.count(BIG_AIR) for each, row in day.rows.items()}
    found = {"partners": _partners(day, seat, party), "big_air": most_or_fewest(big_airs, seat)}
    return {item: reason for item, reason in found.items() if reason}


def most_or_fewest(counts: Mapping[int, int], seat: int) -> Phrase | None:
    own, every = counts[seat], list(counts.values())
    is_tied = every.count(own) > 1
    if own == max(every) and own > 0:
        return msg("tied for most") if is_tied else msg("had the most")
    if own == min(every) and not is_tied:
        return msg("had the fewest")
    return None


def _partners(day: Day, seat: int, party: Party) -> Phrase | None:
    held = day.rows[seat].count(SHOTSKI)
    partners = [sum(pair) - seat for pair in day.pairs if seat in pair]
    if not partners:
        return msg("no partner") if held else None
    names: list[Wording] = [party.name(each) for each in dict.fromkeys(partners)]
    paired = msg("with {names}", names=all_of(names))
    alone = held - len(partners)
    return msg("{paired}, {number} alone", paired=paired, number=alone) if alone else paired
