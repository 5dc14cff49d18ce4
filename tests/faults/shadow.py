"""A second copy of a room's game, which no fault can touch, to check the server's against."""

from collections import defaultdict
from copy import deepcopy
from dataclasses import replace

from flows.decks import packs
from flows.games.ask import Answer
from flows.games.party import Pack
from tests.support.rendering import prompt_text
from tests.support.rig import menu


class Shadow:
    """Starts from the deal, and is told each move once, when the server has acknowledged it."""

    def __init__(self, session):
        cards = packs.builtin()[1]
        party = replace(session.party, pack=lambda pack: cards if pack else Pack())
        self.game = type(session.game)(deepcopy(session.game.state), party)
        # Every prompt that each seat has had a right to see.
        self.prompts = defaultdict(set)
        self._go_on()

    @property
    def is_over(self):
        return self.game.stage().kind == "over"

    def prompt(self, seat):
        """Its options or else its question, which end the text whatever lesson may lead it."""
        text = prompt_text(self.game.ask(seat))
        return "".join(f"\n{number} {label}" for number, label in menu(text).items()) or text

    def play(self, seat, answer):
        self.game.answer(seat, answer)
        self._go_on()

    def matches(self, session):
        """A judge is asked while the cards are still turning over, which the shadow skips."""
        game = session.game
        while game.stage().kind == "show":
            game.advance()
        return game.state.model_dump() == self.game.state.model_dump()

    def _go_on(self):
        game = self.game
        while game.stage().kind != "over":
            needless = [seat for seat in game.owing() if game.ask(seat).has_one_outcome]
            if game.stage().kind != "ask":
                game.advance()
            elif needless:
                game.answer(needless[0], Answer(game.ask(needless[0]).options[0].number))
            else:
                break
        for seat in self.game.party.players:
            if self.game.ask(seat):
                self.prompts[seat].add(self.prompt(seat))
