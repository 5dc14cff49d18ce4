"""Après, as the session drives it."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from flows.games.apres import asks, bot, deck, reports, tally, turn
from flows.games.apres.best_order import completed
from flows.games.apres.cards import APRES, SEASON_PASS
from flows.games.apres.house_values import house
from flows.games.apres.options import ApresOptions
from flows.games.apres.rules import rules
from flows.games.apres.state import ApresState
from flows.games.apres.table import table
from flows.games.ask import Answer, Ask, Line
from flows.games.game import Game, Stage
from flows.games.party import Deal, Party
from flows.wording.refusal import Refusal

_SHOW_SECONDS = {"reveal": 2.5, "reorder": 2.5, "drawn": 2.0, "steal": 3.0}
_TALLY_SECONDS = 12


class Apres(Game[ApresState, ApresOptions]):
    name = "apres"
    title = "Après"
    blurb = "Pick a card, pass the rest, and build the best ski day."
    head_counts = range(2, 11)
    timer = 60
    state_type = ApresState
    options_type = ApresOptions

    @classmethod
    def deal(cls, options: ApresOptions, deal: Deal, party: Party) -> Self:
        seats, values = party.present, house(deal.house_values)
        if len(seats) not in cls.head_counts:
            raise Refusal(f"Après is for {cls.head_counts[0]} to {cls.head_counts[-1]} players.")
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
    def rules(
        cls, options: ApresOptions, house_values: Mapping[str, Any], topic: str = ""
    ) -> list[Line]:
        return rules(options, house_values, topic)

    @classmethod
    def check_house_values(cls, house_values: Mapping[str, Any]) -> None:
        house(house_values)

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
        key, cue = f"{step}:{self.state.beat}", reports.cue(self.state, self.party)
        if step in _SHOW_SECONDS:
            return Stage(key, "show", _SHOW_SECONDS[step], cue)
        if step == "tally":
            return Stage(key, "break", _TALLY_SECONDS, cue)
        return Stage(key, "over" if step == "over" else "ask", cue=cue)

    def ask(self, seat: int) -> Ask | None:
        return asks.ask(self.state, self.party, seat)

    def owing(self) -> list[int]:
        return sorted(self.state.owing)

    def answer(self, seat: int, answer: Answer) -> Line:
        if seat not in self.state.asked:
            raise Refusal("There's nothing for you to choose right now.")
        self._record(seat, answer)
        receipt = asks.receipt(self.state, self.party, seat)
        if not self.state.owing:
            self._move_on()
        return receipt

    def bot(self, seat: int) -> Answer:
        return bot.choose(self.state, seat)

    def advance(self) -> None:
        if self.state.step == "over":
            return
        for seat in self.state.owing:
            self._record(seat, self.bot(seat))
        self._move_on()

    def finish(self) -> None:
        if self.state.step != "over":
            turn.finish(self.state)
            reports.announce(self.state, self.party)

    def adjust(self, seat: int, points: int) -> None:
        if seat not in self.state.seats:
            raise Refusal("That player isn't in this game.")
        self.state.adjustments[seat] = self.state.adjustments.get(seat, 0) + points

    def scores(self) -> Mapping[int, int]:
        return tally.totals(self.state)

    def winners(self) -> Sequence[int]:
        return tally.winners(self.state)

    def standings(self, seat: int) -> Line:
        return reports.standings(self.state, self.party, seat)

    def idle(self, seat: int) -> Line:
        return reports.idle(self.state, self.party, seat)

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
        return {place: list(map(state.cards.name, kinds)) for place, kinds in places.items()}

    def _record(self, seat: int, answer: Answer) -> None:
        state = self.state
        if answer.order and state.step == "map":
            state.orders[seat] = completed(answer.order, len(state.rows[seat]))
            state.choices.pop(seat, None)
        elif answer.number is not None:
            state.choices[seat] = answer.number
            state.orders.pop(seat, None)
        else:
            raise Refusal("Choose one of the numbers.")

    def _move_on(self) -> None:
        turn.move_on(self.state)
        reports.announce(self.state, self.party)
