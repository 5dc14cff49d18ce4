"""A game in which each round starts with everyone writing at once."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import Any, ClassVar, TypeVar

from flows.games.ask import Answer
from flows.games.game import Game, O, Stage, V
from flows.games.party import SMALL_TABLE
from flows.games.writing import wordforms
from flows.games.writing.content import Content, Prompt
from flows.games.writing.grouping import Group, grouped
from flows.games.writing.state import WritingState, Written
from flows.wording.language import SOURCE
from flows.wording.message import Forms, msg
from flows.wording.refusal import Refusal

S = TypeVar("S", bound=WritingState)

# At a large table, once this share have answered, the rest have so many seconds.
_MOST, _HURRY = 0.9, 10
_LINES_AT_A_LARGE_TABLE = 10


class WritingGame(Game[S, O, V]):
    """It takes the answers, has the host review them if the room is moderated, and keeps score.

    A subclass plays the rest of the round, in steps of its own, from `reveal` to `next_round`.
    """

    deals_in_newcomers = True
    has_a_first_player = False
    takes_written_answers = True
    # Whether the TV shows everyone's prompt, so that it need not be texted.
    has_one_prompt: ClassVar[bool] = False

    @abstractmethod
    def start_round(self) -> None:
        """Draw this round's prompts. `state.round` has just gone up."""

    def writers(self, among: Iterable[int]) -> list[int]:
        """Those of these seats, which are all present, that have a prompt in this round."""
        return list(among)

    @abstractmethod
    def reveal(self, written: Mapping[int, Written]) -> None:
        """Move on to a step of the game's own, with the answers that may now be shown."""

    @abstractmethod
    def own_stage(self) -> Stage:
        """The stage of a step of the game's own."""

    @abstractmethod
    def end_own_step(self) -> None:
        """End a step of the game's own. The round's last calls `next_round`."""

    def apply_own(self, seat: int, answer: Answer) -> None:
        """Make a move in a step of the game's own. The step ends once no one owes an answer."""
        raise NotImplementedError

    def strike(self, seat: int, number: int) -> None:
        """Remove one of this seat's `Words.answers_on_show`. A game that has any defines this."""
        raise NotImplementedError

    def stage(self) -> Stage:
        state = self.state
        key = f"{state.round}:{state.step}"
        if state.step == "write":
            writers = self.writers(self.party.present)
            answered = len(state.written.keys() & writers)
            is_nearly_in = len(writers) > SMALL_TABLE and answered >= _MOST * len(writers)
            return Stage(
                key,
                "ask",
                cue=Forms(msg("write your answer"), spoken=msg("say your answer")),
                is_on_the_tv=self.has_one_prompt,
                is_written=True,
                hurry=_HURRY if is_nearly_in else None,
            )
        if state.step == "review":
            return Stage(key, "review", cue=msg("The answers are being checked."))
        return Stage(key, "over") if state.step == "over" else self.own_stage()

    def may_write(self, seat: int) -> bool:
        player = self.party.players.get(seat)
        return self.state.step == "write" and bool(
            player and player.present and self.writers([seat])
        )

    def writing_view(self, seat: int) -> dict[str, Any]:
        """The fields of a `WritingView`."""
        state = self.state
        return {
            "seat": seat,
            "round": state.round,
            "rounds": state.rounds,
            "step": state.step,
            "scores": dict(state.points),
            "may_write": self.may_write(seat),
            "answer": state.written[seat].text if seat in state.written else "",
            "was_struck": seat in state.struck,
        }

    def owing(self) -> list[int]:
        if self.state.step != "write":
            return super().owing() if self.stage().kind == "ask" else []
        done = self.state.written.keys() | self.party.answered
        return [seat for seat in self.writers(self.party.present) if seat not in done]

    def apply(self, seat: int, answer: Answer) -> None:
        if self.state.step == "write":
            self.state.written[seat] = Written(answer.text, answer.language)
        else:
            self.apply_own(seat, answer)
        self.move_on()

    def advance(self) -> None:
        if self.short_handed():
            return
        if self.state.step == "write":
            self._close_writing()
        elif self.state.step == "review":
            for number in self.unapproved():
                self._refuse(number)
        elif self.state.step != "over":
            self.end_own_step()
        self.move_on()

    def move_on(self) -> None:
        """End any step that has nothing left to wait for."""
        state = self.state
        if self.short_handed() or self.party.answered:
            return
        if state.step == "write" and not self.owing():
            self._close_writing()
        if state.step == "review" and not (any(state.review) and self.party.is_moderated):
            written, state.written, state.review = state.written, {}, []
            self.reveal(written)
        if state.step != "write" and self.stage().kind == "ask" and not self.owing():
            self.end_own_step()

    def reseat(self) -> None:
        players = self.party.players
        if any(player.removed for player in players.values()):
            self.state.keep_answers_of(set(self.party.not_removed))
        self.deal_in()
        self.move_on()

    def deal_in(self) -> None:
        """Give a score to each who is present and has none."""
        for seat in self.party.present:
            self.state.points.setdefault(seat, 0)

    def next_round(self) -> None:
        """Open the next round for writing, or after the last, finish."""
        state = self.state
        if state.round == state.rounds:
            self.finish()
            return
        state.round, state.step = state.round + 1, "write"
        self.deal_in()
        self.start_round()

    def lower_target(self, target: int) -> None:
        """For a game whose `target_option` is its number of rounds."""
        state = self.state
        if not state.round <= target <= state.rounds:
            between = msg("Give a whole number from {least} to {most}.")
            raise Refusal(between.given(least=state.round, most=state.rounds))
        state.rounds = target

    def _close_writing(self) -> None:
        state, players = self.state, self.party.players
        texts = {each.text for seat, each in state.written.items() if not players[seat].bot}
        # In alphabetical order, which says nothing of who wrote what.
        state.step, state.review, state.struck = "review", sorted(texts), []

    def veto(self, seat: int, number: int) -> None:
        """The host's `strike`, after which a step may have nothing left to wait for."""
        self.strike(seat, number)
        self.move_on()

    def unapproved(self) -> dict[int, str]:
        """By number. These are for the host's page alone."""
        return {number: text for number, text in enumerate(self.state.review, 1) if text}

    def settle_review(self, numbers: Sequence[int], *, is_approved: bool) -> None:
        for number in numbers:
            if is_approved:
                self.state.review[number - 1] = ""
            else:
                self._refuse(number)
        self.move_on()

    def _refuse(self, number: int) -> None:
        state = self.state
        text, state.review[number - 1] = state.review[number - 1], ""
        state.struck += [seat for seat, each in state.written.items() if each.text == text]
        state.written = {seat: each for seat, each in state.written.items() if each.text != text}

    def short_handed(self) -> bool:
        return len(self.party.present) < self.head_counts[0]

    def finish(self) -> None:
        self.state.step, self.state.written, self.state.review = "over", {}, []

    def reshuffle(self, seat: int, chance: Random) -> None:
        """What others have written and is not yet revealed, and whose answer was struck."""
        state = self.state
        for rival in state.written.keys() - {seat}:
            state.written[rival] = Written(f"Other {chance.getrandbits(32):x}", "es")
        if any(state.review):
            state.review = sorted({each.text for each in state.written.values()})
        others = [each for each in self.party.players if each != seat and chance.random() < 0.3]
        state.struck = others + [each for each in state.struck if each == seat]
        chance.shuffle(state.deck.seen)

    def prepare_to_group(self) -> None:
        """Read the dictionaries, which takes a moment that is better spent at the deal."""
        for language in (SOURCE, *self.party.languages):
            wordforms.dictionary(language)

    def grouped(self, written: Mapping[int, Written], content: Content, to: Prompt) -> list[Group]:
        """Group the answers that are the same but for their form. The largest group is first.

        A group's `label` is its commonest wording; or if it `is_listed`, that answer's English.
        """
        names = (player.name for player in self.party.players.values())
        return grouped(written, content.answers(to), names)

    def score_lines(self, gains: Sequence[Mapping[int, int]]) -> list[dict[str, Any]]:
        """For the recap's chart, from each round's points. A large table has only its leaders."""
        party, points = self.party, self.state.points
        seats = [s for s in party.not_removed if s in points and not party.players[s].gone]
        if len(seats) > SMALL_TABLE:
            seats = sorted(seats, key=lambda seat: -points[seat])[:_LINES_AT_A_LARGE_TABLE]
        found = []
        for seat in seats:
            scores = list(accumulate(each.get(seat, 0) for each in gains))
            # The last holds any corrections too.
            scores[-1:] = [points[seat]] * bool(scores)
            found.append({"name": party.name(seat), "scores": scores})
        return found
