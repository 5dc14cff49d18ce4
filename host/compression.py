"""Gzip, for what a phone on a weak signal must download: scripts, styles and its seat."""

import gzip

from flask import Response, request
from werkzeug.http import parse_accept_header

from host.web import is_static

_TEXT = ("text/javascript", "text/css", "image/svg+xml")


def gzipped(body: bytes, accept_encoding: str) -> bytes | None:
    """None unless this Accept-Encoding header allows it."""
    return gzip.compress(body, 5) if parse_accept_header(accept_encoding)["gzip"] else None


def compress(response: Response) -> Response:
    response.vary.add("Accept-Encoding")
    if response.status_code == 200:
        response.direct_passthrough = False
        if body := gzipped(response.data, request.headers.get("Accept-Encoding", "")):
            response.data, response.content_encoding = body, "gzip"
            if etag := response.get_etag()[0]:
                response.set_etag(etag, weak=True)
    return response


def compress_static(response: Response) -> Response:
    return compress(response) if is_static() and response.mimetype in _TEXT else response
