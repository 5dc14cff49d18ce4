"""Pages that wait for news, without a browser."""

import json
from contextlib import closing
from http.client import HTTPConnection

from tests.support.live import eventually


def cookie(guest):
    """What the browser of a `Phone` or a `Host` would send."""
    path = getattr(guest, "base", "/play")
    held = guest.client.get_cookie(f"partyline_{'phone' if path == '/play' else 'host'}", path=path)
    return {"Cookie": f"{held.key}={held.value}"}


class Pages:
    """Asks on `port`, which may be a proxy's."""

    def __init__(self, rig, server, stack, port=None):
        self.rig, self.server, self.stack, self.port = rig, server, stack, port or server.port

    def ask(self, path, headers=None, **query):
        """For what follows the table as it is now. `path` may have CODE in it."""
        query = {"since": self.rig.table()["version"]} | query
        path = path.replace("CODE", self.rig.code)
        line = HTTPConnection("127.0.0.1", self.port, timeout=20)
        self.stack.enter_context(closing(line))
        search = "&".join(f"{name}={value}" for name, value in query.items())
        line.request("GET", f"{path}?{search}", None, headers or {})
        return line

    def post(self, path, headers, **fields):
        line = HTTPConnection("127.0.0.1", self.port, timeout=20)
        self.stack.enter_context(closing(line))
        headers = {"Content-Type": "application/json"} | headers
        line.request("POST", path.replace("CODE", self.rig.code), json.dumps(fields), headers)
        return line

    def hold(self, path, headers=None, **query):
        """The same, and sees that it is given a slot."""
        before = set(self.server.waiting())
        line = self.ask(path, headers, **query)
        eventually(lambda: set(self.server.waiting()) - before)
        return line


def answer(line):
    response = line.getresponse()
    assert response.status == 200
    return json.load(response)
