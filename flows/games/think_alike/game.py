"""The rules of Think Alike."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, StrictInt

from flows.games.think_alike import show
from flows.games.think_alike.state import CONTENT, Past, Result, ThinkAlikeState
from flows.games.think_alike.table import table
from flows.games.think_alike.words import ThinkAlikeView, ThinkAlikeWords
from partyline import (
    NOTHING,
    SMALL_TABLE,
    SPECTATOR,
    Answer,
    Ask,
    Colour,
    Deal,
    Forms,
    GameCommand,
    Group,
    GuestCardKind,
    Options,
    Party,
    PromptDeck,
    Refusal,
    Reveal,
    RevealedAnswer,
    Rule,
    Setting,
    Stage,
    Typed,
    WritingGame,
    Written,
    msg,
    plural,
    sentences,
)

# Every so many questions, one is about a player: in a game for two, and at a small table.
_ABOUT_ONE_OF_TWO, _ABOUT_A_PLAYER = 2, 4


class ThinkAlikeOptions(Options):
    rounds: Annotated[
        StrictInt,
        Setting(
            "number", msg("Rounds"), msg("How many questions are asked."), aliases=("questions",)
        ),
    ] = Field(8, ge=1, le=30)


class ThinkAlike(WritingGame[ThinkAlikeState, ThinkAlikeOptions, ThinkAlikeView]):
    name = "think_alike"
    title = msg("Think Alike")
    blurb = msg("Write the answer that most others will give.")
    suits = msg("For 2 to 200: a couple, a family or a whole office. About 10 minutes.")
    head_counts = range(2, 201)
    timer = 45
    uses_decks = True
    has_one_prompt = True
    target_option = "rounds"
    guest_cards: ClassVar[Mapping[Colour, GuestCardKind]] = {
        "green": GuestCardKind(
            msg("Write a question"),
            msg("One with a few obvious answers"),
            msg("Name a noisy relative"),
            msg('Added the question "{card}". You can add {left} more.'),
            longest=80,
        )
    }
    commands = (
        GameCommand(
            "MERGE",
            msg("Merge"),
            msg("To merge two answers"),
            ThinkAlikeWords.merged,
            lambda game, _, *numbers: game.merge(*numbers),
            is_hosts=True,
            picks=2,
            is_useful=lambda words: words.view.last and len(words.view.last.groups) > 1,
        ),
        GameCommand(
            "UNDO",
            msg("Undo the merge"),
            msg("To undo the last merge"),
            lambda _: msg("Those answers are apart again."),
            lambda game, _: game.undo(),
            is_hosts=True,
            is_useful=lambda words: words.view.merged,
        ),
    )
    state_type = ThinkAlikeState
    options_type = ThinkAlikeOptions
    words_type = ThinkAlikeWords

    @classmethod
    def deal(cls, options: ThinkAlikeOptions, deal: Deal, party: Party) -> Self:
        state = ThinkAlikeState(
            seed=deal.seed, deck=PromptDeck.of(deal, party), rounds=options.rounds
        )
        state.pair = party.present if len(party.present) == 2 else []
        game = cls(state, party)
        game.prepare_to_group()
        game.next_round()
        return game

    @classmethod
    def rules(cls, options: ThinkAlikeOptions, house_values: Mapping[str, Any]) -> list[Rule]:
        goal = plural(
            "Write the answer that most others will give. The biggest group gets 3 points, and "
            "any other match 1. There is {count} question.",
            "Write the answer that most others will give. The biggest group gets 3 points, and "
            "any other match 1. There are {count} questions.",
            options.rounds,
        )
        return [Rule(goal)]

    @classmethod
    def topics(cls, options: ThinkAlikeOptions, house_values: Mapping[str, Any]) -> list[Rule]:
        about = msg("Match that player for 3 points. They get 1 for each match, up to 3.")
        slips = msg("Plurals and slips of spelling make no difference.")
        merge = msg("The host can join two answers with {command} 2 5.", command=Typed("MERGE"))
        joins = msg("The host can join two answers.")
        same = sentences(slips, Forms(merge, joins, joins))
        return [
            Rule(about, msg("About a player")),
            Rule(msg("You play together, and each match is a point for both."), msg("Two players")),
            Rule(same, msg("Matching")),
        ]

    @classmethod
    def blank_table(cls) -> dict[str, Any]:
        return {"prompt": None, "groups": []}

    def deal_in(self) -> None:
        """In a game for two, a third plays only in place of one who is not here."""
        state, present = self.state, self.party.present
        if not state.pair:
            super().deal_in()
        elif len(present) > 1:
            if state.step != "write" or not set(state.pair) <= set(present):
                state.pair = sorted(present, key=lambda seat: seat not in state.points)[:2]
            for seat in state.pair:
                state.points.setdefault(seat, 0)
            state.written = {seat: it for seat, it in state.written.items() if seat in state.pair}

    def start_round(self) -> None:
        state, chance = self.state, self.state.chance(f"{self.round}:question")
        about = self._subject(chance)
        state.question = state.deck.draw(CONTENT, self.party, chance, about=about, must_name=True)
        if state.question.about is not None:
            state.subjects.append(state.question.about)

    def _subject(self, chance: Random) -> int | None:
        """Whom this round is about, if it is time for that: a person who has had fewest turns."""
        state, players = self.state, self.party.players
        seats = state.pair or self.party.present
        people = [seat for seat in seats if not players[seat].bot]
        every = _ABOUT_ONE_OF_TWO if state.pair else _ABOUT_A_PLAYER
        if state.round % every or len(seats) > SMALL_TABLE or not people:
            return None
        return min(chance.sample(people, len(people)), key=state.subjects.count)

    def writers(self, among: Iterable[int]) -> list[int]:
        pair, players = self.state.pair, self.party.players
        seats = [seat for seat in among if seat in pair] if pair else list(among)
        if CONTENT.answers(self.state.question):
            return seats
        return [seat for seat in seats if not players[seat].bot]

    def reveal(self, written: Mapping[int, Written]) -> None:
        state = self.state
        groups = self.grouped(written, CONTENT, state.question)
        if state.last:
            state.past.append(Past.of(state.last))
        oddities = show.pick_oddities(
            groups, state.question.about, state.chance(f"{state.round}:oddities")
        )
        state.last = Result(state.round, state.question, (), oddities)
        state.step, state.merged = "show", []
        state.regroup(groups)

    def own_stage(self) -> Stage:
        assert self.state.last is not None
        cue = msg("The answers are in.")
        return Stage(f"{self.round}:show", "break", show.seconds(self.state.last), cue)

    def end_own_step(self) -> None:
        self.next_round()

    def merge(self, first: int, second: int) -> None:
        groups = self._groups()
        larger, smaller = (group for group in groups if group.number in (first, second))
        both = larger._replace(seats=tuple(sorted(larger.seats + smaller.seats)))
        self.state.regroup([both, *(each for each in groups if each not in (larger, smaller))])
        self.state.merged.append((larger, smaller))

    def undo(self) -> None:
        if not self.state.merged:
            raise Refusal(msg("There is no merge to undo."))
        larger, smaller = self.state.merged.pop()
        others = (group for group in self._groups() if group.number != larger.number)
        self.state.regroup([larger, smaller, *others])

    def strike(self, seat: int, number: int) -> None:
        state, groups = self.state, self._groups()
        [authors] = (group.seats for group in groups if group.number == number)
        state.regroup([group for group in groups if group.number != number])
        state.merged = [both for both in state.merged if both[0].seats[0] not in authors]
        state.struck += authors

    def _groups(self) -> tuple[Group, ...]:
        return self.state.last.groups if self.state.last else ()

    def view(self, seat: int) -> ThinkAlikeView:
        state = self.state
        return ThinkAlikeView(
            **self.writing_view(seat),
            question=state.question,
            last=state.last,
            pair=tuple(state.pair),
            matches=sum(each.largest is not None for each in state.revealed) if state.pair else 0,
            merged=state.merged[-1][0].number if state.merged else 0,
        )

    @staticmethod
    def choose(ask: Ask, view: ThinkAlikeView, chance: Random) -> Answer:
        """A bot sits out a question with no likely answers, so only an audit asks it one."""
        likely = list(CONTENT.answers(view.question)) or [view.question.text.split()[-1]]
        weights = [1 / place for place in range(1, len(likely) + 1)]
        return Answer(text=chance.choices(likely, weights)[0])

    def revealed(self) -> list[Reveal]:
        if (last := self.state.last) is None:
            return []
        words, answers = ThinkAlikeWords(self.view(SPECTATOR), self.party), []
        best = max(words.gains.values(), default=0)
        theirs = last.group_of(about := last.question.about)
        for group in sorted(last.groups, key=lambda group: group is not theirs):
            points = max(words.gains.get(seat, 0) for seat in group.seats)
            note = plural("{count} point", "{count} points", points) if points else NOTHING
            if group is theirs and about is not None:
                note = msg("{name}'s own answer", name=self.party.name(about))
            answers.append(
                RevealedAnswer(words.label(group), group.seats, note, 0 < points == best)
            )
        news = NOTHING if answers else msg("No answers came in.")
        return [Reveal(last.round, CONTENT.words(last.question, self.party), tuple(answers), news)]

    def table(self) -> dict[str, Any]:
        return table(self, ThinkAlikeWords(self.view(SPECTATOR), self.party))
