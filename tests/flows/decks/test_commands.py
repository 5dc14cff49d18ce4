import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from flows.wording.refusal import Refusal
from host import deck_reader
from host.commands.deck import deck
from host.errors import SetupError
from tests.flows.decks.fixtures import workbook


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # The reader's own process has its own tests, and is slow to start.
    monkeypatch.setattr(deck_reader, "read", lambda sources, _: deck_reader.outcome(sources))
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'party.db'}")
    Path("red.txt").write_text("Llamas\nllamas\nCold Beer\nSTOP\n=Piñatas\n", encoding="utf-8")
    Path("green.txt").write_text("Damp\n")


def run(*arguments, **options):
    result = CliRunner().invoke(deck, arguments, catch_exceptions=False, **options)
    assert result.exit_code == 0, result.output
    return result


def listing():
    lines = [" ".join(line.split()) for line in run("list").stdout.splitlines()]
    return [line for line in lines if line.split()[0] not in ("builtin", "kids")]


def test_check_prints_json_alone_on_standard_output_and_stores_nothing():
    result = run("check", "red.txt", "green.txt", "--json")
    red = ["Llamas", "Cold Beer", "=Piñatas"]
    assert json.loads(result.stdout) == {
        "red": red,
        "green": ["Damp"],
        "duplicates": 1,
        "skipped": 1,
    }
    assert "red.txt: Skipped 1" in result.stderr
    assert not Path("party.db").exists()


def test_check_reads_standard_input():
    assert "0 red, 1 green" in run("check", "-", "--kind", "green", input="Damp").stdout


def test_a_chosen_encoding_overrides_detection():
    Path("red.txt").write_text("Éclair", encoding="cp437")
    checked = run("check", "red.txt", "--json", "--encoding", "IBM437")
    assert json.loads(checked.stdout)["red"] == ["Éclair"]
    assert 'DOS code page 437, which gives "Éclair"' in checked.stderr
    run("add", "red.txt", "--encoding", "cp437")
    assert "Éclair" in run("export", "red").stdout


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("klingon", '^There is no encoding named "klingon"'), ("ascii", "^red.txt: Line 5 is not in")],
)
def test_a_wrong_encoding_stores_nothing(encoding, cause):
    with pytest.raises(Refusal, match=cause):
        run("add", "green.txt", "red.txt", "--encoding", encoding)
    assert listing() == []


def cards(*arguments):
    checked = json.loads(run("check", "--json", *arguments).stdout)
    return checked["red"], checked["green"]


@pytest.mark.parametrize("others", [(), ("green.txt",)])
@pytest.mark.parametrize(
    ("file", "content", "flag"),
    [
        ("our cards.txt", b"Moss", "--kind"),
        ("ours.csv", b"Moss;1\nMoss;2", "--columns"),
        ("ours.tsv", b"color\ttext\nwhite\tMoss\nwhite\tMoss\nred\tDamp", "--colours"),
        ("ours.xlsx", workbook(Red=[[1, "Moss"]], Green=[["Damp"]]), "--columns"),
    ],
    ids=["a list", "columns", "colours", "a sheet"],
)
def test_a_script_is_refused_with_a_preview_and_flags_that_can_be_pasted(
    file, content, flag, others
):
    Path(file).write_bytes(content)
    with pytest.raises(SetupError, match="1 red: Moss") as refused:
        run("add", file, *others, "--yes")
    assert listing() == []
    shown = re.search(rf"likeliest answer is: ({flag} .*)", str(refused.value))[1]
    red, green = cards(file, *others, *shlex.split(shown))
    assert red == ["Moss"]
    assert green == ["Damp"] * bool(others or file.endswith((".tsv", ".xlsx")))


def test_the_header_and_the_lines_can_be_chosen():
    Path("ours.csv").write_text("this,that\nOdd,Moss")
    assert cards("ours.csv", "--columns", "green,red", "--header", "yes") == (["Moss"], ["Odd"])
    whole = cards("ours.csv", "--lines", "whole", "--kind", "red")
    assert whole == (["this,that", "Odd,Moss"], [])


def test_a_choice_that_fits_nothing_is_refused():
    result = CliRunner().invoke(deck, ["check", "red.txt", "--columns", "red,blue"])
    assert (result.exit_code, "--columns: 'blue'" in result.stderr) == (2, True)
    with pytest.raises(SetupError, match="not one of the files"):
        run("check", "red.txt", "--kind", "rde.txt=red")


def test_a_doubtful_deck_is_saved_only_once_that_is_confirmed(monkeypatch):
    Path("red.txt").write_text("Llamas\n-----\nWho knocked?")
    assert "Warning: A divider" in run("check", "red.txt", "--json").stderr
    with pytest.raises(SetupError, match="add --yes"):
        run("add", "Script", "red.txt")
    assert "Warning: A divider" in run("add", "Script", "red.txt", "--yes").stderr
    monkeypatch.setattr("host.commands.deck._can_ask", lambda files: True)
    assert CliRunner().invoke(deck, ["add", "No", "red.txt"], input="n\n").exit_code == 1
    run("add", "Yes", "red.txt", input="y\n")
    run("add", "Flag", "red.txt", "--yes")
    assert sorted(line.split()[0] for line in listing()) == ["Flag", "Script", "Yes"]


def test_a_script_saves_no_garbled_letters_and_is_shown_the_choice():
    Path("red.txt").write_text("Café\nPiñatas", encoding="cp437")
    with pytest.raises(SetupError, match="add --yes"):
        run("add", "red.txt")
    assert listing() == []
    assert re.search(r'and "Pi.atas"\. .*--encoding NAME', run("check", "red.txt").stdout)
    run("add", "red.txt", "--encoding", "cp437")
    assert "Piñatas" in run("export", "red").stdout


@pytest.mark.parametrize(
    ("typed", "saved"), [("\n\n", "2 red 2 green"), ("skip,green\nyes\n", "0 red 1 green")]
)
def test_a_terminal_is_asked_starting_from_the_likeliest_answer(monkeypatch, typed, saved):
    monkeypatch.setattr("host.commands.deck._can_ask", lambda files: True)
    Path("ours.csv").write_text("Moss,Damp\nKites,Loud")
    asked = run("add", "ours.csv", input=typed).stderr
    assert "2 green: Damp | Loud" in asked
    assert "--columns [red,green]" in asked
    assert listing() == [f"ours {saved}"]


def test_a_deck_is_named_by_an_option_a_first_word_or_its_file():
    run("add", "green.txt")
    run("add", "Office", "green.txt")
    run("add", "green.txt", "--name", "Family")
    assert sorted(listing()) == [f"{name} 0 red 1 green" for name in ("Family", "Office", "green")]


@pytest.mark.parametrize("files", [("rde.txt", "green.txt"), ("green.txt", "rde.txt")])
def test_a_missing_file_stores_nothing(files):
    with pytest.raises(SetupError, match=r"Cannot read rde\.txt"):
        run("add", *files)
    assert listing() == []


def test_a_deck_is_replaced_only_on_request_and_can_be_removed():
    run("add", "Ours", "red.txt")
    with pytest.raises(Refusal, match="already a deck"):
        run("add", "Ours", "green.txt")
    run("add", "Ours", "green.txt", "--replace")
    assert listing() == ["Ours 0 red 1 green"]
    run("remove", "Ours")
    assert listing() == []


def test_the_owner_allows_filtered_cards_and_takes_it_back():
    run("add", "red.txt", "--allow-filtered")
    assert "1 filtered, allowed in" in listing()[0]
    run("allow", "red", "--undo")
    assert "1 filtered, kept out of" in listing()[0]
    run("allow", "red")
    assert "1 filtered, allowed in" in listing()[0]


def test_an_export_checks_as_the_same_cards():
    run("add", "Ours", "red.txt", "green.txt")
    run("export", "Ours", "out.csv")
    assert run("export", "Ours").stdout_bytes == Path("out.csv").read_bytes()
    checked = json.loads(run("check", "out.csv", "--json").stdout)
    assert (checked["red"], checked["green"]) == (["Llamas", "Cold Beer", "=Piñatas"], ["Damp"])


def test_exporting_a_missing_deck_leaves_the_file_alone():
    with pytest.raises(Refusal, match="no deck named"):
        run("export", "Nope", "green.txt")
    assert Path("green.txt").read_text() == "Damp\n"


def test_an_export_overwrites_a_file_only_with_replace():
    Path("mine.csv").write_text("My own cards")
    with pytest.raises(SetupError, match=r"mine\.csv already exists.*--replace"):
        run("export", "kids", "mine.csv")
    assert Path("mine.csv").read_text() == "My own cards"
    run("export", "kids", "mine.csv", "--replace")
    assert Path("mine.csv").read_bytes() == run("export", "kids").stdout_bytes


@pytest.mark.parametrize("arguments", [["Kids", "red.txt"], ["kids.txt", "--kind", "red"]])
def test_a_deck_cannot_take_a_built_in_name(arguments):
    Path("kids.txt").write_text("Llamas\n")
    before = run("list").output
    with pytest.raises(Refusal, match="Use another name"):
        run("add", *arguments, "--replace")
    assert run("list").output == before
