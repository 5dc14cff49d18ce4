"""What the crowd is told while it waits: why a chair is not free, and how long it has to vote."""

from tests.flows.crowd.guests import Page, full, to_the_ballot, watching


def test_a_texter_in_line_is_told_why_a_leavers_chair_is_kept(rig):
    full(rig)
    rig.text("Ana", "DEAL")
    assert "left" not in rig.text("Vic", "SEAT")[0].body
    rig.text("Ben", "LEAVE")
    [reply] = rig.text("Vic", "SEAT")
    assert reply.body.endswith("Ben left, but can come back to their seat until this game ends.")


def test_a_vote_is_taken_until_the_countdown_ends_however_soon_the_pick_comes(rig):
    watching(rig, fans=0, timer=60)
    vic, wes = Page(rig, "Vic", "CROWD"), Page(rig, "Wes", "CROWD")
    rig.text("Ana", "DEAL")
    assert vic.view["closes_at"] == rig.clock() + 60
    to_the_ballot(rig)
    closes_at = vic.view["closes_at"]
    while rig.table()["step"] != "judge":
        rig.wait(1)
    rig.text("Ana", "1")
    rig.wait(closes_at - rig.clock() - 1)
    assert vic.vote(1).status_code == 200
    rig.wait(2)
    assert wes.view["crowd"]["poll"] is None
