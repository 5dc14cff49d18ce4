"""A few simulated evenings. `simulate.py` plays many."""

import shutil

import pytest

from flows.play import clock, driver
from flows.play.reach import Reach
from models.outbox import outcomes
from tests.faults import evening, guests
from tests.faults.evening import Evening


@pytest.fixture
def play(tmp_path_factory, migrated_file):
    def play(seed, games):
        path = shutil.copy(migrated_file, tmp_path_factory.mktemp("evening"))
        return Evening(f"sqlite:///{path}", seed, games).run()

    return play


@pytest.mark.parametrize("seed", [1, 2])
def test_every_game_finishes_unaided_and_no_guest_is_blamed(play, seed):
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
    assert any("unseen" in fault for fault in play(26, 4).faults)


def test_a_room_that_does_not_resume_is_caught(play, monkeypatch):
    monkeypatch.setattr(driver, "_advance", lambda s: driver.pausing.pause(s.room, "idle"))
    assert any("never finished" in fault for fault in play(1, 1).faults)
