"""A few simulated evenings. `simulate.py` plays many."""

import shutil

import pytest

from flows.conversation import opting_out
from flows.limits import ledger
from flows.play import clock, driver
from flows.play.reach import Reach
from host.delivery import claims
from models.outbox import outcomes
from tests.faults import evening, guests, phones, table
from tests.faults.evening import Evening

pytestmark = pytest.mark.simulation


@pytest.fixture
def play(tmp_path_factory, migrated_file):
    def play(seed, games):
        path = shutil.copy(migrated_file, tmp_path_factory.mktemp("evening"))
        return Evening(f"sqlite:///{path}", seed, games).run()

    return play


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_game_finishes_within_its_budgets_and_no_guest_is_blamed(play, seed):
    played = play(seed, 4)
    assert played.faults == []
    assert played.counts["games finished"] == 4


def test_the_seed_fixes_everything(play):
    first, again, other = (play(seed, 1).transcript.digest() for seed in (3, 3, 4))
    assert first == again != other


@pytest.fixture
def early_outage(monkeypatch):
    monkeypatch.setattr(evening, "_BUSY_FOR", 100)


@pytest.mark.usefixtures("early_outage")
def test_a_clock_that_ignores_the_outbox_is_caught(play, monkeypatch):
    monkeypatch.setattr(clock, "reach_of", lambda session: Reach())
    assert any("never accepted" in fault for fault in play(1, 4).faults)


@pytest.mark.usefixtures("early_outage")
def test_a_refused_prompt_that_takes_an_answer_is_caught(play, monkeypatch):
    monkeypatch.setattr(outcomes, "close_prompt", lambda db, row: None)
    monkeypatch.setattr(guests, "_GUESSES", 1)
    assert any("unseen" in fault for fault in play(12, 4).faults)


def test_a_room_that_does_not_resume_is_caught(play, monkeypatch):
    monkeypatch.setattr(driver, "_advance", lambda s: driver.pausing.pause(s.room, "idle"))
    assert any("never finished" in fault for fault in play(1, 1).faults)


@pytest.fixture
def small_budgets(monkeypatch):
    monkeypatch.setattr(table, "_SMALL_BUDGETS", 1)
    monkeypatch.setattr(table, "_CROWDS", 1)


@pytest.mark.usefixtures("small_budgets")
def test_a_grace_of_more_than_a_tenth_is_caught(play, monkeypatch):
    monkeypatch.setattr(ledger, "_TURN_GRACE", 0.5)
    assert any("passed 110%" in fault for fault in play(1, 4).faults)


@pytest.mark.usefixtures("small_budgets")
def test_a_grace_for_every_message_is_caught(play, monkeypatch):
    monkeypatch.setattr(claims, "_allowance", lambda row: "turn")
    assert any("spending passed" in fault for fault in play(2, 4).faults)


def test_an_opt_out_that_stops_too_few_channels_is_caught(play, monkeypatch):
    opt_out = opting_out.opt_out
    monkeypatch.setattr(
        opting_out, "opt_out", lambda context, contact, **_: opt_out(context, contact)
    )
    monkeypatch.setattr(phones, "_OPTS_OUT", 1)
    assert any("after an opt-out" in fault for fault in play(1, 3).faults)
