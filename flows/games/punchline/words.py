"""What one seat, or a spectator, is told about a game of Punchline."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from flows.games.punchline.state import (
    CONTENT,
    DECK,
    LISTED,
    LONGEST_ANSWER,
    Finished,
    Joke,
    Line,
    Vote,
)
from partyline import (
    NOTHING,
    Answer,
    Ask,
    CardText,
    Forms,
    Option,
    Phrase,
    Prompt,
    Wording,
    Writing,
    WritingView,
    WritingWords,
    all_of,
    as_written,
    msg,
    plural,
    sentences,
    stacked,
)

# Where several heats are on show, a host finds the second's answers from 11, and so on.
_NUMBERS_A_HEAT = 10
_NO_ANSWERS = msg("No answers came in.")


class Ballot(NamedTuple):
    """With no authors."""

    key: str
    edition: int
    set_up: Prompt
    lines: tuple[tuple[int, Line], ...]


@dataclass(slots=True)
class PunchlineView(WritingView):
    # This seat's own set-up, and a stock answer to it.
    set_up: Prompt | None
    stock: Line | None
    # Those that are open, and the place among them of this seat's.
    ballots: tuple[Ballot, ...]
    voting_on: int
    may_vote: bool
    # The numbers on that ballot that this seat wrote, and its vote.
    own: tuple[int, ...]
    vote: Vote | None
    finished: tuple[Finished, ...]
    winner: int | None


class PunchlineWords(WritingWords[PunchlineView]):
    def ask(self) -> Ask | None:
        view = self.view
        if view.may_write and view.set_up:
            stock = view.stock and self.line(view.set_up, view.stock)
            writing = Writing(LONGEST_ANSWER, stock, follows_a_vote=view.round > 1)
            return self.ask_to_write(self._headline(view.set_up), writing)
        if not view.may_vote:
            return None
        ballot = view.ballots[view.voting_on]
        ask = self._vote(ballot, view.vote.edition if view.vote else ballot.edition)
        ask.owed, ask.chosen = view.vote is None, view.vote and Answer(view.vote.number)
        return ask

    def _headline(self, set_up: Prompt) -> Forms:
        view, words = self.view, self.set_up(set_up)
        plain = msg("{set_up}.", set_up=words)
        double = view.round == view.rounds > 1 and msg("Last round: double points!")
        asked = sentences(double, msg("Text a funny answer: {set_up}.", set_up=words))
        spoken = sentences(double, msg("Give a funny answer to this: {set_up}.", set_up=words))
        results = () if self.party.is_daily else self._results()
        first, *shorter = (stacked(result, asked) for result in (*results, NOTHING))
        return Forms(first, spoken, words, (*shorter, plain), 1 if self.party.shares_a_tv else 2)

    def _vote(self, ballot: Ballot, edition: int) -> Ask:
        words = self.set_up(ballot.set_up)
        plain = msg("{set_up}.", set_up=words)
        struck = ballot.edition > 0 and msg("The host struck an answer.")
        typed = sentences(struck, plain, msg("Text the funniest one's number:"))
        spoken = sentences(struck, plain, msg("Vote for the funniest."))
        options = tuple(
            Option(number, self.line(ballot.set_up, line))
            for number, line in ballot.lines
            if number not in self.view.own
        )
        headline = Forms(typed, spoken, words, (sentences(plain, msg("Vote:")),))
        key = f"{ballot.key}.{edition}:vote:{self.view.seat}"
        barred = dict.fromkeys(self.view.own, msg("That one is yours."))
        return Ask(key, headline, options, barred=barred, confirmed_later=not self.party.is_slow)

    def receipt(self, answer: Answer) -> Phrase:
        if answer.number is None:
            return super().receipt(answer)
        return msg("You voted for {card}.", card=self.answers_on_show()[answer.number])

    def set_up(self, set_up: Prompt) -> Phrase:
        return CONTENT.words(set_up, self.party)

    @staticmethod
    def line(set_up: Prompt, line: Line) -> Phrase:
        if line.source == LISTED:
            return CONTENT.label(set_up, line.text)
        if line.source:
            return CardText(line.text, origin="" if line.source == DECK else line.source)
        return as_written(line.text)

    def _seen_last(self) -> Finished | None:
        """The last finished heat that this seat voted on, or else the last of all."""
        finished = self.view.finished
        own = [heat for heat in finished if self.view.seat in heat.voters]
        return (own or finished)[-1] if finished else None

    def _results(self) -> list[Phrase]:
        """The last result at several lengths, fullest first."""
        heat, own = self._seen_last(), self._own_result()
        if heat is None:
            return [own]
        credited = [self._credited(heat, joke) for joke in heat.jokes if joke.authors]
        lists = (stacked(*credited[:most]) for most in range(len(credited), 0, -1))
        return [*(stacked(each, own) for each in lists), own]

    def _credited(self, heat: Finished, joke: Joke) -> Phrase:
        told = plural(
            "{names}, {count} vote: {answer}", "{names}, {count} votes: {answer}", joke.votes
        )
        by = all_of(self.party.names(joke.authors))
        return told.given(names=by, answer=self.line(heat.set_up, joke.line))

    def _own_result(self) -> Phrase:
        view = self.view
        own = (joke for heat in view.finished for joke in heat.jokes if view.seat in joke.authors)
        if joke := next(own, None):
            got = plural("Yours got {count} vote.", "Yours got {count} votes.", joke.votes)
            return sentences(got, msg("You have {score}.", score=view.scores[view.seat]))
        return self.STRUCK if view.was_struck else NOTHING

    def for_a_newcomer(self) -> Phrase | None:
        return msg("You vote now, and write from the next round.")

    def for_a_player(self) -> Phrase:
        if self.view.step == "write":
            return msg("The others are writing. You'll vote on their answers.")
        return self.for_the_crowd()

    def for_the_crowd(self) -> Phrase:
        view = self.view
        if view.step == "write":
            return msg("The players are writing.")
        if view.step == "review":
            return msg("The answers are being checked.")
        if view.ballots:
            set_up = self.set_up(view.ballots[view.voting_on].set_up)
            return msg("The vote is on: {set_up}.", set_up=set_up)
        first, *shorter = (each for each in (*self._results(), _NO_ANSWERS) if each)
        return Forms(first, shorter=tuple(shorter[:-1]), fits=2)

    def narration(self) -> list[Phrase]:
        heat = self._seen_last()
        if self.view.step != "result":
            return []
        if heat is None:
            return [_NO_ANSWERS]
        told = [
            self._heard(heat, joke) for joke in reversed(heat.jokes) if joke.authors or joke.votes
        ]
        is_ours = len(self.view.finished) == 1 or not self.party.shares_a_tv
        has_ours = is_ours or any(self.view.seat in joke.authors for joke in heat.jokes)
        return [sentences(*told, has_ours and self._own_result())]

    def _heard(self, heat: Finished, joke: Joke) -> Phrase:
        by = all_of(self.party.names(joke.authors)) if joke.authors else msg("the house")
        told = plural(
            "{answer}. That was by {names}, with {count} vote.",
            "{answer}. That was by {names}, with {count} votes.",
            joke.votes,
        )
        return told.given(names=by, answer=self.line(heat.set_up, joke.line))

    def missed(self) -> Phrase:
        return msg("You can still vote.") if self.view.step == "write" else NOTHING

    def last_word(self) -> Phrase:
        heat = self._seen_last()
        if heat is None or not heat.best or self.party.shares_a_tv:
            return NOTHING
        return msg("Last round: {answers}.", answers=self._credited(heat, heat.best[0]))

    def numbering(self) -> dict[int, tuple[int, int]]:
        """For each answer on show: its heat's place in the view, and its number in that heat."""
        view = self.view
        if view.ballots:
            numbers, first = [[n for n, _ in each.lines] for each in view.ballots], view.voting_on
        else:
            numbers = [[joke.number for joke in heat.jokes] for heat in view.finished]
            first = view.finished.index(heat) if (heat := self._seen_last()) else 0
        places = sorted(range(len(numbers)), key=lambda place: place != first)
        return {
            order * _NUMBERS_A_HEAT + number: (place, number)
            for order, place in enumerate(places)
            for number in numbers[place]
        }

    def answers_on_show(self) -> Mapping[int, Wording]:
        view = self.view
        heats = [(each.set_up, dict(each.lines)) for each in view.ballots] or [
            (heat.set_up, {joke.number: joke.line for joke in heat.jokes}) for heat in view.finished
        ]
        return {
            number: self.line(heats[place][0], heats[place][1][own])
            for number, (place, own) in self.numbering().items()
        }

    def results(self, heat: Finished) -> list[dict[str, Any]]:
        return [
            {
                "answer": self.line(heat.set_up, joke.line),
                "names": self.party.names(joke.authors),
                "votes": joke.votes,
            }
            for joke in heat.jokes
        ]

    def for_a_phone(self) -> dict[str, Any]:
        view, heat = self.view, self._seen_last()
        on_show = self.answers_on_show()
        return {
            "own": [{"number": number, "label": on_show[number]} for number in view.own],
            "last": heat and {"prompt": self.set_up(heat.set_up), "results": self.results(heat)},
            "result": self._own_result(),
        }

    def poll(self) -> Ask | None:
        ballots = self.view.ballots
        return self._vote(ballots[0], ballots[0].edition) if ballots else None

    def right_guess(self) -> int | None:
        return self.view.winner

    def favourite(self) -> Wording | None:
        heats = self.view.finished[-1:] if self.view.step == "result" else ()
        loved = [self.line(h.set_up, joke.line) for h in heats for joke in h.jokes if joke.cheers]
        return loved[0] if loved else None
