"""What is said of writing, in any game of written answers."""

from dataclasses import dataclass
from typing import TypeVar

from flows.games.ask import Answer, Ask, View, Writing
from flows.games.words import Words, score_list
from flows.wording.message import CardText, Phrase, msg, sentences

STRUCK = msg("The host struck your answer.")


@dataclass(slots=True)
class WritingView(View):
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

    def receipt(self, answer: Answer) -> Phrase:
        return msg("Your answer is in: {answer}.", answer=as_written(answer.text))

    def standings(self) -> Phrase:
        view, players = self.view, self.party.players
        scores = {seat: score for seat, score in view.scores.items() if not players[seat].gone}
        progress = msg("Round {round} of {rounds}.", round=view.round, rounds=view.rounds)
        return sentences(
            score_list(self.party, scores, view.seat), view.step != "over" and progress
        )


def as_written(text: str) -> CardText:
    return CardText(text, is_an_answer=True)
