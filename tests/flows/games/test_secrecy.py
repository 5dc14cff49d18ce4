"""The secrecy audit finds a leak of each kind of secret, by each way out of a game."""

from dataclasses import field, fields, make_dataclass, replace
from functools import cache
from random import Random

import pytest

from flows.games.apples import judging
from flows.games.apples.game import Apples
from flows.games.apres.game import Apres
from flows.games.ask import SPECTATOR, Answer
from flows.games.punchline.game import Punchline
from flows.games.registry import GAMES
from flows.games.think_alike.game import ThinkAlike
from flows.wording.message import CardText
from host.authoring import audits
from host.authoring.parties import census, random_game, reloaded
from host.authoring.random_play import moves
from tests.flows.games.apples.table import deal_built_in


def carrying(view, secret):
    """The same view, with one more field. `==` passes over it, but the audit must not."""
    own = {each.name: getattr(view, each.name) for each in fields(view)}
    return _with_a_secret(type(view))(**own, secret=secret)


@cache
def _with_a_secret(kind):
    return make_dataclass("Leaky", [("secret", object, field(compare=False))], bases=(kind,))


# Each adds some text to what a method of the game returns.
OUTLETS = {
    "table": lambda table, text: table | {"leak": text},
    "stage": lambda stage, text: replace(stage, cue=CardText(text)),
    "view": carrying,
}
# For each method of `Words`: the only seat whose view is given the secret, and how it is asked for.
FOUR_LEAKS = {
    "for_the_crowd": (SPECTATOR, lambda words: words.situation()),
    "favourite": (SPECTATOR, lambda words: words.favourite()),
    "missed": (2, lambda words: words.missed()),
    "preview": (3, lambda words: words.preview(Answer(order=(1,)))),
}


def every_hand(game):
    return {place: cards for place, cards in game.places().items() if place.startswith("hand:")}


def one_hand(game):
    return game.places()["hand:1"]


def next_card(game):
    return game.places()["deck"][:1]


def play_under_audit(kind, outlet, secret, *, default_options=True, has_crowd=False):
    def leak(self, *args):
        return OUTLETS[outlet](getattr(kind, outlet)(self, *args), repr(secret(self)))

    chance, leaky = Random(1), type("Leaky", (kind,), {outlet: leak})
    for _ in range(1 if default_options else 6):
        game, _ = random_game(leaky, 4, chance, default_options, has_crowd)
        for move in moves(game, chance):
            audits.check_secrets(game, chance)
            move(game)
    return game


@pytest.mark.parametrize("kind", [Apples, Apres])
@pytest.mark.parametrize("outlet", OUTLETS)
@pytest.mark.parametrize("secret", [one_hand, next_card])
def test_a_hand_or_the_deck_is_found_wherever_it_is_shown(kind, outlet, secret):
    with pytest.raises(audits.Leak):
        play_under_audit(kind, outlet, secret)


@pytest.mark.parametrize(
    ("kind", "secret"),
    [
        pytest.param(Apples, lambda game: game.state.seed, id="seed"),
        pytest.param(Apples, lambda game: game.state.round.prompts, id="face-down prompt"),
        pytest.param(Apples, lambda game: sorted(game.state.round.plays), id="face-down play"),
        pytest.param(Apples, lambda game: game.state.round.ballot, id="who played what"),
        pytest.param(Apples, lambda game: game.state.round.votes, id="who voted for what"),
        pytest.param(Apres, lambda game: game.state.choices, id="face-down pick"),
        pytest.param(Apres, lambda game: game.state.draws, id="Season Pass draw"),
    ],
)
def test_a_games_other_secrets_are_found_too(kind, secret):
    with pytest.raises(audits.Leak):
        play_under_audit(kind, "view", secret, default_options=False)


def ballots(game):
    return [game.state.heats[at] for at in game.state.open]


@pytest.mark.parametrize("outlet", OUTLETS)
@pytest.mark.parametrize(
    ("kind", "secret"),
    [
        pytest.param(ThinkAlike, lambda game: game.state.written.get(1), id="an answer"),
        pytest.param(ThinkAlike, lambda game: game.unapproved(), id="an unapproved answer"),
        pytest.param(ThinkAlike, lambda game: game.state.struck, id="whose was struck"),
        pytest.param(Punchline, lambda game: game.state.written.get(1), id="a joke"),
        pytest.param(Punchline, lambda game: [h.set_up for h in game.state.heats], id="a set-up"),
        pytest.param(Punchline, lambda game: [h.ballot for h in ballots(game)], id="an author"),
        pytest.param(Punchline, lambda game: [h.votes for h in ballots(game)], id="a vote"),
    ],
)
def test_what_is_written_is_found_if_it_is_shown_too_soon(kind, secret, outlet):
    with pytest.raises(audits.Leak):
        play_under_audit(kind, outlet, secret, default_options=False)


def test_a_winner_that_waits_for_the_crowd_is_found():
    with pytest.raises(audits.Leak):
        play_under_audit(Apples, "view", lambda game: game.state.round.held, has_crowd=True)


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("outlet", OUTLETS)
def test_the_audit_passes_what_is_no_secret(kind, outlet):
    assert play_under_audit(kind, outlet, lambda game: game.round).winners()


@pytest.mark.parametrize("kind", [Apples, Apres])
@pytest.mark.parametrize("method", FOUR_LEAKS)
def test_words_that_give_every_hand_away_are_found(kind, method):
    reader, ask_for_it = FOUR_LEAKS[method]

    class Leaky(kind):
        words_type = type("Words", (kind.words_type,), {method: lambda self, *_: self.view.secret})

        def view(self, seat):
            return carrying(super().view(seat), every_hand(self) if seat == reader else None)

    game, _ = random_game(Leaky, 4, Random(1), default_options=True)
    assert ask_for_it(game.words(reader)) == every_hand(game)
    who = "A spectator" if reader == SPECTATOR else f"Seat {reader}"
    with pytest.raises(audits.Leak, match=f"{who} is shown a secret"):
        audits.check_secrets(game, Random(1))


@pytest.mark.parametrize(
    "way_back",
    [
        pytest.param(lambda game: game.state, id="the state"),
        pytest.param(lambda game: game, id="the game"),
        pytest.param(lambda game: [lambda: game.state], id="a closure"),
        pytest.param(lambda game: game.places, id="a bound method"),
        pytest.param(lambda game: (game.state for _ in "once"), id="a generator"),
    ],
)
def test_a_view_that_leads_back_to_the_state_is_found(way_back):
    class Leaky(Apres):
        def view(self, seat):
            return carrying(super().view(seat), way_back(self))

    game, _ = random_game(Leaky, 4, Random(1), default_options=True)
    assert audits.leads_to_a_state(game.words(1))
    with pytest.raises(audits.Leak, match="not plain data"):
        audits.check_secrets(game, Random(1))


def test_a_secret_that_is_left_in_the_party_is_found():
    class Leaky(Apres):
        def view(self, seat):
            self.party.best_guesser = (repr(every_hand(self)), 1)
            return super().view(seat)

    game, _ = random_game(Leaky, 4, Random(1), default_options=True)
    with pytest.raises(audits.Leak):
        audits.check_secrets(game, Random(1))


def audit_bots_and_write_ins(*switches, kind=Apples):
    """With the cards that the bots know, so that they learn and give reasons."""
    chance = Random(1)
    dealt = deal_built_in("write_in", *switches, deck="kids", heads=5, bots=[1, 3], target=6)
    game = kind(dealt.state, dealt.party)
    cards = census(game)
    for move in moves(game, Random(" ".join(switches))):
        audits.check_secrets(game, chance)
        check_tastes(game, chance)
        move(game)
    assert census(game) == cards
    return game


def check_tastes(game, chance):
    """What bots learn from a seat's move does not depend on what that seat may not know."""
    for seat in game.party.players:
        if (ask := game.ask(seat)) and not ask.hold:
            [answer] = audits.different_answers(ask, 1, chance)
            one, other = reloaded(game), audits.reshuffled(game, seat, chance)
            for each in (one, other):
                each.answer(seat, answer)
                # A pick that is made during the reveal counts as that ends.
                if each.stage().kind == "show" and not each.owing():
                    each.advance()
            if one.state.tastes != other.state.tastes:
                raise audits.Leak("A bot has learned a secret")


@pytest.mark.parametrize(
    "switches", [(), ("crab", "two_for_one"), ("potpourri", "turnovers"), ("quick_pick",)], ids=str
)
def test_bots_and_write_ins_give_nothing_away(switches):
    state = audit_bots_and_write_ins(*switches).state
    assert state.written
    assert any(state.tastes.values())


@pytest.mark.parametrize(
    "secret",
    [
        pytest.param(lambda state: [e.seat for e in state.round.ballot], id="whose card is whose"),
        pytest.param(lambda state: state.seats[2].writing, id="face-down words"),
        pytest.param(lambda state: state.seats[2].has_written, id="who has written"),
        pytest.param(lambda state: [p.number == 0 for p in state.round.plays], id="a blank played"),
        pytest.param(lambda state: state.written, id="the order of the write-ins"),
    ],
)
def test_a_secret_that_reaches_a_bot_is_found(secret):
    def view(self, seat):
        seen = Apples.view(self, seat)
        return carrying(seen, secret(self.state)) if seat in (1, 3) else seen

    with pytest.raises(audits.Leak):
        audit_bots_and_write_ins(kind=type("Leaky", (Apples,), {"view": view}))


def test_a_taste_that_is_learned_from_a_hand_is_found(monkeypatch):
    def peek(match, judge, pick):
        match.state.tastes[judge] = sum(match.state.seats[2].held.values()) / 1000

    monkeypatch.setattr(judging, "_note_taste", peek)
    with pytest.raises(audits.Leak):
        audit_bots_and_write_ins()


@pytest.mark.parametrize("name", ["version", "dial_code", "title", "locked", "guest_cards"])
def test_a_game_may_not_use_a_field_of_the_rooms(name):
    clashing = type("Clashing", (Apres,), {"table": lambda self: Apres.table(self) | {name: 1}})
    game, _ = random_game(clashing, 4, Random(1), default_options=True)
    with pytest.raises(AssertionError, match=name):
        audits.check_asks(game)
