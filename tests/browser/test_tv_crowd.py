"""What the TV says of a crowd and of a time limit, and when."""

from itertools import pairwise

import pytest

from tests.browser import recordings
from tests.browser.recordings import first, with_crowd, with_favourite
from tests.browser.television import LISTEN, TEXTING, Television
from tests.support.live import Live

# Gives the TV newer counts every 50 ms of its own clock, and lists when its number changed.
FLOOD = """(table) => {
  const changes = [];
  for (let voted = 1; voted <= 40; voted++) {
    const before = document.querySelector(".turnout").textContent;
    feed.local += 0.05;
    const next = { ...table, games: feed.games, crowd: { ...table.crowd, voted } };
    // A player's move brings counts too.
    (voted % 3 ? feed.onCounts : feed.onTable)(next);
    if (document.querySelector(".turnout").textContent !== before) changes.push(voted * 50);
  }
  feed.local += 1;
  return changes;
}"""


@pytest.fixture(scope="module")
def tv(browser, tmp_path_factory):
    with Live(tmp_path_factory.mktemp("tv"), **TEXTING) as server:
        television = Television(browser, server)
        television.page.evaluate(LISTEN)
        for key in "sn":
            television.page.keyboard.press(key)
        yield television
        assert television.faults == []


def step(name, *house_rules):
    return recordings.last_of_each_step(recordings.apples_with_a_crowd(*house_rules))[name]


def said(tv):
    return tv.page.evaluate("heard.words.splice(0)")


def later(tv, table, seconds):
    """The same scene, further on."""
    tv.page.evaluate(
        """([table, seconds]) => {
          feed.local += seconds;
          feed.server += seconds;
          feed.onCounts({ ...table, games: feed.games });
        }""",
        [table, seconds],
    )


def test_the_crowds_size_is_shown_in_the_lobby_and_in_both_games(tv):
    apres = first(recordings.apres(), step="pick")
    for table in (step("lobby"), step("play"), apres, step("over")):
        for size, words in ((2500, ["2,500 in the crowd"]), (1, ["1 in the crowd"]), (0, [])):
            tv.show(with_crowd(table, size=size))
            assert tv.texts(".headcount") == words


@pytest.mark.parametrize("name", ["lobby", "play"])
def test_the_way_into_the_crowd_is_given_only_while_it_is_open(tv, name):
    table, door = step(name), ".only-watching, .table-full"
    tv.show(table)
    assert tv.texts(door) == [f"Only watching? Send {tv.room['code']} CROWD"]
    tv.show(with_crowd(table, is_the_way_in=True))
    assert tv.texts(door) == ["Table full. Join the crowd!"]
    for shut in (with_crowd(table, is_allowed=False), table | {"locked": True}):
        tv.show(shut)
        assert tv.texts(door) == []
    tv.show(table)
    tv.page.keyboard.press("j")
    hidden = tv.page.text_content("#screen")
    tv.page.keyboard.press("j")
    assert tv.room["code"] not in hidden


@pytest.mark.parametrize("name", ["reveal", "judge", "crowd"])
@pytest.mark.parametrize(
    ("size", "voted", "words", "awake"),
    [
        (1, 0, "0 of 1 voted", 0),
        (2500, 1, "1 of 2,500 voted", 1),
        (2500, 2499, "2,499 of 2,500 voted", 15),
        # One of them has voted and stepped out.
        (2, 3, "3 of 3 voted", 3),
    ],
)
def test_votes_are_shown_arriving(tv, name, size, voted, words, awake):
    tv.show(with_crowd(step(name), size=size, voted=voted))
    assert tv.texts(".stand p") == ["Crowd: tap a card", words]
    assert tv.page.locator(".stand .awake").count() == awake


def test_the_count_changes_four_times_a_second_at_most_and_ends_on_the_latest(tv):
    table = with_crowd(step("reveal"), size=40, voted=0)
    tv.show(table, 1)
    tv.page.evaluate("window.card = document.querySelector('.ballot .card')")
    said(tv)
    changes = tv.page.evaluate(FLOOD, table)
    assert len(changes) >= 6
    assert min(b - a for a, b in pairwise(changes)) >= 250
    tv.page.wait_for_selector(".turnout :text('40 of 40 voted')")
    # The reveal has gone on from where it was.
    assert tv.page.evaluate("card.isConnected")
    assert said(tv) == [f"2. {table['ballot'][1]}"]


@pytest.mark.parametrize("house_rules", [(), ("crowd_judges",)])
def test_the_crowds_step_is_announced_once_and_counted_down(tv, house_rules):
    table = step("crowd", *house_rules)
    said(tv)
    tv.show(table)
    later(tv, table, table["stage"]["ends_at"] - table["stage"]["started_at"] - 3)
    assert said(tv) == tv.texts(".cue") == ["Over to the crowd! Tap your favourite."]
    assert tv.texts(".countdown") == ["3"]


def test_the_favourite_and_the_new_leaders_wait_for_the_winner(tv):
    table = with_favourite(step("winner"), agrees=False)
    favourite = table["ballot"][table["result"]["favourite"] - 1]
    for seconds in (0, 3):
        tv.show(table, seconds)
        assert tv.texts(".verdict *, .guesser") == []
    later(tv, table, 3)
    assert tv.texts(".verdict > .fit") == ["Crowd's favourite", "60%", "of 5 votes"]
    assert tv.texts(".verdict .title") == [favourite]
    assert said(tv)[-1] == f"The crowd preferred {favourite}."
    assert tv.texts(".guesser .name") == [each["name"] for each in table["crowd"]["leaders"]] != []


def test_a_crowd_agrees_with_a_judge_but_not_with_itself(tv):
    tv.show(with_favourite(step("winner"), agrees=True), 6)
    assert tv.texts(".verdict h3, .verdict .card") == ["The crowd agrees!"]
    tv.show(step("winner", "crowd_judges"), 6)
    assert tv.texts(".verdict > .fit") == ["The crowd's choice!", "60%", "of 5 votes"]


def test_a_share_is_whole_only_if_it_is_everyones(tv):
    table = step("winner")
    for cheers, words in (
        ([2499, 1, 0], ["99%", "of 2,500 votes"]),
        ([1, 0, 0], ["100%", "of 1 vote"]),
        ([], []),
    ):
        result = table["result"] | {"cheers": cheers, "favourites": [1] if cheers else []}
        tv.show(table | {"result": result}, 6)
        assert tv.texts(".verdict > p") == words


def test_the_saved_recap_has_the_crowds_leaders_and_its_awards(tv, browser, tmp_path):
    table = step("over")
    leaders = [{"name": name, "points": n} for name, n in (("<i>Vic", 3), ("Wes", 3), ("Xia", 1))]
    tv.show(with_crowd(table, leaders=leaders))
    with tv.page.expect_download() as download:
        tv.page.keyboard.press("r")
    download.value.save_as(tmp_path / "recap.html")
    with browser.new_page() as page:
        page.goto((tmp_path / "recap.html").as_uri())
        assert page.locator(".top-fan .name").all_text_contents() == ["<i>Vic", "Wes", "Xia"]
        assert page.locator(".top-fan .crown:visible").count() == 2
        titles = [award["title"] for award in table["recap"]["awards"]]
        assert [page.locator(".award", has_text=title).count() for title in titles] == [1] * len(
            titles
        )
        # The best two of that crowd tied, so neither is singled out.
        assert len({each["points"] for each in table["crowd"]["leaders"][:2]}) == 1
        assert titles
        assert "Best guesser" not in titles
        assert tv.room["code"] not in page.text_content("body")


def test_the_time_left_runs_down_to_the_last_round_which_is_announced_once(tv):
    table, chip = step("judge"), ".time-left, .last-round"
    start = table["stage"]["started_at"]
    for left, words in ((7 * 86400, "7 days"), (3 * 3600, "3 hours"), (61, "2 minutes")):
        tv.show(table := table | {"ends_by": start + left})
        assert tv.texts(chip) == [f"{words} left"]
    said(tv)
    for seconds, words in ((2, "1 minute left"), (60, "Last round"), (1, "Last round")):
        later(tv, table, seconds)
        assert tv.texts(chip) == [words]
    assert said(tv) == ["Time is up. This is the last round."]
    tv.show(table | {"ends_by": start - 1})
    assert (tv.texts(chip), said(tv)) == (["Last round"], [table["cue"]])
