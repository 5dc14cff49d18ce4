"""Après, as the session drives it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Self

from flows.games.apres import asks, bot, deck, narration, reports, rules, tally, turn
from flows.games.apres.best_order import completed, reordered
from flows.games.apres.cards import APRES, SEASON_PASS
from flows.games.apres.house_values import in_force
from flows.games.apres.options import ApresOptions
from flows.games.apres.scoring import score
from flows.games.apres.state import ApresState
from flows.games.apres.table import table
from flows.games.apres.view import ApresView, for_a_phone, view
from flows.games.ask import Answer, Ask
from flows.games.game import NOTHING_TO_CHOOSE, Game, Stage
from flows.games.party import Deal, Party
from flows.games.rulebook import Rule
from flows.wording.message import (
    NOTHING,
    Phrase,
    msg,
)
from flows.wording.refusal import Refusal
from flows.wording.writer import in_english

_SHOW_SECONDS = {"reveal": 2.5, "reorder": 2.5, "drawn": 2.0, "steal": 3.0}
_TALLY_SECONDS = 12


class Apres(Game[ApresState, ApresOptions, ApresView]):
    name = "apres"
    title = msg("Après")
    blurb = msg("Pick a card, pass the rest, and build the best ski day.")
    head_counts = range(2, 11)
    timer = 60
    state_type = ApresState
    options_type = ApresOptions

    @classmethod
    def deal(cls, options: ApresOptions, deal: Deal, party: Party) -> Self:
        seats, values = party.present, in_force(deal.house_values)
        if len(seats) not in cls.head_counts:
            heads = msg("Après is for {least} to {most} players.")
            raise Refusal(heads.given(least=cls.head_counts[0], most=cls.head_counts[-1]))
        decks = 1 if len(seats) <= deck.ONE_DECK_SEATS else 2
        first = seats.index(deal.first)
        state = ApresState(
            seed=deal.seed,
            length=options.days,
            dry=options.dry_names,
            home_made=options.home_made,
            streak_totals=values.streak_totals,
            counts=(*(count * decks for count in values.counts), *[decks] * len(options.off_piste)),
            seats=seats[first:] + seats[:first],
        )
        deck.check_size(state)
        turn.start_day(state)
        return cls(state, party)

    @classmethod
    def rules(cls, options: ApresOptions, house_values: Mapping[str, Any]) -> list[Rule]:
        return rules.in_brief(options, house_values)

    @classmethod
    def topics(cls, options: ApresOptions, house_values: Mapping[str, Any]) -> list[Rule]:
        return list(rules.by_card(options, house_values).values())

    @classmethod
    def check_house_values(cls, house_values: Mapping[str, Any]) -> None:
        in_force(house_values)

    @classmethod
    def blank_table(cls) -> dict[str, Any]:
        return {"rows": {}, "days": []}

    @property
    def round(self) -> int:
        return self.state.day

    @property
    def turn(self) -> int:
        return self.round * 100 + self.state.turn

    def stage(self) -> Stage:
        step = self.state.step
        key, cue = f"{step}:{self.state.beat}", narration.cue(self.state, self.party)
        if step in _SHOW_SECONDS:
            return Stage(key, "show", _SHOW_SECONDS[step], cue)
        if step == "tally":
            return Stage(key, "break", _TALLY_SECONDS, cue)
        return Stage(key, "over" if step == "over" else "ask", cue=cue)

    def ask(self, seat: int) -> Ask | None:
        return asks.ask(self.state, self.party, seat)

    def view(self, seat: int) -> ApresView:
        return view(self.state, self.party, seat)

    def owing(self) -> list[int]:
        return sorted(self.state.owing)

    def answer(self, seat: int, answer: Answer) -> Phrase:
        if seat not in self.state.asked:
            raise Refusal(NOTHING_TO_CHOOSE)
        self._record(seat, answer)
        receipt = asks.receipt(self.state, self.party, seat)
        if not self.state.owing:
            turn.move_on(self.state)
        return receipt

    @staticmethod
    def choose(ask: Ask, view: ApresView, chance: Random) -> Answer:
        return bot.choose(ask, view)

    @staticmethod
    def carelessness(view: ApresView) -> float:
        # To turn down a partner at random would only spite a person.
        return 0 if view.step == "partners" else 0.8

    def advance(self) -> None:
        if self.state.step == "over":
            return
        for seat in self.state.owing:
            self._record(seat, self.bot(seat))
        self._note_who_is_out()
        turn.move_on(self.state)

    def finish(self) -> None:
        if self.state.step != "over":
            self._note_who_is_out()
            turn.finish(self.state)

    def _note_who_is_out(self) -> None:
        self.state.removed = [seat for seat in self.state.seats if self.party.players[seat].removed]

    def adjust(self, seat: int, points: int) -> None:
        if seat not in self.state.seats:
            raise Refusal(msg("That player isn't in this game."))
        self.state.adjustments[seat] = self.state.adjustments.get(seat, 0) + points

    def scores(self) -> Mapping[int, int]:
        return tally.totals(self.state)

    def winners(self) -> Sequence[int]:
        return tally.winners(self.state)

    def narration(self, seat: int) -> list[Phrase]:
        return narration.of_step(self.state, self.party, seat)

    def note(self, seat: int) -> Phrase | None:
        return reports.note(self.state, self.party, seat)

    def missed(self, seat: int) -> Phrase:
        ask = self.ask(seat)
        return asks.by_a_bot(self.state, ask, self.bot(seat)) if ask else NOTHING

    def last_word(self, seat: int) -> Phrase:
        return reports.last_word(self.state, self.party, seat)

    def for_a_phone(self, seat: int) -> dict[str, Any]:
        return for_a_phone(self.state, self.party, seat)

    def preview(self, seat: int, answer: Answer) -> dict[str, Any]:
        row = self.state.rows[seat]
        scored = score(reordered(row, completed(answer.order, len(row))), self.state.cards)
        return {"total": scored.total, "points": scored.points, "marks": scored.marks}

    def on_table(self, seat: int) -> Phrase | None:
        return reports.rows(self.state, self.party, seat)

    def standings(self, seat: int) -> Phrase:
        return reports.standings(self.state, self.party, seat)

    def situation(self, seat: int) -> Phrase:
        return reports.situation(self.state, self.party, seat)

    def holding(self, seat: int) -> Phrase | None:
        return reports.holding(self.state, seat)

    def table(self) -> dict[str, Any]:
        return dict(table(self.state, self.party))

    def places(self) -> Mapping[str, Sequence[str]]:
        state = self.state
        places = {
            "deck": deck.remaining(state),
            "discards": state.rejected + [SEASON_PASS] * state.spent_passes,
        }
        for seat in state.seats:
            row = state.rows[seat]
            chosen = [state.face_down[seat]] if seat in state.face_down else []
            places[f"hand:{seat}"] = state.hands[seat]
            places[f"drawn:{seat}"] = state.draws.get(seat, chosen)
            places[f"row:{seat}"] = row
            places[f"kept:{seat}"] = [APRES] * (tally.kept(state, seat) - row.count(APRES))
        names = {kind: in_english(face.name) for kind, face in state.cards.faces.items()}
        return {place: [names[kind] for kind in kinds] for place, kinds in places.items()}

    def _record(self, seat: int, answer: Answer) -> None:
        state = self.state
        if answer.order and state.step == "map":
            state.orders[seat] = completed(answer.order, len(state.rows[seat]))
            state.choices.pop(seat, None)
        elif answer.number is not None:
            state.choices[seat] = answer.number
            state.orders.pop(seat, None)
        else:
            raise Refusal(msg("Choose one of the numbers."))
