"""Which language a request is answered in."""

from typing import Any

from babel import negotiate_locale
from flask import Flask, Response, g, request
from werkzeug.datastructures import LanguageAccept

from flows.wording import languages
from flows.wording.language import Language
from flows.wording.locales import FOLDERS

_COOKIE = "partyline_language"
_COOKIE_DAYS = 365


def of_the_browser() -> str:
    """The code of the one that it has switched to, or else prefers; empty if we have none."""
    for code in (g.get("switched_to"), request.cookies.get(_COOKIE)):
        if languages.is_known(code):
            return str(code)
    return _preferred(request.accept_languages)


def spoken() -> Language:
    """The browser's, unless a route has called `speak`."""
    chosen: Language | None = g.get("language")
    return chosen or languages.get(of_the_browser())


def speak(language: Language) -> None:
    g.language = language


def switch_to(code: str) -> None:
    """For every page in this browser, from this answer on."""
    if languages.is_known(code):
        g.switched_to = code


def install(app: Flask) -> None:
    """Give templates `_`, `{% trans %}` and `language`, and let `?language=es` switch any page."""
    jinja: Any = app.jinja_env
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(
        lambda source: spoken().translations.gettext(source),
        lambda *forms: spoken().translations.ngettext(*forms),
        newstyle=True,
        pgettext=lambda *sense: spoken().translations.pgettext(*sense),
    )
    app.context_processor(_for_templates)
    app.before_request(_switch_by_query)
    app.after_request(_remember)


def _for_templates() -> dict[str, Any]:
    others = [{"code": e.code, "name": e.name, "tag": e.tag} for e in languages.besides(spoken())]
    return {
        "language": spoken(),
        "other_languages": others,
        "typed": spoken().vocabulary.command_name,
    }


def _preferred(accepted: LanguageAccept) -> str:
    # Werkzeug's `best_match` would choose English for "es-MX, en", since that matches exactly.
    tags = [tag.lower().replace("_", "-") for tag, quality in accepted if quality]
    return negotiate_locale(tags, FOLDERS, sep="-") or ""


def _switch_by_query() -> None:
    if request.query_string:
        switch_to(request.args.get("language", ""))


def _remember(response: Response) -> Response:
    if "switched_to" in g:
        response.set_cookie(
            _COOKIE, g.switched_to, max_age=_COOKIE_DAYS * 86_400, httponly=True, samesite="Lax"
        )
    if response.mimetype == "text/html":
        response.vary.update(("Accept-Language", "Cookie"))
    return response
