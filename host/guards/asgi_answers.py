"""JSON answers and refusals, for a request that does not reach Flask."""

import json

from host.asgi import Send
from host.guards import browsers, errors

_HEADERS = browsers.HEADERS | {"Content-Type": "application/json", "Cache-Control": "no-store"}


class Refused(Exception):
    """For `refuse` to answer."""

    def __init__(self, status: int) -> None:
        self.status = status


async def refuse(send: Send, status: int) -> None:
    body = json.dumps({"error": errors.words_for(status)}).encode()
    await send_json(send, status, body, {"Connection": "close"} if status == 408 else {})


async def send_json(send: Send, status: int, body: bytes, headers: dict[str, str]) -> None:
    every = {**_HEADERS, **headers, "Content-Length": str(len(body))}
    encoded = [(name.lower().encode(), value.encode()) for name, value in every.items()]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": body})
