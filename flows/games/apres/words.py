"""What one seat, or a spectator, is told about a game of Après."""

from collections import Counter
from typing import Any

from flows.games.apres import asks, bot, narration, news, reports, tally
from flows.games.apres.best_order import completed, reordered
from flows.games.apres.cards import APRES, BIG_AIR, SHOTSKI
from flows.games.apres.phrases import points, pts, said_row, written_row
from flows.games.apres.scoring import score
from flows.games.apres.view import ApresView
from partyline import NOTHING, Answer, Ask, Forms, Phrase, Words, msg, sentences, stacked

# For the seat itself, and for the others.
_BONUSES = {
    True: (
        msg("You gained {points} for the most Après cards."),
        msg("{name} gained {points} for the most Après cards."),
    ),
    False: (
        msg("You lost {points} for the fewest Après cards."),
        msg("{name} lost {points} for the fewest Après cards."),
    ),
}
_SCORED_LATER = {
    SHOTSKI: msg("+3 or -3 as the day ends"),
    BIG_AIR: msg("Counts as the day ends"),
    APRES: msg("Counts as the game ends"),
}


class ApresWords(Words[ApresView]):
    def ask(self) -> Ask | None:
        return asks.ask(self.view, self.party)

    def receipt(self, answer: Answer) -> Phrase:
        return asks.receipt(self.view, self.party, answer)

    def missed(self) -> Phrase:
        ask = self.ask()
        return asks.by_a_bot(self.view, ask, bot.choose(ask, self.view)) if ask else NOTHING

    def narration(self) -> list[Phrase]:
        return narration.of_step(self.view, self.party)

    def standings(self) -> Phrase:
        """Every total and row, this seat's first."""
        view = self.view
        cards, totals = view.cards, tally.totals(view)
        title = msg("Day {day} of {days}", day=view.day, days=view.length)
        if view.step == "over":
            title = msg("Final scores")
        written, spoken = [msg("{heading}:", heading=title)], [msg("{title}.", title=title)]
        for other in sorted(view.seats, key=lambda other: (other != view.seat, -totals[other])):
            name, row, kept = self.party.name(other), view.rows[other], tally.kept(view, other)
            entry = msg("{name} {score}", name=name, score=totals[other])
            has = msg("{name} has {points}", name=name, points=points(totals[other]))
            if other == view.seat:
                entry = msg("You {score}", score=totals[other])
                has = msg("You have {points}", points=points(totals[other]))
            if kept:
                entry = msg("{standing} ({kept} Après)", standing=entry, kept=kept)
            if row and view.step != "over":
                in_writing, aloud = written_row(row, cards), said_row(row, cards)
                written.append(msg("- {standing}: {row}", standing=entry, row=in_writing))
                spoken.append(msg("{standing}, with {row}.", standing=has, row=aloud))
            else:
                written.append(msg("- {standing}", standing=entry))
                spoken.append(msg("{standing}.", standing=has))
        return Forms(stacked(*written), sentences(*spoken))

    def for_a_player(self) -> Phrase:
        view = self.view
        if view.step == "over":
            return self.standings()
        if view.seat not in view.rows:
            late = msg("Après is on day {day} of {days}. You're in the next game.")
            return late.given(day=view.day, days=view.length)
        if view.step == "tally":
            return sentences(reports.finished_row(view), reports.day_score(view, self.party))
        return sentences(not view.owing and msg("The cards are being shown."), self._own_row())

    def on_table(self) -> Phrase:
        """The rivals' rows. A seat with an Ask is told no `situation`, so its own row is added."""
        view = self.view
        entry = msg("{name}, {points}: {row}")
        rivals = (
            entry.given(
                name=self.party.name(other),
                points=pts(tally.today(view, other)),
                row=written_row(row, view.cards),
            )
            for other, row in view.rows.items()
            if row and other != view.seat
        )
        return stacked(*rivals, view.is_asked and self._own_row())

    def note(self) -> Phrase | None:
        view = self.view
        if not self.party.receipts or view.seat not in view.rows:
            return None
        if view.step == "tally":
            return sentences(reports.finished_row(view), reports.day_score(view, self.party))
        told = news.alerts(view, self.party, news.latest(view))
        return sentences(*(alert.full for alert in told)) or None

    def last_word(self) -> Phrase:
        """All that changed a score as the game ended."""
        view = self.view
        told: list[Phrase] = []
        if self.party.receipts and view.tallied and not view.twelfth and view.seat in view.rows:
            told.append(reports.itemised(view, self.party))
        for other, bonus in sorted(tally.apres_bonus(view).items(), key=lambda each: -each[1]):
            if bonus:
                own, theirs = _BONUSES[bonus > 0]
                sentence = own if other == view.seat else theirs
                told.append(sentence.given(name=self.party.name(other), points=abs(bonus)))
        if len(tally.leaders(view)) > len(tally.winners(view)):
            told.append(msg("The best single day broke the tie."))
        return sentences(*told)

    def holding(self) -> Phrase | None:
        hand, cards = self.view.hand, self.view.cards
        if self.view.step == "over" or not hand:
            return None
        return Forms(
            msg("To pass on: {cards}.", cards=written_row(hand, cards)),
            msg("You will pass on {cards}.", cards=said_row(hand, cards)),
        )

    def for_a_phone(self) -> dict[str, Any]:
        view, row = self.view, self.view.row_to_add_to
        offered = view.drawn if view.step == "pass" and view.is_asked else view.hand
        now = score(row, view.cards).total
        hand = [
            {
                "number": kind,
                "count": count,
                "adds": score([*row, kind], view.cards).total - now,
                # For a card that depends on the other rows: when it scores, in place of `adds`.
                "later": _SCORED_LATER.get(kind),
            }
            for kind, count in sorted(Counter(offered).items())
        ]
        return {
            "hand": hand,
            "best_order": list(view.best_order) or None,
            "last_day": reports.last_day(view, self.party),
            "news": [alert.full for alert in news.alerts(view, self.party, view.events)],
        }

    def preview(self, answer: Answer) -> dict[str, Any]:
        row = self.view.row
        scored = score(reordered(row, completed(answer.order, len(row))), self.view.cards)
        return {"total": scored.total, "points": scored.points, "marks": scored.marks}

    def _own_row(self) -> Phrase:
        cards, row, today = self.view.cards, self.view.row, tally.today(self.view, self.view.seat)
        return Forms(
            msg("Your row, {points}: {row}.", points=pts(today), row=written_row(row, cards)),
            msg("Your row scores {points}: {row}.", points=points(today), row=said_row(row, cards)),
        )
