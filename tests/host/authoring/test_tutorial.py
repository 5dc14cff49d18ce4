"""Runs the code of docs/your-own-game.md."""

import re
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from click.testing import CliRunner

from host.cli import main
from tests.support.catalogue import ROOT

pytestmark = pytest.mark.server


def run_the_tutorial(change=lambda code: code):
    page, files = (ROOT / "docs" / "your-own-game.md").read_text("utf-8"), defaultdict(str)
    for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        files[block.partition("\n")[0].removeprefix("# ")] += block
    first = re.search(r"^partyline (game new \w+)", page, re.MULTILINE)[1].split()
    assert CliRunner().invoke(main, first).exit_code == 0
    for name, code in files.items():
        assert Path(first[-1], name).exists()
        Path(first[-1], name).write_text(change(code), "utf-8")
    return its_tests(first[-1])


def its_tests(folder):
    command = [sys.executable, "-m", "pytest", "-q"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_the_worked_example_passes_its_tests():
    output = its_tests(shutil.copytree(ROOT / "docs" / "examples" / "odd_words", "odd_words"))
    assert "12 passed" in output, output


def test_its_game_passes_its_tests():
    assert "2 passed" in (output := run_the_tutorial()), output


def test_the_leak_that_it_suggests_is_found():
    output = run_the_tutorial(lambda code: code.replace(' if state.step == "result" else None', ""))
    assert "Broken rule: secrets stay secret" in output
