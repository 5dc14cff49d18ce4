"""Après, as the session drives it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Self

from flows.games.apres import bot, deck, narration, rules, tally, turn
from flows.games.apres.best_order import completed
from flows.games.apres.cards import APRES, SEASON_PASS
from flows.games.apres.house_values import in_force
from flows.games.apres.options import ApresOptions
from flows.games.apres.state import ApresState
from flows.games.apres.table import table
from flows.games.apres.view import ApresView, view
from flows.games.apres.words import ApresWords
from partyline import (
    SPECTATOR,
    Answer,
    Ask,
    Deal,
    Game,
    Party,
    Refusal,
    Reveal,
    Rule,
    Stage,
    in_english,
    msg,
)

_SHOW_SECONDS = {"reveal": 2.5, "reorder": 2.5, "drawn": 2.0, "steal": 3.0}
_TALLY_SECONDS = 12


class Apres(Game[ApresState, ApresOptions, ApresView]):
    name = "apres"
    deals_cards = True
    title = msg("Après")
    blurb = msg("Pick a card, pass the rest, and build the best ski day.")
    suits = msg("For 2 to 10 who like a little strategy. About 25 minutes.")
    head_counts = range(2, 11)
    timer = 60
    state_type = ApresState
    options_type = ApresOptions
    words_type = ApresWords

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
        key, cue = f"{step}:{self.state.beat}", narration.cue(self.view(SPECTATOR), self.party)
        if step in _SHOW_SECONDS:
            return Stage(key, "show", _SHOW_SECONDS[step], cue)
        if step == "tally":
            return Stage(key, "break", _TALLY_SECONDS, cue)
        return Stage(key, "over" if step == "over" else "ask", cue=cue)

    def view(self, seat: int) -> ApresView:
        return view(self.state, seat)

    def owing(self) -> list[int]:
        return sorted(self.state.owing)

    def apply(self, seat: int, answer: Answer) -> None:
        if seat not in self.state.asked:
            raise Refusal(msg("There's nothing for you to choose right now."))
        self._record(seat, answer)
        if not self.state.owing:
            turn.move_on(self.state)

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
        self._record_removed_seats()
        turn.move_on(self.state)

    def finish(self) -> None:
        if self.state.step != "over":
            self._record_removed_seats()
            turn.finish(self.state)

    def _record_removed_seats(self) -> None:
        self.state.removed = [seat for seat in self.state.seats if self.party.players[seat].removed]

    def adjust(self, seat: int, points: int) -> None:
        if seat not in self.state.seats:
            raise Refusal(msg("That player isn't in this game."))
        self.state.adjustments[seat] = self.state.adjustments.get(seat, 0) + points

    def scores(self) -> Mapping[int, int]:
        return tally.totals(self.state)

    def winners(self) -> Sequence[int]:
        return tally.winners(self.state)

    def revealed(self) -> list[Reveal]:
        if self.state.step != "tally":
            return []
        return [Reveal(self.round, news=self.words(SPECTATOR).score_list(self.scores()))]

    def table(self) -> dict[str, Any]:
        return dict(table(self.state, self.party))

    def reshuffle(self, seat: int, chance: Random) -> None:
        state = self.state

        def others(cards: Sequence[object]) -> list[int]:
            return sorted(chance.choices(list(state.cards.faces), k=len(cards)))

        state.remade, state.rejected = others(state.remade), others(state.rejected)
        for secrets in (state.hands, state.draws):
            secrets |= {rival: others(cards) for rival, cards in secrets.items() if rival != seat}
        for rival in state.face_down.keys() - {seat}:
            [state.face_down[rival]] = others([None])
        for rival in (state.choices.keys() | state.orders.keys()) - {seat}:
            state.orders.pop(rival, None)
            if ask := self.ask(rival):
                state.choices[rival] = chance.choice(ask.options).number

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
