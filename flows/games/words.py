"""What one seat, or a spectator, is told about a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar, final

from flows.games.ask import SPECTATOR, Answer, Ask, View
from flows.games.party import SMALL_TABLE, Party
from flows.games.rulebook import Rule
from flows.wording.message import NOTHING, Phrase, Wording, as_written, msg, sentences, series

V = TypeVar("V", bound=View)

_LEADERS = 5


class Words(ABC, Generic[V]):
    """Each game subclasses this. It has one view and no state, so it knows only what that holds."""

    @final
    def __init__(self, view: V, party: Party) -> None:
        self.view = view
        self.party = party

    @abstractmethod
    def ask(self) -> Ask | None:
        """What this seat may decide now."""

    def receipt(self, answer: Answer) -> Phrase:
        """Confirm an answer to this view's Ask: "You played Llamas."."""
        if answer.text:
            return msg("Your answer is in: {answer}.", answer=as_written(answer.text))
        option = (ask := self.ask()) and ask.option(answer.number)
        return msg('You chose "{choice}".', choice=option.called) if option else msg("Got it.")

    @abstractmethod
    def standings(self) -> Phrase:
        """The reply to SCORE. `score_list` makes a simple one."""

    @final
    def score_list(self, scores: Mapping[int, int]) -> Phrase:
        """Everyone's who has stayed; or at a large table the leaders', and this seat's place."""
        party, own = self.party, self.view.seat
        scores = {seat: score for seat, score in scores.items() if not party.players[seat].gone}
        ranked = sorted(scores, key=lambda seat: -scores[seat])
        is_large = len(ranked) > SMALL_TABLE
        named = ranked[:_LEADERS] if is_large else ranked
        each = (msg("{name} {score}", name=party.name(seat), score=scores[seat]) for seat in named)
        listed = msg("Scores: {scores}.", scores=series(each))
        return sentences(listed, own_place(scores, own)) if is_large and own in scores else listed

    def news(self) -> Phrase | None:
        """What has just happened, such as a round's result, during the stage that shows it.

        The plain TV and phone show it, callers hear it, and with no TV it is texted. A game that
        wants each of those put differently has `narration`, `note` and `last_word`.
        """
        return None

    @final
    def situation(self) -> Phrase:
        """What is going on, in a sentence or two."""
        return self.for_the_crowd() if self.view.seat == SPECTATOR else self.for_a_player()

    def for_a_player(self) -> Phrase:
        """The `situation` of a seat that has no Ask."""
        return self.news() or msg("Waiting for the others.")

    def for_a_newcomer(self) -> Phrase | None:
        """What someone who sits down during the game is told, where the usual would mislead."""
        return None

    def holding(self) -> Phrase | None:
        """The cards that a seat with no Ask holds, which HAND adds."""
        return None

    def on_table(self) -> Phrase | None:
        """What is face up, besides what this seat's Ask or its `situation` says.

        The spectator's is on the plain TV, with its first line as the heading.
        """
        return None

    def narration(self) -> list[Phrase]:
        """What a caller hears as this stage opens: all that is new but their own move."""
        return [news] if (news := self.news()) else []

    def note(self) -> Phrase | None:
        """What a reader is told as this stage opens. Without receipts, only what no TV shows."""
        return self.news() if self.party.receipts else None

    def missed(self) -> Phrase:
        """What happens if this seat's owed Ask goes unanswered."""
        return NOTHING

    def verdict(self) -> Phrase | None:
        """How the game ended, where that is not a matter of who won."""
        return None

    def last_word(self) -> Phrase:
        """What happened as the game ended. It is sent after the result."""
        return NOTHING

    def in_sight(self) -> list[Rule]:
        """The meanings of the cards that this seat can see, where `Game.topics` lacks them."""
        return []

    def for_a_phone(self) -> dict[str, Any]:
        """What this game's `phone.js` draws besides the Ask and the table, as JSON and messages."""
        return {}

    def preview(self, answer: Answer) -> dict[str, Any]:
        """What an order that passed `Ask.check` would score, as JSON."""
        return {}

    def answers_on_show(self) -> Mapping[int, Wording]:
        """The written answers that a host in this seat could strike, by their numbers."""
        return {}

    # The rest are asked only of the spectator's words.

    def for_the_crowd(self) -> Phrase:
        """The `situation` of someone who has no seat."""
        return self.standings()

    def judge(self) -> int | None:
        """The seat that has yet to decide this round, and so may be lobbied."""
        return None

    def poll(self) -> Ask | None:
        """What a crowd may vote on now. Its options are numbered from 1."""
        return None

    def right_guess(self) -> int | None:
        """The number in this round's poll that earns a crowd point, once that is public."""
        return None

    def favourite(self) -> Wording | None:
        """What the crowd chose, while this round's result is on show."""
        return None


def own_place(scores: Mapping[int, int], seat: int) -> Phrase:
    own = scores[seat]
    place = 1 + sum(score > own for score in scores.values())
    return msg(
        "You have {score}, in place {place} of {count}.", score=own, place=place, count=len(scores)
    )
