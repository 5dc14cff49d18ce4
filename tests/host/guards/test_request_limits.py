"""Slow, large and many requests, against uvicorn on loopback in this process."""

import json
import socket
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse

import pytest
import uvicorn
from flask import request

from host.guards import bodies, connections
from host.guards.allowances import WRONG_CODES
from host.live.streams import Streams
from host.server.routing import Router
from tests.host.guards.visitors import ELSEWHERE, WIFI, wrong_codes
from tests.support.live import eventually
from tests.support.rig import OWNER

JSON = OWNER | {"Content-Type": "application/json"}
# Far more than a socket holds.
CHUNK, CHUNKS = 100_000, 200


class Client:
    def __init__(self, port, stack):
        self.port, self.stack = port, stack

    def ask(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=20)
        self.stack.enter_context(closing(connection))
        connection.request(method, path, body, headers or {})
        return connection.getresponse()

    def watch(self, code, address, **headers):
        return self.ask("GET", f"/tv/{code}/events", None, {"X-Forwarded-For": address} | headers)

    def start(self, raw):
        """Send these bytes, and leave the connection open."""
        line = self.stack.enter_context(socket.create_connection(("127.0.0.1", self.port), 20))
        line.sendall(raw)
        return line


def status(line):
    with HTTPResponse(line) as response:
        response.begin()
        response.read()
        return response.status


def head(path, length):
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n".encode()


@pytest.fixture
def client(rig, monkeypatch):
    @rig.app.post("/decks/weigh")
    def weigh():
        request.max_content_length = bodies.LARGEST_UPLOAD
        return str(len(request.get_data()))

    @rig.app.get("/long")
    def long_answer():
        return iter([b"x" * CHUNK] * CHUNKS)

    monkeypatch.setattr(connections, "STREAMS_AN_ADDRESS", 3)
    monkeypatch.setattr(connections, "STREAMS", 5)
    app = Router(rig.app, Streams(rig.runtime))
    quiet = {"lifespan": "off", "ws": "none", "log_config": None, "proxy_headers": False}
    server = uvicorn.Server(uvicorn.Config(app, http=connections.HeaderTimeoutProtocol, **quiet))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        with ExitStack() as stack:
            yield Client(listener.getsockname()[1], stack)
        server.should_exit = True
        thread.join(20)


def test_a_chunked_body_is_read_and_is_capped_like_any_other(client):
    opened = client.ask("POST", "/rooms", iter([b'{"game": ', b'"chess"}']), JSON)
    assert (opened.status, json.load(opened)["error"][:4]) == (400, "game")
    assert client.ask("POST", "/rooms", iter([b" " * 1024] * 65), JSON).status == 413


def test_a_body_declared_too_large_is_refused_before_it_is_sent(client):
    assert status(client.start(head("/sms", bodies.LARGEST + 1))) == 413
    assert status(client.start(head("/decks/weigh", bodies.LARGEST_UPLOAD + 1))) == 413


def test_a_deck_may_be_large(client):
    assert client.ask("POST", "/decks/weigh", b"x" * 6_000_000).read() == b"6000000"


def test_stalled_uploads_hold_no_thread(client):
    for _ in range(20):
        client.start(head("/sms", 100) + b"Body=")
        client.start(head("/decks/weigh", 1_000_000) + b"Toddlers")
    assert client.ask("GET", "/healthz").status == 200
    assert status(client.start(head("/decks/weigh", 1_000_000))) == 429
    elsewhere = {"X-Forwarded-For": ELSEWHERE}
    assert client.ask("POST", "/decks/weigh", b"x" * 100_000, elsewhere).status == 200


def test_stalled_readers_hold_no_thread_and_lose_nothing(client):
    stalled = [client.ask("GET", "/long") for _ in range(12)]
    assert client.ask("GET", "/healthz").status == 200
    assert len(stalled[0].read()) == CHUNK * CHUNKS


def test_a_stalled_body_is_given_up_on(client, monkeypatch):
    monkeypatch.setattr(bodies, "PATIENCE", 0.05)
    assert status(client.start(head("/rooms", 100) + b"{")) == 408


def test_a_head_that_never_ends_is_hung_up_on_but_a_stream_is_not(client, rig, monkeypatch):
    monkeypatch.setattr(connections, "HEADER_TIMEOUT", 0.5)
    stream = client.start(
        f"GET /tv/{rig.open_room()}/events HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
    )
    assert client.start(b"GET / HTTP/1.1\r\nHost: ").recv(1) == b""
    stream.settimeout(0.05)
    with pytest.raises(TimeoutError):
        list(iter(lambda: stream.recv(65_536), b""))


def test_an_idle_connection_outlasts_a_slow_head_and_a_platforms_router(client, monkeypatch):
    assert connections.IDLE_TIMEOUT > 90
    monkeypatch.setattr(connections, "HEADER_TIMEOUT", 0.2)
    request = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
    unused, used = client.start(b""), client.start(request)
    assert status(used) == 200
    assert client.start(b"GET / HTTP/1.1\r\nHost: ").recv(1) == b""
    monkeypatch.setattr(connections, "IDLE_TIMEOUT", 0.05)
    for line in (unused, used):
        line.sendall(request)
        assert status(line) == 200
        while line.recv(100):
            pass


def test_a_huge_head_and_a_garbled_query_are_refused(client):
    assert status(client.start(b"GET / HTTP/1.1\r\nCookie: " + b"x" * 70_000)) == 400
    assert status(client.start(b"GET /healthz?\xff HTTP/1.1\r\nHost: localhost\r\n\r\n")) == 400


def test_streams_are_limited_for_an_address_and_in_all_until_one_closes(client, rig):
    code = rig.open_room()
    assert [client.watch(code, WIFI).status for _ in range(4)] == [200, 200, 200, 429]
    assert [client.watch(code, ELSEWHERE).status for _ in range(3)] == [200, 200, 429]
    client.stack.close()
    assert eventually(lambda: client.watch(code, WIFI).status == 200)


def test_wrong_codes_count_on_the_stream_too(client, rig):
    code = rig.open_room()
    assert {client.watch(each, WIFI).status for each in wrong_codes(rig, WRONG_CODES.most)} == {404}
    assert (client.watch(code, WIFI).status, client.watch(code, ELSEWHERE).status) == (429, 200)
    # WSGI would join this lookalike to the proxy's own header, after it.
    forged = {"X-Forwarded-For": WIFI, "X_Forwarded_For": ELSEWHERE}
    assert client.ask("GET", f"/tv/{code}/table.json", None, forged).status == 429
