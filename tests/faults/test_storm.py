"""A short fault run. `run.py` is the long one."""

from dataclasses import replace

import pytest

from tests.faults.storm import Storm
from tests.faults.weather import STORM

# A text lost with its callbacks leaves its guest to ask again, which only the long run waits for.
_QUICK = replace(STORM, fates=tuple(each for each in STORM.fates if not each[1].lost))


@pytest.mark.both_databases
@pytest.mark.server
def test_games_finish_whole_through_faults_and_a_killed_server(tmp_path, database_url):
    storm = Storm(tmp_path, database_url, games=6, seed=1, seconds=120, weather=_QUICK)
    storm.blow(processes=2, at_once=6, kill_every=0.8, send_rate=0, upsets=(), kills=1)
    print(dict(storm.counts))
    assert storm.faults == []
    assert storm.counts["games finished"] == 6
    assert storm.counts["servers killed"] == 1
    assert storm.counts["webhooks repeated"] > 0
    assert storm.counts["moves"] > 50
    assert storm.counts["hands checked"] >= storm.counts["moves"] - storm.counts["written answers"]
