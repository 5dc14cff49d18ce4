"""The real command, as a process."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import requests
from click.testing import CliRunner

from host.cli import main
from tests.support import postgres
from tests.support.live import COMMAND, Live, environment, eventually
from tests.support.rig import WITH_TWILIO, menu

ROOT = Path(__file__).parents[3]


def events(server, code, query=""):
    """Each event of a room's stream, as its id and its table."""
    response = requests.get(f"{server.url}/tv/{code}/events{query}", stream=True, timeout=20)
    assert response.headers["Content-Type"].startswith("text/event-stream")
    lines = (line for line in response.iter_lines(None) if line.startswith((b"id", b"data")))
    return ((int(line[4:]), json.loads(next(lines)[6:])) for line in lines)


def play_to_a_winner(server, game):
    code = server.open_room(game=game, bots=3)["code"]
    phone = server.phone(code)
    phone.send(f"{code} Ana")
    phone.send("deal")
    for _ in range(200):
        if winners := server.table(code)["winners"]:
            return winners
        phone.send(str(min(next(filter(None, map(menu, reversed(phone.received())))))))
    raise AssertionError("The game did not end")


@pytest.mark.server
def test_the_stream_follows_the_table_and_a_restart_loses_nothing(tmp_path):
    with Live(tmp_path, partyline_pace=0) as server:
        code = server.open_room(bots=2)["code"]
        stream, phone = events(server, code), server.phone(code)
        assert next(stream) == (1, server.table(code))
        for version, body in enumerate(["Ana", "deal"], 2):
            phone.send(body)
            assert next(stream) == (version, server.table(code))
        assert requests.get(f"{server.url}/tv/BBBB/events", timeout=20).status_code == 404
        table, thread = server.table(code), phone.received()

        assert server.stop() in (0, -signal.SIGTERM)
        assert list(stream) == []
        server.start()
        assert (server.table(code), phone.received()) == (table, thread)
        phone.send("1")
        assert server.table(code)["round"] == 2
        assert "Traceback" not in server.log.read_text()


@pytest.mark.server
def test_only_a_tv_turns_receipts_off(tmp_path):
    with Live(tmp_path, partyline_pace=0) as server:
        for query, has_receipts in [("?watch=0", True), ("", False)]:
            code = server.open_room(bots=2)["code"]
            stream, phone = events(server, code, query), server.phone(code)
            next(stream)
            for body in ("Ana", "deal", "1"):
                phone.send(body)
            assert any("You picked" in body for body in phone.received()) == has_receipts


@pytest.mark.server
def test_a_second_server_on_one_sqlite_file_is_refused_but_other_commands_work(tmp_path):
    def run(*args):
        env = environment(tmp_path, port=0)
        return subprocess.run([COMMAND, *args], env=env, capture_output=True, text=True, timeout=60)

    with Live(tmp_path) as server:
        second = run("serve")
        assert (second.returncode, "already serving" in second.stderr) == (1, True)
        assert run("migrate").returncode == 0
        assert server.is_up()


@pytest.mark.server
def test_processes_on_one_postgresql_share_rooms_and_outlive_its_restart(tmp_path):
    if postgres.program() is None:
        pytest.skip(postgres.HOW_TO_GET)
    with postgres.running() as database:
        settings = {"database_url": database.new_database(), "partyline_pace": 0}
        with Live(tmp_path, **settings) as one, Live(tmp_path, **settings) as two:
            code = one.open_room(bots=2)["code"]
            stream, phone = events(two, code), one.phone(code)
            next(stream)
            phone.send("Ana")
            assert next(stream)[1]["host"] == "Ana"

            database.stop()
            assert requests.get(f"{one.url}/healthz", timeout=20).status_code == 503
            database.start()
            eventually(one.is_up)
            phone.send("deal")
            assert next(stream)[1]["phase"] == "playing"


@pytest.mark.server
def test_installed_from_a_wheel_it_serves_both_games_outside_the_checkout(tmp_path):
    """The wheel's own files are put ahead of the checkout, beside a folder of another `models`."""
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
        capture_output=True,
    )
    site, [wheel] = tmp_path / "site", tmp_path.glob("*.whl")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--target"]
    subprocess.run([*pip, site, wheel], check=True, capture_output=True)
    (tmp_path / "models").mkdir()
    (tmp_path / "models/__init__.py").write_text("raise SystemExit('the wrong models')")

    def files(root):
        found = (path for top in ("host", "flows", "models") for path in (root / top).rglob("*.*"))
        return {path.relative_to(root) for path in found if path.suffix != ".pyc"}

    assert files(site) == files(ROOT)
    with Live(tmp_path, [site / "bin/partyline"], pythonpath=site, partyline_pace=0) as server:
        assert play_to_a_winner(server, "apples")
        assert play_to_a_winner(server, "apres")
        assert requests.get(server.url, timeout=20).ok


NEEDED = [name.upper() for name in WITH_TWILIO if not name.endswith(("base_url", "rate", "pace"))]


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        *((WITH_TWILIO | {name.lower(): ""}, name) for name in NEEDED),
        (WITH_TWILIO | {"twilio_api_key": "SK1"}, "TWILIO_API_SECRET"),
        (WITH_TWILIO | {"twilio_phone_number": "555-0100"}, "TWILIO_PHONE_NUMBER"),
        ({"partyline_public_url": "party.example"}, "PARTYLINE_PUBLIC_URL"),
        ({"partyline_pace": "fast"}, "PARTYLINE_PACE"),
        ({"partyline_room_budget": "nan"}, "PARTYLINE_ROOM_BUDGET"),
        ({"partyline_countries": "USA"}, "PARTYLINE_COUNTRIES"),
        ({"partyline_apres_deck": "missing.toml"}, "PARTYLINE_APRES_DECK"),
        ({"port": "http"}, "PORT"),
        ({"database_url": "mysql://user:hunter2@db/party"}, "DATABASE_URL"),
        ({"database_url": "sqlite:////dev/null/party.db"}, "DATABASE_URL"),
    ],
)
def test_a_bad_setting_stops_the_start_with_its_name(settings, named):
    env = {name.upper(): str(value) for name, value in settings.items()}
    result = CliRunner().invoke(main, [], env=env)
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    assert named in result.stderr
    assert "hunter2" not in result.stderr
    assert WITH_TWILIO["twilio_auth_token"] not in result.stderr
