"""Holds the manual to the code. The table of guests' commands is checked where it is made."""

import re

import click
import pytest

from flows.games.registry import GAMES
from flows.rooms.setup_fields import CommonOptions
from host.cli import main
from host.live.following import ROUTES
from host.settings import Settings
from tests.support.catalogue import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")])
REFERENCE = (ROOT / "docs" / "reference.md").read_text("utf-8")
# The platform sets this one.
NOT_THE_OWNERS = {"fly_app_name"}


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def section(title):
    return re.search(rf"(?ms)^#+ {title}\n(.*?)(?=^#+ |\Z)", REFERENCE)[1]


def in_code(text):
    return re.findall(r"`([^`]+)`", text)


def first_cells(text):
    return [each for cell in re.findall(r"(?m)^\| (.+?) \|", text) for each in in_code(cell)]


def commands(group=main, path="partyline"):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}", command


COMMANDS = dict(commands())


def anchors(page):
    titles = re.findall(r"(?m)^#+ (.+)$", prose(page))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize(("name", "command"), COMMANDS.items(), ids=COMMANDS)
def test_each_command_is_in_the_reference_with_its_flags(name, command):
    usages = (each.replace("[serve]", "serve") for each in first_cells(section("Command line")))
    [usage] = [each for each in usages if f"{each} ".startswith(f"{name} ")]
    if "READING" in usage:
        usage += (ROOT / "docs" / "decks.md").read_text("utf-8")
    flags = (each for each in command.params if isinstance(each, click.Option))
    assert not {each.opts[0] for each in flags} - set(re.findall(r"--[a-z-]+", usage))


def test_the_settings_are_those_in_the_reference():
    fields = Settings.model_fields.keys() - NOT_THE_OWNERS
    assert set(first_cells(section("Settings"))) == {name.upper() for name in fields}


def test_the_room_fields_are_those_in_the_reference():
    kinds = (CommonOptions, *(game.options_type for game in GAMES.values()))
    settings = [setting for kind in kinds for setting in kind.settings()]
    listed = section("Opening a room")
    assert set(first_cells(listed)) == {"game", *(each.field for each in settings)}
    fixed = (each for each in settings if each.kind in ("one", "many"))
    assert not {str(choice.value) for each in fixed for choice in each.choices} - set(
        in_code(listed)
    )


def test_the_routes_are_those_in_the_reference(rig):
    def shape(path):
        return re.sub(r"<[^>]+>", "*", path)

    listed = set()
    for row in section("Routes").splitlines():
        paths = [each.split()[-1] for each in in_code(row.partition(" | ")[0]) if "/" in each]
        # In the pages' own table, the second cell's paths are under the first's.
        below = in_code(row.partition(" | ")[2]) if paths and paths[0].endswith("/") else []
        listed |= {shape(paths[0] + each) for each in below if len(paths[0]) > 1} or {
            *map(shape, paths)
        }
    served = {shape(rule.rule) for rule in rig.app.url_map.iter_rules()}
    assert not {each for each in served - listed if not each.startswith("/static/")}
    assert all(ROUTES.fullmatch(each.replace("*", "KXQZ")) for each in listed - served)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_resolves(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    for link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_links_to_every_page():
    readme = prose(ROOT / "README.md")
    assert [page.name for page in PAGES if f"{page.name})" not in readme] == ["README.md"]
