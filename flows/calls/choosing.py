"""An Ask on a keypad: how it is read out, and how keys build an Answer."""

from flows.calls import dictation
from flows.calls.phrases import offer
from flows.calls.state import Call
from flows.games.ask import Answer, Ask, Extra
from flows.wording.message import (
    Phrase,
    Wording,
    msg,
)
from flows.wording.refusal import Refusal

# Stands among a game's words for "an order of my own".
_ORDER = "~order"


class Choosing:
    """One caller's way through one Ask. `words` are all the extras that the game ever offers."""

    def __init__(self, call: Call, ask: Ask, words: frozenset[str]) -> None:
        self.call, self.ask = call, ask
        known = words | {extra.word for extra in ask.extras}
        known |= {_ORDER} if ask.orderable else set()
        # A word keeps its key all game, whether or not the others are on offer.
        top = _spare_key({option.number for option in ask.options}, len(known))
        self._key = {word: top - n for n, word in enumerate(sorted(known, reverse=True))}
        self._extras = {self._key[extra.word]: extra for extra in ask.extras}
        self._rest_key = _spare_key(set(range(1, len(ask.orderable) + 1)), 1)

    @property
    def under_way(self) -> bool:
        return bool(self.call.extra) or self.call.order is not None

    def numbers(self) -> list[int]:
        if self.call.order is not None:
            return [*range(1, len(self.ask.orderable) + 1), self._rest_key]
        own_order = [self._key[_ORDER]] if self.ask.orderable else []
        return [*(option.number for option in self.ask.options), *self._extras, *own_order]

    def question(self) -> list[Phrase]:
        if self.call.order is not None:
            return self._next_in_order(self.call.order)
        if self.call.extra:
            back = offer(msg("To go back"), self._key[self.call.extra])
            return [msg("Which one?"), *self._options(), back]
        return [self.ask.headline, *self.menu()]

    def menu(self) -> list[Phrase]:
        offers = [*self._options(), *map(self._offer_extra, self.ask.extras)]
        if self.ask.orderable:
            offers.append(offer(msg("To give an order of your own"), self._key[_ORDER]))
        if self.ask.blank:
            offers.append(dictation.OFFER)
        return offers

    def afterthoughts(self) -> list[Phrase]:
        """The extras that may still be added to the answer that stands."""
        chosen = self.ask.chosen
        extras = [each for each in self.ask.extras if each.with_option]
        return [self._offer_extra(each) for each in extras if chosen and not chosen.word]

    def press(self, number: int) -> Answer | None:
        """The answer that this number completes; None if it is a step towards one; or refuse."""
        call, ask = self.call, self.ask
        if call.order is not None:
            return self._place(call.order, number)
        if ask.option(number):
            return Answer(number, call.extra)
        if extra := self._extras.get(number):
            if not extra.with_option:
                return Answer(word=extra.word)
            if ask.chosen and ask.chosen.number is not None:
                return Answer(ask.chosen.number, extra.word)
            call.extra = "" if call.extra == extra.word else extra.word
        elif ask.orderable and number == self._key[_ORDER]:
            call.order = []
        else:
            raise _not_a_choice(number)
        return None

    def _options(self) -> list[Phrase]:
        return [offer(option.label, option.number) for option in self.ask.options]

    def _offer_extra(self, extra: Extra) -> Phrase:
        return offer(extra.label, self._key[extra.word])

    def _unplaced(self, order: list[int]) -> dict[int, Wording]:
        return {n: name for n, name in enumerate(self.ask.orderable, 1) if n not in order}

    def _kinds_left(self, order: list[int]) -> list[int]:
        """Positions not yet placed. Of two alike either will do, so only the first counts."""
        left = self._unplaced(order)
        names = list(left.values())
        return [at for place, at in enumerate(left) if names.index(left[at]) == place]

    def _next_in_order(self, order: list[int]) -> list[Phrase]:
        offers = [offer(self.ask.orderable[at - 1], at) for at in self._kinds_left(order)]
        if not order:
            return [msg("Which comes first?"), *offers]
        rest = offer(msg("To leave the rest as they are"), self._rest_key)
        last = self.ask.orderable[order[-1] - 1]
        return [msg("What comes after {card}?", card=last), *offers, rest]

    def _place(self, order: list[int], number: int) -> Answer | None:
        is_done = bool(order) and number == self._rest_key
        if number in self._unplaced(order):
            order.append(number)
        elif number in order:
            raise Refusal(msg("You've placed that one already."))
        elif not is_done:
            raise _not_a_choice(number)
        if is_done or len(self._kinds_left(order)) < 2:
            return Answer(order=(*order, *self._unplaced(order)))
        return None


def _not_a_choice(number: int) -> Refusal:
    return Refusal(msg("Sorry, {number} isn't one of the choices.", number=number))


def _spare_key(taken: set[int], count: int) -> int:
    """The highest of `count` keys that no option uses: from 9 down, or else from 99."""
    return 9 if count < 9 and taken.isdisjoint(range(10 - count, 10)) else 99
