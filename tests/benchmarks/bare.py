"""The yardstick: a Flask app that only checks the signature and makes one SDK send.

Of a status callback it checks the signature, and keeps nothing.
"""

import os
import threading

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask, Response, abort, request
from twilio.http.http_client import TwilioHttpClient
from twilio.request_validator import RequestValidator
from twilio.rest import Client

PUBLIC_URL = os.environ["PARTYLINE_PUBLIC_URL"]

app = Flask(__name__)
validator = RequestValidator(os.environ["TWILIO_AUTH_TOKEN"])
mine = threading.local()


@app.get("/healthz")
def healthz():
    return "ok"


def signed_form():
    url = PUBLIC_URL + request.full_path.removesuffix("?")
    if not validator.validate(url, request.form, request.headers.get("X-Twilio-Signature", "")):
        abort(403)
    return request.form


@app.post("/sms/status")
def status():
    signed_form()
    return Response(mimetype="text/plain")


@app.post("/sms")
def sms():
    form = signed_form()
    if not hasattr(mine, "client"):
        mine.client = Client(http_client=TwilioHttpClient(timeout=5))
        mine.client.api.base_url = os.environ["TWILIO_API_BASE_URL"]
    mine.client.messages.create(
        to=form["From"],
        from_=form["To"],
        body="Again:\n1 Yes",
        status_callback=f"{PUBLIC_URL}/sms/status?text=1",
    )
    return Response("<Response/>", mimetype="text/xml")


if __name__ == "__main__":
    port = int(os.environ["PORT"])
    uvicorn.run(WSGIMiddleware(app, workers=8), port=port, lifespan="off", log_level="warning")
