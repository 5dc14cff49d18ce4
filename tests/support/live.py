"""The real `partyline serve`, as a process of its own on loopback."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import requests

from tests.support.postgres import free_port

COMMAND = str(Path(sys.executable).with_name("partyline"))


def eventually(check, seconds=20):
    """Wait for `check()` to be true, and return it. The limit only stops a hang."""
    end = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < end, "Timed out"
        time.sleep(0.02)
    return result


def environment(folder, **settings):
    """Ours without any settings, plus these. Names may be in lower case."""
    ours = ("TWILIO_", "PARTYLINE_", "DATABASE_URL", "PORT")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    settings = {"database_url": f"sqlite:///{folder}/partyline.db"} | settings
    given = {name.upper(): str(value) for name, value in settings.items()}
    return inherited | {"NO_PROXY": "127.0.0.1,localhost"} | given


class Live:
    """Use as `with Live(folder, partyline_pace=0) as server`. It can be restarted."""

    def __init__(self, folder, command=(COMMAND,), **settings):
        self.folder, self.command, self.port = Path(folder), command, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = environment(folder, port=self.port, **settings)
        self.log = self.folder / f"server-{self.port}.log"
        self.process, self.stdin = None, subprocess.DEVNULL

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop(signal.SIGKILL)

    def start(self, *, wait=True):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                env=self.env,
                cwd=self.folder,
                stdin=self.stdin,
                stdout=log,
                stderr=log,
            )
        try:
            if wait:
                eventually(self.is_up, 60)
        except BaseException:
            self.stop(signal.SIGKILL)
            raise
        return self

    def is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return requests.get(f"{self.url}/healthz", timeout=30).ok
        except requests.ConnectionError:
            return False

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(30)

    def open_room(self, **fields):
        headers = {"Authorization": f"Bearer {self.env.get('PARTYLINE_PASSWORD', '')}"}
        response = requests.post(f"{self.url}/rooms", json=fields, headers=headers, timeout=30)
        assert response.status_code == 201, response.text
        return response.json()

    def table(self, code):
        return requests.get(f"{self.url}/tv/{code}/table.json", timeout=30).json()

    def guests(self, code, *names):
        """A phone for each name. `CROWD Vic` joins the crowd."""
        phones = [self.phone(code) for _ in names]
        for phone, name in zip(phones, names, strict=True):
            phone.join(name)
        return phones

    def phone(self, code):
        return BrowserPhone(f"{self.url}/play/{code}/messages")


class BrowserPhone:
    """A browser phone without the browser."""

    def __init__(self, url):
        self.url, self.http = url, requests.Session()

    def send(self, body):
        response = self.http.post(self.url, json={"body": body}, timeout=30)
        assert response.ok, response.text

    def join(self, name):
        """At the door, which takes any name. A first text must look like one."""
        url = self.url.removesuffix("messages") + "seat"
        command = "CROWD" if name.startswith("CROWD ") else "JOIN"
        sent = {"command": command, "words": name.removeprefix("CROWD ")}
        response = self.http.post(url, json=sent, timeout=30)
        assert response.ok, response.text

    def received(self):
        thread = self.http.get(self.url, timeout=30).json()["messages"]
        return [message["body"] for message in thread if message["from"] == "partyline"]
