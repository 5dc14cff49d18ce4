"""The ASGI app: live updates are served on the event loop, and all else by Flask's threads."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from flask import Flask

from host.asgi import ASGIApp, Message, Receive, Send, header
from host.channels import status
from host.guards.address import client_address
from host.guards.asgi_answers import refuse
from host.guards.bodies import BODY, BodyLimitMiddleware
from host.guards.host_names import HostNames, name_in
from host.live.following import ROUTES, Following
from host.live.streams import Streams
from host.phone import hand
from host.runtime.transactions import Runtime

# Only requests that have a thread can share a commit. Threads may outnumber the database's
# connections, since none asks for another while it holds one.
_THREADS = {"usual": 16, "callbacks": 32, "votes": 2}


def _pool_for(scope: Message) -> str:
    """Callbacks and votes come in bursts. Each has a thread pool, so no player waits for them."""
    if scope["path"] == status.PATH:
        return "callbacks"
    return "votes" if hand.is_vote(scope["path"], scope[BODY]) else "usual"


class Router:
    def __init__(self, app: Flask, streams: Streams, *, most_held: int | None = None) -> None:
        """`most_held` caps the event streams and held requests, for a tunnel that has a limit."""

        def with_body(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
            environ["wsgi.input"] = BytesIO(environ["asgi.scope"][BODY])
            return app(environ, start)

        def on_threads(count: int) -> ASGIApp:
            # An unbounded send queue means that a slow client never holds a thread.
            wsgi = WSGIMiddleware(cast(Any, with_body), workers=count, send_queue_size=0)
            return cast(ASGIApp, wsgi)

        pools = {name: on_threads(count) for name, count in _THREADS.items()}

        async def in_its_pool(scope: Message, receive: Receive, send: Send) -> None:
            await pools[_pool_for(scope)](scope, receive, send)

        self._flask = BodyLimitMiddleware(in_its_pool, self._address)
        self._runtime: Runtime = app.extensions["runtime"]
        self._host_names: HostNames = app.extensions["host_names"]
        self._on_lan = bool(app.config["LAN_URL"])
        self._following = Following(app, self._flask, streams, self._address, most_held)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # WSGI would read X_Forwarded_For as more of X-Forwarded-For, after the proxy's own entry.
        scope["headers"] = [each for each in scope["headers"] if b"_" not in each[0]]
        host = header(scope, b"host")
        if not scope["query_string"].isascii() or name_in(host) is None:
            await refuse(send, 400)
        elif scope["method"] == "GET" and ROUTES.fullmatch(scope["path"]):
            if self._host_names.accepts(host, header(scope, b"origin")):
                await self._following(scope, receive, send)
            else:
                await refuse(send, 400)
        else:
            await self._flask(scope, receive, send)

    def _address(self, scope: Message) -> str:
        forwarded = b",".join(v for name, v in scope["headers"] if name == b"x-forwarded-for")
        peer = scope["client"][0] if scope.get("client") else ""
        return client_address(
            self._runtime.settings, peer, forwarded.decode("latin-1"), on_lan=self._on_lan
        )
