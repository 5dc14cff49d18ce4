"""New games and languages, as packages that a process of its own finds by entry point."""

import ast
import inspect
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

import partyline as public
from flows.games.registry import GAMES
from flows.packages import home_of
from host.cli import main
from tests.support.live import Live
from tests.support.packages import install, partyline

pytestmark = pytest.mark.server


def new(kind, name):
    """Write a package and install it, as its own pyproject.toml says."""
    assert CliRunner().invoke(main, [kind, "new", name]).exit_code == 0
    project = tomllib.loads(Path(name, "pyproject.toml").read_text())["project"]
    site, entries = Path("site").absolute(), project["entry-points"][f"partyline.{kind}s"]
    install(site, project["name"], f"{kind}s", **entries)
    return site, shutil.copytree(Path(name, project["name"]), site / project["name"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_built_in_game_uses_only_what_the_public_module_offers(game):
    own = game.__module__.rpartition(".")[0]
    imported = {
        f"{getattr(node, 'module', '')}.{each.name}".strip(".")
        for path in home_of(game).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for each in node.names
    }
    ours = {name for name in imported if name.startswith(("flows", "host", "models", "partyline"))}
    outside = {name for name in ours if not name.startswith(f"{own}.")}
    assert "partyline.msg" in outside
    assert outside <= {f"partyline.{name}" for name in public.__all__}


def test_each_public_class_and_function_is_documented():
    found = (getattr(public, name) for name in public.__all__)
    defined = [each for each in found if inspect.isclass(each) or inspect.isfunction(each)]
    generated = (f"{each.__name__}(" for each in defined)
    bare = [
        e.__name__
        for e, g in zip(defined, generated, strict=True)
        if (e.__doc__ or g).startswith(g)
    ]
    assert bare == []


def test_a_new_game_is_small_passes_its_tests_and_is_listed_and_played():
    site, _ = new("game", "high-noon")
    assert sum(len(p.read_text().splitlines()) for p in Path("high-noon").rglob("*.py")) < 120
    tests = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd="high-noon", capture_output=True
    )
    assert b"2 passed" in tests.stdout, tests.stdout
    listed = partyline("game", "list", site=site).stdout.splitlines()
    assert listed[-1].split() == "high_noon High Noon 3 to 8 partyline_high_noon 1.0".split()  # noqa: SIM905
    moves = "\n".join("123456789" * 5)
    played = partyline("game", "play", "high-noon", "--seed", "1", site=site, typed=moves).stdout
    assert "< Game over!" in played
    assert "Dotty Bot played" in played


def test_a_leaked_hand_fails_the_check_with_its_rule_and_seed():
    site, package = new("game", "noon")
    with (package / "game.py").open("a") as source:
        source.write("\n    def table(self):\n        return {'hands': str(self.state.hands)}\n")
    checked = partyline("game", "check", "noon", site=site)
    assert checked.returncode == 1
    assert "Broken rule: secrets stay secret. Seed: 1." in checked.stderr


def test_a_games_own_catalogue_translates_it():
    site, package = new("game", "noon")
    assert "to translate: 8." in partyline("game", "translate", "noon", "es", site=site).stdout
    po = package / "locales" / "es.po"
    text = po.read_text().replace('"Card {n}"\nmsgstr ""', '"Card {n}"\nmsgstr "Carta {n}"')
    po.write_text(text.replace('wins:"\nmsgstr ""', 'wins:"\nmsgstr "Ronda {numero}"'))
    played = partyline("game", "play", "noon", "--language", "es", site=site, typed="").stdout
    assert "Carta" in played
    assert "Round 1. Play a card." in played


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (("game", "new", "../up"), "small letters"),
        (("game", "new", "stop"), "reserve"),
        (("game", "new", "apples"), "An installed game"),
        (("game", "new", "taken"), "exists already"),
        (("game", "check", "taken"), "Install it first"),
        (("game", "play", "apples", "--bots", "50"), "room for 19"),
        (("language", "new", "French"), "such as fr"),
        (("language", "new", "es"), "already"),
        (("language", "check", "fr"), "pip install"),
    ],
)
def test_bad_input_gets_its_cause(args, said):
    Path("taken").mkdir()
    Path("taken/pyproject.toml").write_text("kept")
    result = CliRunner().invoke(main, args)
    assert (result.exit_code, said in result.output) == (1, True), result.output
    assert [path.name for path in Path().rglob("*")] == ["taken", "pyproject.toml"]


def test_bad_packages_are_named_and_the_rest_are_served(tmp_path):
    site, _ = new("game", "noon")
    (site / "exits.py").write_text("raise SystemExit('no')")
    (site / "half.py").write_text("import partyline\nclass Half(partyline.Game): name = 'half'")
    (site / "bad_words").mkdir()
    (site / "bad_words" / "__init__.py").touch()
    (site / "bad_words" / "words.toml").write_text("[about")
    install(site, "absent", "games", absent="nowhere:Game", exits="exits:Game", half="half:Half")
    install(site, "aaa", "games", apples="partyline_noon.game:NoonGame")
    install(site, "tongues", "languages", de="bad_words", es="bad_words")
    named = [
        "absent, from absent",
        "exits, from",
        "half, from",
        "apples, from aaa",
        "de, from",
        "es, from",
    ]
    doctor = partyline("doctor", site=site).stdout
    assert [each for each in named if each not in doctor] == []
    with Live(tmp_path, pythonpath=site) as server:
        for game in ("apples", "noon"):
            assert server.open_room(game=game)
        assert [each for each in named if each not in server.log.read_text()] == []


def test_a_new_language_falls_back_to_english_and_is_told_what_it_lacks():
    site, package = new("language", "fr")
    po = package / "messages.po"
    text = po.read_text()
    assert (
        text.index("you're in")
        < 2000
        < text.index("judges")
        < text.index("Content-Type: application/json")
    )
    text = text.replace(
        '"Scores: {scores}."\nmsgstr ""', '"Scores: {scores}."\nmsgstr "Points : {scores}."'
    )
    text = text.replace('"{name} Bot"\nmsgstr ""', '"{name} Bot"\nmsgstr "Robot {nom}"')
    po.write_text(text, "utf-8-sig", newline="\r\n")
    words = package / "words.toml"
    words.write_text(
        words.read_text().replace("[command_words]", '[command_words]\nSCORE = ["BILAN"]')
    )
    played = partyline(
        "game", "play", "apples", "--language", "fr", site=site, typed="bilan"
    ).stdout
    assert "Points : Dotty Bot 0" in played
    assert "you're the host" in played

    checked = partyline("language", "check", "fr", "--update", site=site)
    assert checked.returncode == 1
    assert "messages.po: 1 of " in checked.stdout
    assert "wrong: the translation of '{name} Bot'" in checked.stdout
    assert "cards/kids/red.tsv: 0 of " in checked.stdout
    assert "content/think_alike.toml: 0 of 225" in checked.stdout


def test_spanish_has_nothing_wrong():
    result = CliRunner().invoke(main, ["language", "check", "es"])
    assert result.exit_code == 0, result.output
