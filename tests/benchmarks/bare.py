"""The yardstick: a Flask app that only checks the signature and makes one SDK send."""

import os
import threading

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask, Response, abort, request
from twilio.http.http_client import TwilioHttpClient
from twilio.request_validator import RequestValidator
from twilio.rest import Client

app = Flask(__name__)
validator = RequestValidator(os.environ["TWILIO_AUTH_TOKEN"])
mine = threading.local()


@app.get("/healthz")
def healthz():
    return "ok"


@app.post("/sms")
def sms():
    url, form = os.environ["PARTYLINE_PUBLIC_URL"] + "/sms", request.form
    if not validator.validate(url, form, request.headers.get("X-Twilio-Signature", "")):
        abort(403)
    if not hasattr(mine, "client"):
        mine.client = Client(http_client=TwilioHttpClient(timeout=5))
        mine.client.api.base_url = os.environ["TWILIO_API_BASE_URL"]
    mine.client.messages.create(to=form["From"], from_=form["To"], body="Again:\n1 Yes")
    return Response("<Response/>", mimetype="text/xml")


if __name__ == "__main__":
    port = int(os.environ["PORT"])
    uvicorn.run(WSGIMiddleware(app, workers=8), port=port, lifespan="off", log_level="warning")
