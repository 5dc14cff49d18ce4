"""The answer to a request that is refused before it reaches Flask."""

import json

from host.asgi import Send
from host.guards import browsers, errors


class Refused(Exception):
    """For `refuse` to answer."""

    def __init__(self, status: int) -> None:
        self.status = status


async def refuse(send: Send, status: int) -> None:
    body = json.dumps({"error": errors.words_for(status)}).encode()
    headers = browsers.HEADERS | {
        "Content-Type": "application/json",
        "Content-Length": str(len(body)),
        "Cache-Control": "no-store",
    }
    if status == 408:
        headers["Connection"] = "close"
    encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": body})
