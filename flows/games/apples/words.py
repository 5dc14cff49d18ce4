"""What one seat, or a spectator, is told about a game of Apples."""

from typing import Any

from flows.games.apples import asks, reasons, reports
from flows.games.apples.state import BLANK
from flows.games.apples.view import ApplesView
from partyline import (
    NOTHING,
    Answer,
    Ask,
    Passage,
    Phrase,
    Rule,
    Wording,
    Words,
    all_of,
    msg,
    plural,
    sentences,
    series,
)

_BEFORE_THE_PICK = ("dealing", "play", "last_call", "reveal", "judge")
_MOST_FAVOURITES = 3


class ApplesWords(Words[ApplesView]):
    def ask(self) -> Ask | None:
        return asks.ask(self.view, self.party)

    def receipt(self, answer: Answer) -> Phrase:
        return asks.receipt(self.view, answer)

    def standings(self) -> Phrase:
        target = msg("First to {target} wins.", target=self.view.target)
        return sentences(self.score_list(self.view.scores), target)

    def for_a_player(self) -> Phrase:
        view = self.view
        if view.step == "over":
            winners = all_of(map(self.party.name, view.winners))
            return msg("The game is over. {winners} won.", winners=winners)
        if view.is_settled:
            # The TV is naming the winner, and a phone that asks may as well know.
            return self.for_the_crowd()
        if view.seat not in view.scores:
            return msg("You'll be dealt in next round.")
        if view.step == "vote":
            return msg("The players are voting on {prompt}.", prompt=reports.prompt(view))
        if view.step == "crowd":
            return msg("The crowd is voting on {prompt}.", prompt=reports.prompt(view))
        if view.is_judge:
            return msg("Your pick is in.") if view.is_picked else self._you_judge()
        if played := reports.you_played(view):
            return sentences(played, self.for_the_crowd())
        return sentences(self.for_the_crowd(), msg("You play next round."))

    def for_the_crowd(self) -> Phrase:
        view, about = self.view, reports.prompt(self.view)
        if view.is_settled:
            return sentences(reports.results(view, self.party)[0], self._crowds_verdict())
        if (judge := reports.sitting_judge(view, self.party)) is None:
            return msg("The cards are for {prompt}.", prompt=about)
        return msg("{judge} judges {prompt}.", judge=self.party.name(judge), prompt=about)

    def holding(self) -> Phrase | None:
        """Cards are listed without numbers here, since none can be chosen."""
        view = self.view
        cards = [card.called for number, card in view.hand.items() if number not in view.played]
        if view.step == "over" or not cards:
            return None
        return plural(
            "Your card: {cards}.", "Your cards: {cards}.", len(cards), cards=series(cards)
        )

    def on_table(self) -> Phrase | None:
        return None if self.ask() else self._ballot()

    def narration(self) -> list[Phrase]:
        view = self.view
        if view.step == "play" and view.is_staged:
            return [reports.go(view)]
        if view.step == "reveal":
            return [sentences(self._too_slow(), self._spoken_ballot())]
        if view.step == "vote" and (why := reports.no_pick(view, self.party)):
            return [why]
        if view.step == "crowd":
            return [msg("The crowd is voting.")]
        return [self._spoken_result()] if view.step in ("winner", "void") else []

    def note(self) -> Phrase | None:
        view, party = self.view, self.party
        if not party.receipts:
            return self._too_slow()
        if view.is_judge and view.step == ("dealing" if view.is_staged else "play"):
            return sentences(*reports.results(view, party)[:1], self._you_judge())
        if view.step != "reveal":
            return None
        # Whoever is about to be sent the ballot as a menu needs no other copy.
        return sentences(self._too_slow(), not self._will_choose() and self._ballot()) or None

    def missed(self) -> Phrase:
        if self.view.playing:
            return msg("You sit this round out, and keep your cards.")
        return msg("The players vote instead.") if self.view.vote_would_follow else NOTHING

    def last_word(self) -> Phrase:
        """The last round's result, which no next hand will carry."""
        view, win = self.view, self.view.last_win
        if not view.is_settled or win is None:
            return NOTHING
        card = win.card.called
        won = msg("{card} won the last round.", card=card)
        if win.seat is not None and win.seat != view.seat:
            name = self.party.name(win.seat)
            won = msg("{name}'s {card} won the last round.", name=name, card=card)
        return sentences(won, view.seat in win.losers and msg("You lost your bet."))

    def in_sight(self) -> list[Rule]:
        view = self.view
        prompts = [Rule.of_card(card.called, card.line) for card in view.prompts]
        for rule in prompts:
            rule.is_prompt = True
        cards = [*view.ballot.values(), *view.hand.values()]
        if view.last_win and view.last_win.card not in cards:
            cards.append(view.last_win.card)
        # So that a texter can ask: RULES Dotty.
        bots = [
            Rule(about, names=(player.name, player.name.partition(" ")[0]))
            for seat, player in self.party.players.items()
            if not player.gone and (about := reports.about_a_bot(view, self.party, seat))
        ]
        return [*prompts, *(Rule.of_card(card.called, card.line) for card in cards), *bots]

    def for_a_phone(self) -> dict[str, Any]:
        view, win = self.view, self.view.last_win
        last_pair: dict[str, Any] | None = None
        if win and not view.is_settled:
            prompts, reason = [card.shown for card in win.prompts], reasons.quoted(view, self.party)
            last_pair = {"prompt": prompts, "card": win.card.shown, "reason": reason}
        hand = view.hand.items()
        return {
            "hand": [{"number": n, "name": card.called, "text": card.line} for n, card in hand],
            "played": view.played,
            "written": view.writing if BLANK in view.played else None,
            "own": view.own,
            "result": next(reversed(reports.results(view, self.party)), None),
            "last_pair": last_pair,
        }

    def judge(self) -> int | None:
        view = self.view
        return view.judge if view.step in _BEFORE_THE_PICK and not view.is_picked else None

    def poll(self) -> Ask | None:
        return asks.poll(self.view)

    def right_guess(self) -> int | None:
        return self.view.pick

    def favourite(self) -> Wording | None:
        number = self.view.favourite
        return self.view.ballot[number].called if number else None

    def _you_judge(self) -> Phrase:
        about = reports.prompt(self.view)
        return msg("You judge {prompt}. The cards will come to you.", prompt=about)

    def _too_slow(self) -> Phrase | None:
        view = self.view
        if view.step == "reveal" and view.seat in view.players and not view.own:
            return msg("Too slow! The others played first. You keep your cards.")
        return None

    def _will_choose(self) -> bool:
        """Whether this seat will judge or vote on the ballot that is being revealed."""
        view, players = self.view, self.party.players
        if view.rules.crowd_judges and self.party.has_crowd:
            return False
        if view.judge is not None and players[view.judge].present:
            return view.is_judge
        is_a_voter = view.seat in view.players and players[view.seat].present
        return is_a_voter and len(view.ballot) - len(view.own) > 1

    def _ballot(self) -> Phrase | None:
        """On one line and with no numbers, so that it cannot be taken for a menu."""
        view = self.view
        if not view.ballot:
            return None
        own = msg("{card} (yours, with a bet)") if view.seat in view.bets else msg("{card} (yours)")
        cards = tuple(
            own.given(card=card.called) if number in view.own else card.called
            for number, card in view.ballot.items()
        )
        about = reports.prompt(view)
        return msg("Played for {prompt}: {cards}.", prompt=about, cards=Passage(cards, " / "))

    def _spoken_ballot(self) -> Phrase:
        view = self.view
        return sentences(
            view.rules.blind and msg("You were playing for {prompt}.", prompt=reports.prompt(view)),
            msg("The cards are in."),
            *(msg("{card}.", card=card.called) for card in view.ballot.values()),
        )

    def _spoken_result(self) -> Phrase:
        view, win, name = self.view, self.view.last_win, self.party.name
        if win is None:
            return reports.prize(view, self.party)
        whose = msg("It came from the deck, so no one scores.")
        if win.seat is not None:
            whose = msg("{name} played it, and has {score} of {target}.", target=view.target)
            whose = whose.given(name=name(win.seat), score=view.scores[win.seat])
        return sentences(
            msg("The winner is {card}.", card=win.card.called),
            reasons.quoted(view, self.party),
            whose,
            self._crowds_verdict(),
            reports.lost_bets(view, self.party),
        )

    def _crowds_verdict(self) -> Phrase | None:
        view, card = self.view, self.favourite()
        if card is None or (view.rules.crowd_judges and not view.has_votes):
            return None
        if len(view.favourites) > _MOST_FAVOURITES:
            return msg("The crowd is split.")
        if len(view.favourites) > 1:
            cards = all_of(view.ballot[number].called for number in view.favourites)
            return msg("The crowd is split between {cards}.", cards=cards)
        if view.favourite == view.pick:
            return msg("The crowd agrees.")
        return msg("The crowd preferred {card}.", card=card)
