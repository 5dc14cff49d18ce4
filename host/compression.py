"""A phone on a weak signal is sent its scripts, styles and seat compressed."""

import gzip

from flask import Response, request

from host.web import is_static

_TEXT = ("text/javascript", "text/css", "image/svg+xml")


def compress(response: Response) -> Response:
    response.vary.add("Accept-Encoding")
    if response.status_code == 200 and request.accept_encodings["gzip"]:
        response.direct_passthrough = False
        response.data, response.content_encoding = gzip.compress(response.data, 5), "gzip"
        if etag := response.get_etag()[0]:
            response.set_etag(etag, weak=True)
    return response


def compress_static(response: Response) -> Response:
    return compress(response) if is_static() and response.mimetype in _TEXT else response
