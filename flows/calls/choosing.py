"""An Ask on a keypad: how it is read out, and how keys build an Answer."""

from flows.calls.state import Call
from flows.channels.voice import offer, speakable
from flows.games.ask import Answer, Ask, Extra, Option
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

    def question(self) -> list[str]:
        if self.call.order is not None:
            return self._next_in_order(self.call.order)
        if self.call.extra:
            back = offer("to go back", self._key[self.call.extra])
            return ["Which one?", *self._options(), back]
        return [self.ask.spoken, *self.menu()]

    def menu(self) -> list[str]:
        lines = [*self._options(), *map(self._offer_extra, self.ask.extras)]
        if self.ask.orderable:
            lines.append(offer("to give an order of your own", self._key[_ORDER]))
        return lines

    def afterthoughts(self) -> list[str]:
        """The extras that may still be added to the answer that stands."""
        chosen = self.ask.chosen
        extras = [each for each in self.ask.extras if each.with_option]
        return [self._offer_extra(each) for each in extras if chosen and not chosen.word]

    def standing(self) -> list[str]:
        option = self.ask.option(self.ask.chosen.number) if self.ask.chosen else None
        return [f"You chose {_said(option)}." if option else "You have chosen."]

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
            raise Refusal(f"Sorry, {number} isn't one of the choices.")
        return None

    def _options(self) -> list[str]:
        return [offer(_said(option), option.number) for option in self.ask.options]

    def _offer_extra(self, extra: Extra) -> str:
        first = "choose one and " if extra.with_option and not self.ask.chosen else ""
        return offer(f"to {first}{extra.purpose}", self._key[extra.word])

    def _unplaced(self, order: list[int]) -> dict[int, str]:
        return {n: name for n, name in enumerate(self.ask.orderable, 1) if n not in order}

    def _next_in_order(self, order: list[int]) -> list[str]:
        # Of two alike, either will do, so only the first is offered.
        firsts: dict[str, int] = {}
        for position, name in self._unplaced(order).items():
            firsts.setdefault(name, position)
        lines = [offer(name, position) for name, position in firsts.items()]
        if not order:
            return ["Which comes first?", *lines]
        rest = offer("to leave the rest as they are", self._rest_key)
        return [f"What comes after {self.ask.orderable[order[-1] - 1]}?", *lines, rest]

    def _place(self, order: list[int], number: int) -> Answer | None:
        is_done = bool(order) and number == self._rest_key
        if number in self._unplaced(order):
            order.append(number)
        elif number in order:
            raise Refusal("You've placed that one already.")
        elif not is_done:
            raise Refusal(f"Sorry, {number} isn't one of the choices.")
        rest = self._unplaced(order)
        return Answer(order=(*order, *rest)) if is_done or len(set(rest.values())) < 2 else None


def _said(option: Option) -> str:
    return speakable(option.spoken or option.label, [option.name] if option.name else [])


def _spare_key(taken: set[int], count: int) -> int:
    """The highest of `count` keys that no option uses: from 9 down, or else from 99."""
    return 9 if count < 9 and taken.isdisjoint(range(10 - count, 10)) else 99
