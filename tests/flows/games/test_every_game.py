"""Every registered game, played at random through the protocol alone."""

import json
from random import Random

import pytest

from flows.games.registry import GAMES
from host.authoring import audits
from host.authoring.parties import census, change_seat, party_of, random_game, reloaded
from host.authoring.random_play import moves
from tests.support.rendering import written

every_game = pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
every_table = pytest.mark.parametrize(
    ("kind", "heads"),
    [
        pytest.param(kind, heads, id=f"{name}-{heads}")
        for name, kind in GAMES.items()
        for heads in kind.head_counts
        # These change their ways only at a few sizes.
        if not kind.takes_written_answers or heads in (2, 3, 4, 6, 11, 20, 21)
    ],
)


@every_table
@pytest.mark.parametrize("default_options", [True, False], ids=["default", "mixed"])
def test_random_play_ends_and_keeps_its_cards_and_secrets(kind, heads, default_options):
    chance = Random(f"{kind.name}:{heads}:{default_options}")
    game, _ = random_game(kind, heads, chance, default_options)
    cards = census(game)
    # A head start keeps the games at large tables to a few rounds.
    for seat in range(heads if heads > 8 else 0):
        game.adjust(seat, 2)
    for move in moves(game, chance):
        # These read every seat's words, so a large table is sampled.
        if chance.random() < (3 / heads) ** 2:
            audits.check_asks(game)
            audits.check_secrets(game, chance)
        copy = reloaded(game)
        assert move(game) == move(copy)
        assert copy.state == game.state
        assert census(game) == cards
    audits.check_asks(game)
    audits.check_secrets(game, chance)
    assert set(game.winners()) <= set(game.scores())


@pytest.mark.parametrize("kind", [kind for kind in GAMES.values() if kind.has_polls])
def test_a_game_with_a_crowd_keeps_its_secrets(kind):
    chance, polled = Random(kind.name), 0
    for heads in (3, 4, 5):
        game, _ = random_game(kind, heads, chance, default_options=heads == 3, has_crowd=True)
        for move in moves(game, chance):
            polled += game.stage().kind == "crowd"
            audits.check_asks(game)
            audits.check_secrets(game, chance)
            move(game)
    assert polled > 10


@every_game
def test_a_secret_choice_changes_nothing_that_others_see(kind):
    chance, compared = Random(kind.name), 0
    for heads in (3, 4, 5):
        game, _ = random_game(kind, heads, chance, default_options=heads == 3)
        for move in moves(game, chance):
            if not game.short_handed():
                compared += audits.check_choice_is_secret(game, chance)
            move(game)
    assert compared > 20


@every_game
def test_finishing_in_any_stage_gives_the_game_to_a_leader(kind):
    chance = Random(kind.name)
    game, _ = random_game(kind, 4, chance, default_options=True)
    cards = census(game)
    for move in moves(game, chance):
        ended = reloaded(game)
        ended.finish()
        scores, players = ended.scores(), ended.party.players
        best = max(score for seat, score in scores.items() if not players[seat].gone)
        assert ended.stage().kind == "over"
        assert all(scores[seat] >= best for seat in ended.winners())
        assert census(ended) == cards
        assert ended.owing() == []
        audits.check_asks(ended)
        move(game)


@every_game
def test_looking_and_a_bots_thinking_change_nothing(kind):
    chance = Random(kind.name)
    game, _ = random_game(kind, 4, chance, default_options=False)
    for move in moves(game, chance):
        before = game.state.model_dump_json()
        audits.shown_to_all(game)
        for seat in game.owing():
            assert game.bot(seat) == game.bot(seat)
            audits.every_word(game, seat)
        assert game.state.model_dump_json() == before
        move(game)


@every_game
@pytest.mark.parametrize("heads", [3, 5])
def test_a_removed_guest_wins_no_award_and_is_not_in_the_recap(kind, heads):
    chance = Random(f"{kind.name}:{heads}")
    game, _ = random_game(kind, heads, chance, default_options=True)
    game.party.players.update(party_of(heads).players)
    while game.stage().kind != "over":
        playing = reloaded(game)
        if owing := game.owing():
            game.answer(owing[0], game.bot(owing[0]))
        else:
            game.advance()
    assert written.data(game.table())["recap"]["awards"]
    for seat, player in game.party.players.items():
        assert player.name in json.dumps(written.data(game.table())["recap"])
        # Just before the end; and after it, when a seat no longer counts as gone.
        during, after = reloaded(playing), reloaded(game)
        change_seat(during, seat, present=False, gone=True, removed=True)
        during.finish()
        change_seat(after, seat, present=False, removed=True)
        for ended in (during, after):
            assert player.name not in recap_of(ended)


def recap_of(game):
    """As JSON, less the winners' `totals`, which the TV needs for its chart even if removed."""
    recap = written.data(game.table())["recap"]
    for seat in game.winners():
        recap.get("totals", {}).pop(game.party.name(seat), None)
    return json.dumps(recap)


@every_game
def test_a_recap_is_made_when_everyone_has_been_removed(kind):
    chance = Random(kind.name)
    game, _ = random_game(kind, 4, chance, default_options=True)
    for move in moves(game, chance):
        move(game)
    for seat in game.party.players:
        change_seat(game, seat, present=False, removed=True)
    assert game.table()["recap"]["awards"] == []


@every_game
def test_a_correction_moves_one_score(kind):
    game, _ = random_game(kind, 4, Random(0), default_options=True)
    before = dict(game.scores())
    game.adjust(1, 2)
    assert reloaded(game).scores() == {**before, 1: before[1] + 2}


@every_game
def test_settings_describe_every_option(kind):
    settings = kind.options_type.settings()
    assert [setting.field for setting in settings] == list(kind.options_type.model_fields)
    assert kind.rules(kind.options_type(), {})
