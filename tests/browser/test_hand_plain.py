"""The plain phone, in games that have no `phone.js`, and the pages of a game that cannot go on."""

import re
import shutil
from string import Template

import pytest
from playwright.sync_api import expect

from tests.browser.hand import holding
from tests.browser.test_hand import SMALLEST
from tests.browser.test_writing import Room, answer
from tests.browser.visits import LAPTOP, button, check, command, visiting
from tests.support.catalogue import ROOT
from tests.support.live import Live
from tests.support.packages import install


def with_small_games(folder):
    """So slow that each result stays until the host sends SKIP."""
    starter = Template((ROOT / "host/authoring/templates/game.py.txt").read_text("utf-8"))
    blocks = re.findall(
        r"```python\n# partyline_who_said/game.py\n(.*?)```",
        (ROOT / "docs/your-own-game.md").read_text("utf-8"),
        re.DOTALL,
    )
    medley = (ROOT / "tests/flows/games/medley.py").read_text("utf-8")
    sources = {
        "medley": ("Medley", medley),
        "brittle": ("Brittle", medley),
        "starter": (
            "Starter",
            starter.substitute(name="starter", title="Starter", Class="Starter"),
        ),
        "who_said": ("WhoSaidGame", "\n".join(blocks)),
    }
    site, example = folder / "site", "partyline_odd_words"
    install(site, example, "games", odd_words=f"{example}.game:OddWordsGame")
    shutil.copytree(ROOT / "docs/examples/odd_words" / example, site / example)
    for name, (game, source) in sources.items():
        install(site, name, "games", **{name: f"{name}.game:{game}"})
        (site / name).mkdir()
        (site / name / "__init__.py").touch()
        (site / name / "game.py").write_text(source, "utf-8")
    return Live(folder, pythonpath=site, partyline_pace=100, partyline_rate_limits="off")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with with_small_games(tmp_path_factory.mktemp("plain")) as live:
        yield live


def test_every_kind_of_ask_is_answered(browser, server):
    room = Room(server, "medley")
    [ana] = room.seat("Ana")
    with holding(browser, server, room.code, "Ben", SMALLEST) as hand:
        page, options, news = hand.page, hand.options, hand.page.locator(".news p")

        def ends_as(*lines):
            check(page)
            ana.send("/SKIP")
            expect(page.locator(".news h2")).to_have_text("The answers")
            expect(news).to_have_text(lines)
            ana.send("SKIP")
            expect(hand.kept_result).to_be_visible()
            expect(news).to_have_text(lines)
            hand.move_on()

        ana.send("DEAL")
        expect(options.locator("small")).to_have_count(2)
        expect(page.get_by_text("Which is best?")).to_have_count(1)
        expect(page.locator(".on-table")).to_have_text("It is nearly empty.")
        hand.play()
        hand.play(options.filter(has_text="<b>Plum</b>"))
        ends_as("Ben 3")

        expect(page.locator(".on-table h2")).to_have_text("The fruit bowl")
        assert options.nth(0).bounding_box()["y"] == options.nth(1).bounding_box()["y"]
        hand.play(options.last)
        ends_as("Ben 24")

        button(page, "Swap").click()
        hand.press_main()
        expect(page.locator(".banner")).to_have_text("Your choice: Swap")
        options.first.click()
        page.get_by_label("Bet on it").check()
        hand.press_main()
        ends_as("Ben 1 BET")

        places = page.locator("[data-place]")
        hand.play()
        places.nth(2).click()
        places.nth(0).click()
        places.nth(2).locator(".grip").drag_to(places.nth(1))
        expect(places.locator("b")).to_have_text(["Cake", "Fish", "Soup"])
        hand.press_main()
        expect(hand.main).to_have_text("Move one to change")
        ends_as("Ben 3 2 1")

        button(page, "Write your own").click()
        expect(page.locator("#box")).to_have_attribute("maxlength", "20")
        hand.type("Quince")
        expect(page.locator(".wrote")).to_have_text("You wrote: Quince")
        ends_as("Ben WRITE Quince")

        hand.write("Damson")
        ends_as("Ben Damson")

        expect(page.locator(".hold")).to_have_text("Wait for the bell.")
        expect(page.get_by_text("Your turn!")).to_have_count(0)
        options.first.click()
        expect(hand.is_ready).to_have_count(0)
        ends_as()

        with holding(browser, server, room.code, size=SMALLEST) as fan:
            fan.page.locator(".watch").click()
            fan.join("Vic")
            with fan.answered():
                fan.options.nth(1).click()
            expect(fan.page.locator("#status")).to_contain_text("You voted for Lime.")
            expect(fan.page.locator(".on-table h2")).to_have_text("The fruit bowl")
            check(fan.page)
        hand.play()
        ends_as("Ben 1")
        expect(page.locator(".verdict h2")).to_have_text("You win!")


def test_the_game_that_game_new_writes_and_with_a_tv_nothing_is_kept(browser, server):
    room = Room(server, "starter")
    ana, _ = room.seat("Ana", "Ben")
    with holding(browser, server, room.code, "Cy", SMALLEST) as hand:
        page = hand.page
        room.switch_on_a_tv(page)
        ana.send("DEAL")
        hand.play()
        ana.send("SKIP")
        expect(page.locator(".news h2")).to_have_text("Cy wins!")
        expect(page.get_by_text("Cy wins!")).to_have_count(1)
        check(page)
        room.switch_on_a_tv(page)
        ana.send("SKIP")
        expect(hand.options).to_have_count(4)


def test_the_tutorials_game(browser, server):
    room = Room(server, "who_said")
    ana, _ = room.seat("Ana", "Ben")
    with holding(browser, server, room.code, "Cy", SMALLEST) as hand:
        page = hand.page
        ana.send("DEAL")
        expect(page.get_by_text("What would you do with a spare hour?")).to_have_count(1)
        hand.write("Juggle")
        ana.send("/SKIP")
        expect(page.get_by_text('Who said "Juggle"?')).to_have_count(1)
        hand.play()
        expect(page.locator(".on-table")).to_have_text('Who said "Juggle"?')
        check(page)
        ana.send("/SKIP")
        expect(page.locator(".news")).to_have_text("It was Cy!")
        ana.send("/SKIP")
        hand.move_on()
        expect(page.locator(".task")).to_have_text("What is always in your fridge?")


def test_the_worked_example_says_each_thing_once_and_shows_the_vote_that_was_cast(browser, server):
    room = Room(server, "odd_words")
    ana, ben = room.seat("Ana", "Ben")
    with holding(browser, server, room.code, "Cy", SMALLEST) as hand:
        page = hand.page
        ana.send("DEAL")
        page.get_by_role("link", name="See it as texts").click()
        expect(page.get_by_label("Your answer")).to_be_visible()
        page.go_back()
        expect(page.get_by_text("Make up a meaning")).to_have_count(1)
        answer([ana, ben], "a false beard", "soup left overnight")
        hand.write("a wet sock")
        expect(hand.options).to_have_count(3)
        expect(page.get_by_text("a false beard")).to_have_count(1)
        hand.play(hand.options.filter(has_text="a false beard"))
        expect(page.locator(".banner")).to_have_text("Your choice: a false beard")
        expect(page.locator(".on-table p")).to_have_count(4)
        check(page)
        ana.send("/SKIP")
        expect(page.locator(".news")).to_contain_text('"a false beard" (Ana) fooled Cy.')
        expect(page.locator(".banner")).to_have_count(0)
        check(page)


def test_a_game_that_has_failed_says_so_and_its_host_tries_again_or_switches(browser, server):
    room = Room(server, "brittle")
    with (
        holding(browser, server, room.code, "Ana", SMALLEST) as hand,
        visiting(browser, server, room.link, LAPTOP) as host,
    ):
        page, why = hand.page, "This game has stopped with a fault."
        room.seat("Ben")
        command(page, "DEAL").click()
        for resume in (hand.main, host.locator("#next")):
            expect(hand.options).to_have_count(3)
            hand.open("Skip the wait")
            expect(page.locator(".notice")).to_contain_text(why)
            expect(page.get_by_text(why)).to_have_count(1)
            expect(host.locator("#cue")).to_have_text(f"{why} You can choose another.")
            expect(resume).to_have_text("Resume")
            check(page)
            check(host)
            resume.click()
        expect(hand.options).to_have_count(3)
        hand.open("Skip the wait")
        button(page, "Think Alike").click()
        expect(host.locator("#headline")).to_have_text("Ready to deal")
        assert room.table["game"] == "think_alike"


def test_a_game_that_is_gone_says_so_in_play_and_in_the_lobby(browser, tmp_path):
    with with_small_games(tmp_path) as server:
        playing, waiting = Room(server, "medley", bots=1), Room(server, "medley")
        with (
            holding(browser, server, playing.code, "Ana", SMALLEST) as first,
            holding(browser, server, waiting.code, "Ben", SMALLEST) as second,
        ):
            first.press_main()
            for hand in (first, second):
                hand.page.goto("about:blank")
            server.stop()
            shutil.rmtree(tmp_path / "site")
            server.start()
            why = "This game is no longer installed."
            with holding(browser, server, playing.code) as stranger:
                expect(stranger.page.locator(".notice")).to_contain_text(why)
            for hand, room in ((first, playing), (second, waiting)):
                hand.page.goto(f"{server.url}/play/{room.code}")
                expect(hand.page.locator(".notice")).to_contain_text(why)
                expect(button(hand.page, "Punchline")).to_be_visible()
                check(hand.page)
                with visiting(browser, server, room.link, SMALLEST) as host:
                    expect(host.locator("#cue")).to_have_text(f"{why} You can choose another.")
                    check(host)
                    button(host, "Change the game").click()
                    expect(host.locator('[name="game"]').first).to_be_focused()
                    button(host, "Punchline").click()
                    expect(hand.page.locator(".notice h2")).to_have_text("Punchline")
