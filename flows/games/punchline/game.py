"""The rules of Punchline."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, StrictInt

from flows.games.punchline import heats
from flows.games.punchline.state import (
    CONTENT,
    Finished,
    Heat,
    Line,
    PunchlineState,
    Vote,
    take_off,
)
from flows.games.punchline.table import table
from flows.games.punchline.words import Ballot, PunchlineView, PunchlineWords
from partyline import (
    SPECTATOR,
    Answer,
    Ask,
    Colour,
    Deal,
    Forms,
    GuestCardKind,
    Options,
    Party,
    Prompt,
    PromptDeck,
    Reveal,
    RevealedAnswer,
    Rule,
    Setting,
    Stage,
    WritingGame,
    Written,
    msg,
    plural,
)

# By the number of heats at the deal, and for any more.
_ROUNDS, _FEWEST_ROUNDS = {1: 6, 2: 4}, 3
# The time to vote, as a share of the time to write.
_VOTING_WITH_A_TV, _VOTING_WITHOUT = 1 / 3, 1 / 2
# Seconds of a result: before the first author, for each, and after the last. See timing.js.
_LEAD, _EACH, _TAIL = 0.5, 1.8, 3.5


class PunchlineOptions(Options):
    rounds: Annotated[
        StrictInt | None,
        Setting(
            "number",
            msg("Rounds"),
            msg("Usually 6 for up to five players, 4 for up to ten, and 3 for more."),
        ),
    ] = Field(None, ge=1, le=10)


class Punchline(WritingGame[PunchlineState, PunchlineOptions, PunchlineView]):
    name = "punchline"
    title = msg("Punchline")
    blurb = msg("Write the funniest answer, and vote for the best.")
    suits = msg("For 3 to 20 who like to make each other laugh. About 15 minutes.")
    head_counts = range(3, 21)
    timer = 90
    uses_decks = True
    has_polls = True
    target_option = "rounds"
    guest_cards: ClassVar[Mapping[Colour, GuestCardKind]] = {
        "green": GuestCardKind(
            msg("Write a set-up"),
            msg("A line for everyone to finish"),
            msg("A bad name for our team"),
            msg('Added the set-up "{card}". You can add {left} more.'),
            longest=80,
        )
    }
    state_type = PunchlineState
    options_type = PunchlineOptions
    words_type = PunchlineWords

    @classmethod
    def deal(cls, options: PunchlineOptions, deal: Deal, party: Party) -> Self:
        rounds = options.rounds or _ROUNDS.get(heats.count_for(len(party.present)), _FEWEST_ROUNDS)
        game = cls(
            PunchlineState(seed=deal.seed, deck=PromptDeck.of(deal, party), rounds=rounds), party
        )
        game.next_round()
        return game

    @classmethod
    def rules(cls, options: PunchlineOptions, house_values: Mapping[str, Any]) -> list[Rule]:
        goal = msg(
            "Write a funny answer to your set-up, then vote for one that isn't yours. Each vote "
            "is a point, and two in the last round."
        )
        return [Rule(goal)]

    @classmethod
    def blank_table(cls) -> dict[str, Any]:
        return {"prompt": None, "ballot": [], "results": []}

    def start_round(self) -> None:
        state, party, chance = self.state, self.party, self.state.chance(f"{self.round}:heats")
        people = [seat for seat in party.present if not party.players[seat].bot]
        groups, state.heats = heats.split(party.present, state.heats, chance), []
        for seats in groups:
            about = chance.choice(people) if people else None
            set_up = state.deck.draw(CONTENT, party, chance, about=about)
            stock = heats.stock_for(set_up, party, state.deck.pack, chance)
            # Bots come first, so that no two of them are offered the same stock answer.
            seats.sort(key=lambda seat: not party.players[seat].bot)
            state.heats.append(Heat(set_up=set_up, stock=stock, seats=seats))

    def writers(self, among: Iterable[int]) -> list[int]:
        return [seat for seat in among if self._heat_of(seat) is not None]

    def _heat_of(self, seat: int) -> int | None:
        return next((at for at, heat in enumerate(self.state.heats) if seat in heat.seats), None)

    def reveal(self, written: Mapping[int, Written]) -> None:
        state, chance = self.state, self.state.chance(f"{self.round}:ballots")
        for heat in state.heats:
            heats.make_ballot(heat, written, chance)
        state.waiting = [at for at, heat in enumerate(state.heats) if heat.ballot]
        state.gains.append({})
        if state.waiting:
            self._open_the_vote()
        else:
            self._count({})

    def _open_the_vote(self) -> None:
        """On the next heat; or on them all, where there is no TV to take them in turn."""
        state = self.state
        count = 1 if self.party.shares_a_tv else len(state.waiting)
        state.step, state.open, state.waiting = "vote", state.waiting[:count], state.waiting[count:]

    def _votes_on(self, seat: int) -> int:
        """The place of this seat's heat to vote on: the first that is open after their own."""
        places, own = self.state.open, self._heat_of(seat)
        if own is None:
            return places[max(seat, 0) % len(places)]
        return next((at for at in places if at > own), places[0])

    def _may_vote(self, seat: int) -> bool:
        player = self.party.players.get(seat)
        if not (self.state.step == "vote" and player and player.present):
            return False
        return any(
            seat not in joke.authors for joke in self.state.heats[self._votes_on(seat)].ballot
        )

    def owing(self) -> list[int]:
        if self.state.step != "vote":
            return super().owing()
        voted = {seat for at in self.state.open for seat in self.state.heats[at].votes}
        voted |= self.party.answered
        return [seat for seat in self.party.present if seat not in voted and self._may_vote(seat)]

    def apply_own(self, seat: int, answer: Answer) -> None:
        assert answer.number is not None
        heat = self.state.heats[self._votes_on(seat)]
        edition = heat.votes[seat].edition if seat in heat.votes else heat.edition
        heat.votes[seat] = Vote(answer.number, edition)

    def own_stage(self) -> Stage:
        state = self.state
        key = f"{state.round}:{state.step}:{len(state.waiting)}"
        if state.step == "vote":
            key += f":{sum(state.heats[at].edition for at in state.open)}"
            length = _VOTING_WITH_A_TV if self.party.watched else _VOTING_WITHOUT
            by_number = msg("vote for the funniest, by its number")
            vote = Forms(by_number, tapped=msg("tap the funniest"))
            return Stage(key, "ask", length, vote, is_on_the_tv=len(state.open) == 1)
        if state.step == "crowd":
            return Stage(key, "crowd", cue=msg("The crowd is voting."))
        told = _LEAD + _EACH * (len(state.finished[-1].jokes) if state.finished else 0)
        cue = msg("The votes are in.")
        if state.waiting:
            return Stage(key, "show", told + _TAIL, cue)
        return Stage(
            key, "break", told + _TAIL, cue, told_by=told if state.round < state.rounds else None
        )

    def end_own_step(self) -> None:
        state = self.state
        if state.step == "vote" and self.party.has_crowd:
            state.step = "crowd"
        elif state.step in ("vote", "crowd"):
            self._count({})
        elif state.waiting:
            self._open_the_vote()
        else:
            self.next_round()

    def hear_the_crowd(self, tally: Mapping[int, int]) -> None:
        self._count(tally)

    def _count(self, crowd: Mapping[int, int]) -> None:
        """The crowd's tally is for the first open heat, whose result is therefore shown last."""
        state = self.state
        if state.finished and state.finished[0].round < state.round:
            state.best += [each._replace(jokes=each.best, voters=()) for each in state.finished]
            state.finished = []
        worth, state.winner = 2 if state.round == state.rounds else 1, None
        for at in reversed(state.open):
            heat = state.heats[at]
            jokes = heats.counted(heat, self.party, crowd if at == state.open[0] else {})
            voters = tuple(seat for seat in self.party.players if self._votes_on(seat) == at)
            state.finished.append(done := Finished(state.round, heat.set_up, jokes, worth, voters))
            for joke in jokes:
                state.award(done, joke)
            leaders = [joke.number for joke in jokes if joke.votes == jokes[0].votes]
            state.winner = leaders[0] if len(leaders) == 1 else None
        for at in state.open:
            state.heats[at].ballot, state.heats[at].votes = [], {}
        state.step, state.open = "result", []

    def strike(self, seat: int, number: int) -> None:
        state = self.state
        place, own_number = PunchlineWords(self.view(seat), self.party).numbering()[number]
        if state.open:
            heat = state.heats[state.open[place]]
            [joke] = (each for each in heat.ballot if each.number == own_number)
            take_off(heat, own_number)
        else:
            done = state.finished[place]
            [joke] = (each for each in done.jokes if each.number == own_number)
            state.award(done, joke, -1)
            state.finished[place] = done._replace(jokes=tuple(j for j in done.jokes if j != joke))
        state.struck += joke.authors
        if state.step == "crowd":
            state.step = "vote"

    def finish(self) -> None:
        super().finish()
        self.state.heats, self.state.open, self.state.waiting = [], [], []

    def view(self, seat: int) -> PunchlineView:
        state, own = self.state, self._heat_of(seat)
        heat = None if own is None else state.heats[own]
        is_writing = heat is not None and state.step == "write"
        ballots = tuple(_ballot(state.heats[at], f"{state.round}.{at}") for at in state.open)
        voting = state.heats[self._votes_on(seat)] if state.open else None
        return PunchlineView(
            **self.writing_view(seat),
            set_up=heat.set_up if heat else None,
            stock=heat.stock[heat.seats.index(seat) % len(heat.stock)]
            if heat and is_writing
            else None,
            ballots=ballots,
            voting_on=state.open.index(self._votes_on(seat)) if voting else 0,
            may_vote=self._may_vote(seat),
            own=tuple(joke.number for joke in voting.ballot if seat in joke.authors)
            if voting
            else (),
            vote=voting.votes.get(seat) if voting else None,
            finished=tuple(state.finished),
            winner=state.winner if state.step == "result" else None,
        )

    @staticmethod
    def choose(ask: Ask, view: PunchlineView, chance: Random) -> Answer:
        if view.stock:
            return Answer(text=view.stock.text)
        return Answer(chance.choice(ask.options).number)

    def reshuffle(self, seat: int, chance: Random) -> None:
        super().reshuffle(seat, chance)
        state = self.state
        for at, heat in enumerate(state.heats):
            if at not in state.open and seat not in heat.seats:
                heat.set_up = Prompt(f"Other {chance.getrandbits(32):x}")
            if at in state.waiting:
                heat.ballot = [joke._replace(line=Line("Other")) for joke in heat.ballot]
            rivals = [place for place, joke in enumerate(heat.ballot) if seat not in joke.authors]
            authors = [heat.ballot[place].authors for place in chance.sample(rivals, len(rivals))]
            for place, others in zip(rivals, authors, strict=True):
                heat.ballot[place] = heat.ballot[place]._replace(authors=others)
            for voter in heat.votes.keys() - {seat}:
                heat.votes[voter] = heat.votes[voter]._replace(
                    number=chance.choice(heat.ballot).number
                )

    def revealed(self) -> list[Reveal]:
        words, found = PunchlineWords(self.view(SPECTATOR), self.party), []
        for place, heat in enumerate(self.state.finished):
            answers = tuple(
                RevealedAnswer(
                    words.line(heat.set_up, joke.line),
                    joke.authors,
                    plural("{count} vote", "{count} votes", joke.votes) if joke.votes else "",
                    0 < joke.votes == heat.jokes[0].votes,
                )
                for joke in heat.jokes
                if joke.authors or joke.votes
            )
            found.append(Reveal(heat.round, words.set_up(heat.set_up), answers, part=str(place)))
        return found

    def table(self) -> dict[str, Any]:
        return table(self, PunchlineWords(self.view(SPECTATOR), self.party))


def _ballot(heat: Heat, key: str) -> Ballot:
    lines = tuple((joke.number, joke.line) for joke in heat.ballot)
    return Ballot(key, heat.edition, heat.set_up, lines)
