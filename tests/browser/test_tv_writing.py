"""Think Alike and Punchline on the TV: what is shown when, and that all of it fits."""

from functools import partial

import pytest

from tests.browser import chromium
from tests.browser.recordings import (
    FRIENDS,
    first,
    last_of_each_step,
    punchline_at_its_widest,
    recorder,
    think_alike_at_its_widest,
    writing,
)
from tests.browser.television import (
    LISTEN,
    MOMENTS,
    SIZES,
    TEXTING,
    Television,
    layout_faults,
)
from tests.support.live import Live

ALIKE_STEPS = {"lobby", "write", "review", "show", "over"}
PUNCHLINE_STEPS = {"lobby", "write", "review", "vote", "crowd", "result", "over"}
WIDEST = {
    "think alike for 2 in both": (partial(think_alike_at_its_widest, 2, "es"), ALIKE_STEPS),
    "think alike for 20 in both": (partial(think_alike_at_its_widest, 20, "es"), ALIKE_STEPS),
    "think alike for 200": (partial(think_alike_at_its_widest, 200), ALIKE_STEPS),
    "punchline for 20 in both": (partial(punchline_at_its_widest, "es"), PUNCHLINE_STEPS),
}
MARKUP = "<img src=x><b>hi</b>"
think_alike = partial(writing, "think_alike", 10, rounds=4)
punchline = partial(writing, "punchline", 5, rounds=2)


@pytest.fixture(scope="module")
def tvs(browser, tmp_path_factory):
    """One in each language, with its sound and narrator on."""
    with Live(tmp_path_factory.mktemp("tv"), **TEXTING) as server:
        both = {code: Television(browser, server, language=code) for code in ("en", "es")}
        for each in both.values():
            # A room's own codes are random, and so is their width.
            each.room |= {"code": "MWMW", "dial_code": "900000"}
            each.page.evaluate(LISTEN)
            each.page.keyboard.press("s")
            each.page.keyboard.press("n")
        yield both
        for each in both.values():
            assert each.faults == []
            each.close()


@pytest.fixture
def tv(tvs):
    return tvs["en"]


def assert_fits(tv, table, *moments):
    for seconds in moments or MOMENTS.get(table.get("step"), [0]):
        tv.show(table, seconds)
        assert layout_faults(tv.page) == [], (table.get("step"), table["round"], seconds)


def heard(tv, table, seconds):
    """Whether a tone was played, and the narrator's words."""
    tv.page.evaluate("heard.tones = heard.words.length = 0")
    tv.show(table, seconds)
    return tv.page.evaluate("[heard.tones > 0, heard.words]")


def scores(tv):
    return dict(zip(tv.texts(".seat .name"), map(int, tv.texts(".seat .score")), strict=True))


def scores_in(table):
    return {seat["name"]: seat["score"] for seat in table["seats"]}


@pytest.mark.parametrize("game", WIDEST)
def test_every_step_fits_and_can_be_read(tvs, game):
    record, steps = WIDEST[game]
    tables = last_of_each_step(record())
    assert steps == tables.keys()
    tv = tvs[tables["lobby"]["language"]]
    for size in reversed(SIZES[:2]):
        tv.resize(size)
        for table in tables.values():
            assert_fits(tv, table)
        if "show" in steps:
            # Unlike the last, the first question is about no one.
            assert_fits(tv, first(record(), step="show"), 12, 19)


def test_shared_answers_the_crowds_votes_and_a_full_recap_fit(tvs):
    tv, table = tvs["es"], first(punchline_at_its_widest("es"), step="result")
    names = list(scores_in(table))
    shared = [each | {"names": names[: at + 1]} for at, each in enumerate(table["results"])]
    reveal = table["reveal"] | {"cheers": [5] * len(shared)}
    assert_fits(tv, table | {"results": shared, "reveal": reveal}, 12)
    over = think_alike_at_its_widest(20, "es")[-1]
    assert_fits(tv, over | {"recap": over["recap"] | {"rounds": over["recap"]["rounds"] * 2}}, 13)


def test_the_check_notices_small_print(tv):
    tv.show(first(think_alike(), step="write"))
    tv.page.evaluate("document.querySelector('.cue p').style.fontSize = '15px'")
    assert {fault.partition(":")[0] for fault in layout_faults(tv.page)} == {"small print"}
    tv.page.evaluate("document.querySelector('.cue p').style.fontSize = ''")


def test_the_question_is_read_out_and_shows_who_has_answered(tv):
    table = first(think_alike(), step="write", answered=3)
    assert heard(tv, table, 0) == [True, [table["prompt"]]]
    assert tv.texts(".prompt-words") == [table["prompt"]]
    assert tv.texts(".seat:has([data-tag=in]) .name") == table["written"]


def test_a_mixed_room_reads_each_prompt_in_both_languages(tvs):
    alike, jokes = think_alike_at_its_widest(20, "es"), punchline_at_its_widest("es")
    for tables, step in ((alike, "write"), (alike, "show"), (jokes, "vote")):
        table = first(tables, step=step)
        tvs["es"].show(table)
        assert tvs["es"].texts(".prompt-also") == [table["prompt_also"]]


def test_groups_pile_up_with_their_numbers_and_end_on_the_largest(tv):
    table = first(think_alike(), round=2, step="show")
    reveal, groups = table["reveal"], table["groups"]
    answers = [groups[at]["answer"] for at in reveal["show"]]
    numbers = [str(reveal["numbers"][at]) for at in reveal["show"]]
    tv.show(table, 0)
    assert tv.texts(".held-words") == []
    assert scores(tv) == scores_in(first(think_alike(), round=2, step="write"))
    for place, answer in enumerate(answers):
        has_sounded, words = heard(tv, table, 1.5 + 2 * place)
        assert has_sounded
        assert words[-1].endswith(answer)
        assert tv.texts(".piled p") + tv.texts(".held-words") == answers[: place + 1]
        assert tv.texts(".piled .answer-number") == numbers[:place]
        assert tv.texts(".held-up .answer-number") == [numbers[place]]
    tv.show(table, 19)
    assert tv.texts(".best .thinker .name") == groups[0]["names"]
    assert scores(tv) == scores_in(table)


def test_a_round_about_a_player_ends_on_their_own_answer(tv):
    table = first(think_alike(), round=4, step="show")
    name = table["about"]
    [own] = (group["answer"] for group in table["groups"] if name in group["names"])
    tv.show(table, 19)
    assert tv.texts(".held-label, .held-words") == [f"{name}'s own answer", own]


def test_two_players_see_which_rounds_they_matched(tv):
    tables = writing("think_alike", 2)
    shows = [first(tables, round=number, step="show") for number in range(1, 9)]
    matched = [len(table["groups"]) == 1 for table in shows]
    assert set(matched) == {True, False}
    tv.show(shows[-1], 2)
    assert tv.texts(".match-count") == [f"{sum(matched[:7])} of 7"]
    assert len(tv.texts(".held-words")) == 1
    tv.show(shows[-1], 5)
    marks = "marks => marks.map(each => each.matches('.matched'))"
    assert tv.page.locator(".match-marks i").evaluate_all(marks) == matched
    tv.show(tables[-1])
    assert f"{sum(matched)} of 8" in tv.page.inner_text(".page > .headline")


def test_a_large_table_is_a_count_and_its_ten_leaders(tv):
    tables = think_alike_at_its_widest(200)
    tv.show(last_of_each_step(tables)["lobby"])
    assert (tv.texts(".heads"), len(tv.texts(".guest"))) == (["200 players"], 10)
    table = first(tables, round=2, answered=130)
    best = [str(score) for score in sorted(scores_in(table).values(), reverse=True)[:10]]
    counts = {"think_alike": "130 of 200 have answered", "no view": "Waiting for 70 players"}
    for game, count in counts.items():
        assert_fits(tv, table | {"game": game})
        assert count in tv.page.inner_text(".stage")
        assert tv.texts(".score") == best
    tv.show(tables[-1])
    assert tv.texts(".dead-heat .more") == [f"and {len(tables[-1]['winners']) - 14} more"]


def test_a_ballot_has_no_authors_and_the_result_reveals_them_from_last_to_first(tv):
    table = first(punchline(), step="vote")
    _, words = heard(tv, table, 6)
    assert tv.texts(".joke-words") == table["ballot"]
    assert all(each in " ".join(words) for each in (table["prompt"], *table["ballot"]))
    assert tv.texts(".joke .answer-number") == list(map(str, table["ballot_numbers"]))
    assert set(tv.texts(".byline")) == {"?"}
    table = first(punchline(), step="result")
    authors = [result["names"] for result in reversed(table["results"])]
    tv.show(table, 0)
    assert set(scores(tv).values()) == {0}
    for place in range(len(authors)):
        tv.show(table, 1 + 1.8 * place)
        shown = " ".join(tv.texts(".byline"))
        assert [names for names in authors if names[0] in shown] == authors[: place + 1]
    tv.show(table, 12)
    assert table["results"][0]["answer"] in tv.texts(".won .joke-words")
    assert scores(tv) == scores_in(table)


def test_no_one_ballot_is_shown_while_players_vote_on_different_ones(tv):
    assert_fits(tv, first(punchline(), step="vote") | {"heats_open": 2}, 6)
    assert tv.texts(".joke, .club-note") == ["Your ballot is on your phone."]


@pytest.mark.parametrize(("game", "step"), [("think_alike", "show"), ("punchline", "result")])
def test_answers_stay_text_on_the_screen_and_in_the_saved_recap(tv, browser, tmp_path, game, step):
    with recorder() as recording:
        answers = [MARKUP, MARKUP, "Soup"]
        tables = recording.write(FRIENDS[:3], answers.__getitem__, game=game, rounds=1)
    tv.show(first(tables, step=step), 19)
    assert MARKUP in tv.page.inner_text(".stage")
    tv.show(tables[-1])
    with tv.page.expect_download() as download:
        tv.page.keyboard.press("r")
    download.value.save_as(saved := tmp_path / "recap.html")
    with browser.new_page() as page:
        faults = chromium.watch(page, saved.as_uri())
        page.goto(saved.as_uri())
        recap = tables[-1]["recap"]
        [story] = recap.get("rounds") or recap["best"]
        assert all(story[each] in page.inner_text("body") for each in ("prompt", "answer"))
        assert (page.locator("img, script").count(), faults) == (0, [])


@pytest.mark.parametrize(
    ("record", "step", "seconds"),
    [(think_alike, "show", 19), (think_alike, "over", 13), (punchline, "result", 12)],
    ids=("groups", "recap", "authors"),
)
def test_axe_finds_nothing_serious(tv, record, step, seconds):
    tv.show(first(record(), step=step), seconds)
    assert chromium.serious_findings(tv.page) == []
