"""What browsers are told to allow, and which of their requests another site may have caused."""

from urllib.parse import urlsplit

from flask import Response, abort, request

from flows.wording.message import msg
from host.web import is_static, runtime, writer

POLICY = "; ".join(
    (
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        # The home page frames the TV and the phone.
        "frame-ancestors 'self'",
    )
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
    # The host's link is a secret. Under no-referrer, browsers would hide our own Origin from us.
    "Referrer-Policy": "same-origin",
}


def add_headers(response: Response) -> None:
    response.headers.update(HEADERS)
    if not is_static() and not response.cache_control.max_age:
        response.headers["Cache-Control"] = "no-store"
    if "code" in (request.view_args or ()):
        response.headers["X-Robots-Tag"] = "noindex"


def refuse_other_sites() -> None:
    """Browsers say where a request came from. Other programs say nothing, and have no cookies."""
    if request.method not in ("GET", "HEAD", "OPTIONS") and not _is_from_here():
        why = msg("This request came from another site. Open Partyline's own page and try again.")
        abort(403, writer()(why))


def _is_from_here() -> bool:
    if site := request.headers.get("Sec-Fetch-Site"):
        return site in ("same-origin", "none")
    # Browsers leave that header out over plain HTTP, as on the Wi-Fi.
    origin = request.headers.get("Origin")
    if origin is None:
        return True
    public = urlsplit(runtime().settings.partyline_public_url)
    ours = (f"http://{request.host}", f"https://{request.host}")
    return origin.lower() in map(str.lower, (*ours, f"{public.scheme}://{public.netloc}"))
