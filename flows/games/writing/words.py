"""What is said of writing, in any game of written answers."""

from dataclasses import dataclass
from typing import TypeVar

from flows.games.ask import Answer, Ask, View, Writing
from flows.games.words import Words
from flows.wording.message import Phrase, msg, sentences


@dataclass(slots=True)
class WritingView(View):
    """`WritingGame.writing_view` gives these fields."""

    round: int
    rounds: int
    step: str
    scores: dict[int, int]
    may_write: bool
    # This seat's own answer, until it is revealed.
    answer: str
    was_struck: bool


V = TypeVar("V", bound=WritingView)


class WritingWords(Words[V]):
    """`ask_to_write` makes the Ask of a seat that `may_write`."""

    STRUCK = msg("The host struck your answer.")

    def ask_to_write(self, headline: Phrase, writing: Writing) -> Ask:
        view = self.view
        return Ask(
            f"{view.round}:write:{view.seat}",
            headline,
            owed=not view.answer,
            chosen=Answer(text=view.answer) if view.answer else None,
            writing=writing,
            # In a slow room the next text may be a day away.
            confirmed_later=not self.party.is_slow,
        )

    def standings(self) -> Phrase:
        view = self.view
        progress = msg("Round {round} of {rounds}.", round=view.round, rounds=view.rounds)
        return sentences(self.score_list(view.scores), view.step != "over" and progress)
