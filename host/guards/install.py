"""Installs the guards on the Flask app, so that a new route is covered without asking."""

from flask import Flask, Response, request

from host.guards import browsers, codes, errors, host_names
from host.guards.bodies import LARGEST
from host.runtime.transactions import Runtime
from host.web import runtime


def install_guards(app: Flask, runtime: Runtime) -> None:
    app.config["MAX_CONTENT_LENGTH"] = LARGEST
    app.extensions["guesses"] = codes.Guesses(runtime)
    app.before_request(_before)
    app.after_request(_after)
    app.register_error_handler(Exception, errors.answer)


def _before() -> None:
    # Twilio's signature guards these, and its addresses are shared by everyone.
    if errors.is_webhook(request.path):
        return
    host_names.refuse_other_names()
    browsers.refuse_other_sites()
    code = (request.view_args or {}).get("code")
    if code and runtime().policy.limits:
        codes.count_guess(code)


def _after(response: Response) -> Response:
    if response.status_code != 200 or not errors.is_webhook(request.path):
        browsers.add_headers(response)
    return response
