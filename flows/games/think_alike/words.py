"""What one seat, or a spectator, is told about a game of Think Alike."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flows.games.think_alike.state import CONTENT, LONGEST_ANSWER, Result, gains
from partyline import (
    NOTHING,
    Ask,
    Forms,
    Group,
    Passage,
    Phrase,
    Prompt,
    Remedy,
    Wording,
    Writing,
    WritingView,
    WritingWords,
    all_of,
    as_written,
    msg,
    plural,
    sentences,
    series,
    stacked,
)

# A text lists at most so many groups, and names those of a group up to this size.
_MOST_GROUPS, _MOST_NAMES = 8, 4
_GROUPS_HEARD = 3
_GOAL = msg("Give the answer that most others will give.")
_NO_ANSWERS = msg("No answers came in.")


@dataclass(slots=True)
class ThinkAlikeView(WritingView):
    question: Prompt
    last: Result | None
    # In a game for two: who they are, and how many rounds they have matched in.
    pair: tuple[int, ...]
    matches: int
    # The number of the group that the last merge made, if that can be undone.
    merged: int


class ThinkAlikeWords(WritingWords[ThinkAlikeView]):
    def ask(self) -> Ask | None:
        view = self.view
        if not view.may_write:
            return None
        likely = list(CONTENT.answers(view.question).values())
        stock = likely[(view.seat + view.round) % len(likely)].label if likely else None
        return self.ask_to_write(self._headline(), Writing(LONGEST_ANSWER, stock))

    def _headline(self) -> Forms:
        view, question = self.view, self.question
        numbered = msg("Q{round} of {rounds}: {question}.", question=question)
        numbered = numbered.given(round=view.round, rounds=view.rounds)
        goal = self._goal()
        asked = sentences(numbered, goal, msg("Text your answer."))
        spoken = sentences(msg("{question}.", question=question), goal)
        if self.party.shares_a_tv or self.party.is_daily or view.last is None:
            return Forms(asked, spoken, question, (sentences(numbered, goal), numbered))
        first, *shorter = (stacked(result, asked) for result in self._results())
        return Forms(first, spoken, question, (*shorter, numbered), fits=2)

    def _goal(self) -> Phrase:
        view, about = self.view, self.view.question.about
        if about == view.seat:
            return msg("It's about you, so tell the truth.")
        if about is not None:
            return msg("Match {name}'s own answer.", name=self.party.name(about))
        if view.round > 1:
            return NOTHING
        return msg("Try to give the same answer as each other.") if view.pair else _GOAL

    @property
    def question(self) -> Phrase:
        return CONTENT.words(self.view.question, self.party)

    def label(self, group: Group, question: Prompt | None = None) -> Phrase:
        question = question or (self.view.last or self.view).question
        return CONTENT.label(question, group.label) if group.is_listed else as_written(group.label)

    @cached_property
    def gains(self) -> dict[int, int]:
        """In the last revealed round."""
        last = self.view.last
        groups = [group.seats for group in last.groups] if last else []
        return gains(groups, last.question.about if last else None, is_for_two=bool(self.view.pair))

    def _results(self) -> list[Phrase]:
        """The last round's, at several lengths, fullest first."""
        last = self.view.last
        if last is None or not last.groups:
            return [sentences(self.view.was_struck and self.STRUCK, _NO_ANSWERS)]
        theirs = last.group_of(last.question.about)
        groups = sorted(last.groups[:_MOST_GROUPS], key=lambda group: group is not theirs)
        named = Passage(tuple(self._listed(group, _MOST_NAMES) for group in groups), "; ")
        counted = [self._listed(group, 0) for group in groups]
        lists = [named, *(Passage(tuple(counted[:most]), "; ") for most in (5, 3, 1))]
        own = self._own_result(last)
        return [*(sentences(msg("{answers}.", answers=each), own) for each in lists), own]

    def _listed(self, group: Group, most_names: int) -> Phrase:
        label, count = self.label(group), len(group.seats)
        if count > most_names:
            return msg("{answer} x{count}", answer=label, count=count)
        return msg("{answer}: {names}", answer=label, names=series(self.party.names(group.seats)))

    def _own_result(self, last: Result) -> Phrase:
        view = self.view
        if view.was_struck:
            return self.STRUCK
        if view.seat not in view.scores:
            return NOTHING
        if view.pair:
            verdict = msg("A match!") if self.gains else msg("No match.")
            return sentences(verdict, self._tally(last))
        score, points = view.scores[view.seat], self.gains.get(view.seat, 0)
        if last.group_of(view.seat) is None:
            return msg("You gave no answer, and have {score}.", score=score)
        if points:
            return msg("You get {points}, and have {score}.", points=points, score=score)
        return msg("No points this time. You have {score}.", score=score)

    def _tally(self, last: Result) -> Phrase:
        return msg("That's {matches} of {rounds}.", matches=self.view.matches, rounds=last.round)

    def for_a_newcomer(self) -> Phrase | None:
        view = self.view
        if view.pair and view.seat not in view.pair:
            return msg("A game for two is on, so you'll play in the next.")
        how = Forms(msg("Text your answer to each question on the TV."), NOTHING, NOTHING)
        return how if self.party.shares_a_tv else None

    def for_a_player(self) -> Phrase:
        view = self.view
        if view.pair and view.seat not in view.pair:
            return self.for_a_newcomer() or NOTHING
        return self.for_the_crowd()

    def for_the_crowd(self) -> Phrase:
        if self.view.step == "review":
            return msg("The answers are being checked.")
        if self.view.step == "write":
            return msg("The question is: {question}.", question=self.question)
        first, *shorter = self._results()
        return Forms(first, shorter=tuple(shorter), fits=2)

    def narration(self) -> list[Phrase]:
        last = self.view.last
        if self.view.step != "show" or last is None:
            return []
        theirs = last.group_of(last.question.about)
        heard = sorted(last.groups, key=lambda group: group is not theirs)[:_GROUPS_HEARD]
        told = [self._said(group) for group in reversed(heard)] or [_NO_ANSWERS]
        return [sentences(*told, self._own_result(last))]

    def _said(self, group: Group) -> Phrase:
        if len(group.seats) > _MOST_NAMES:
            many = msg("{number} people said {answer}.", number=len(group.seats))
            return many.given(answer=self.label(group))
        return plural(
            "{names} said {answer}.",
            "{names} said {answer}.",
            len(group.seats),
            names=all_of(self.party.names(group.seats)),
            answer=self.label(group),
        )

    def note(self) -> Phrase | None:
        """With a TV, this is the one text that a texter gets until the end."""
        view = self.view
        if not (view.round == 1 and view.may_write and self.party.shares_a_tv):
            return None
        how = msg("Think Alike! Text your answer to each question on the TV.")
        typed = sentences(how, self._goal(), msg("Can't see it? Text a question mark."))
        return Forms(typed, tapped=self._goal())

    def verdict(self) -> Phrase | None:
        view = self.view
        if not view.pair or view.last is None:
            return None
        tally = msg("You thought alike on {matches} of {rounds}.", matches=view.matches)
        return tally.given(rounds=view.last.round)

    def last_word(self) -> Phrase:
        view = self.view
        if self.party.shares_a_tv or view.last is None or not view.last.groups:
            return NOTHING
        listed = tuple(self._listed(group, 2) for group in view.last.groups[:_GROUPS_HEARD])
        return msg("Last round: {answers}.", answers=Passage(listed, "; "))

    def answers_on_show(self) -> Mapping[int, Wording]:
        groups = self.view.last.groups if self.view.last else ()
        return {group.number: self.label(group) for group in groups}

    def merged(self) -> Phrase:
        """The reply to MERGE."""
        assert self.view.last is not None
        [group] = (each for each in self.view.last.groups if each.number == self.view.merged)
        told = msg("Merged: {answer} now has {number}.", answer=self.label(group))
        return sentences(told.given(number=len(group.seats)), Remedy("UNDO"))

    def for_a_phone(self) -> dict[str, Any]:
        last = self.view.last
        group = last and last.group_of(self.view.seat)
        return {
            "goal": self._goal() if self.view.may_write else "",
            "group": group and group.number,
            "result": last and self._own_result(last),
        }
