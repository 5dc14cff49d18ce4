"""The Flask app: every route but the event streams."""

import mimetypes

from flask import Flask

from host import game_views, languages, legal
from host.channels import sms, status, voice
from host.channels.signature_watch import SignatureWatch
from host.compression import compress_static
from host.console import controls, deck_browser, decks, home, opening, owner, page, past
from host.delivery.reports import Reports
from host.guards.host_names import HostNames
from host.guards.install import install_guards
from host.onboarding import proof
from host.phone import browser, call, hand
from host.phone.crowd_views import CrowdViews
from host.runtime.health import Health
from host.runtime.transactions import Runtime
from host.tv import data
from host.tv import pages as tv_pages
from host.web import CodeConverter


def create_app(runtime: Runtime, lan_url: str = "", listen_host: str = "127.0.0.1") -> Flask:
    # Windows takes these from its registry, and browsers refuse a script that is called plain text.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask("host")
    app.extensions["runtime"] = runtime
    app.extensions["signatures"] = SignatureWatch(runtime)
    app.extensions["reports"] = Reports(runtime)
    app.extensions["crowd_views"] = CrowdViews(runtime)
    app.extensions["host_names"] = HostNames(runtime.settings, listen_host, on_lan=bool(lan_url))
    app.config["LAN_URL"] = lan_url
    app.url_map.converters["code"] = CodeConverter
    # Twilio follows a redirect with a GET, and loses the form.
    app.url_map.strict_slashes = False
    languages.install(app)
    install_guards(app, runtime)
    app.after_request(compress_static)

    app.register_blueprint(sms.routes)
    app.register_blueprint(voice.routes)
    app.register_blueprint(status.routes)
    app.register_blueprint(browser.routes)
    app.register_blueprint(hand.routes)
    app.register_blueprint(call.routes)
    app.register_blueprint(data.routes)
    app.register_blueprint(tv_pages.routes)
    app.register_blueprint(game_views.routes)
    for part in (home, opening, owner, page, controls, decks, deck_browser, past):
        app.register_blueprint(part.routes)
    app.register_blueprint(legal.routes)
    app.register_blueprint(proof.routes)
    app.add_url_rule("/healthz", "healthz", Health(runtime).check)
    return app
