"""Calls arriving from Twilio: each webhook is what was heard, and its TwiML is the next prompt."""

import re
import textwrap
from functools import partial

from flask import Blueprint, Response, abort, request
from twilio.twiml.voice_response import Gather, VoiceResponse

from flows.calls import lifecycle
from flows.calls.state import Heard, Prompt
from flows.channels.voice import VOICE
from flows.context import Context
from flows.conversation import live_check
from flows.wording import languages
from host.channels import abroad
from host.channels.signature import require_signature, twiml
from host.twilio_api import RETRIES
from host.web import runtime

routes = Blueprint("voice", __name__)
routes.before_request(require_signature)

_LONGEST_SAY, _MOST_HINTS, _LONGEST_HINT = 3000, 500, 100
# ANONYMOUS, RESTRICTED, BLOCKED, UNKNOWN and UNAVAILABLE, as a keypad spells them.
_PLACEHOLDERS = frozenset({"+266696687", "+7378742833", "+2562533", "+8656696", "+86282452253"})
_ENDED = frozenset({"completed", "busy", "failed", "no-answer", "canceled"})


@routes.post("/voice")
def incoming() -> Response:
    address, settings = _address(), runtime().settings
    phone = request.form.get("From", "")
    if phone in _PLACEHOLDERS or not re.fullmatch(r"\+[0-9]+", phone):
        phone = ""
    line = request.form.get("To", "")

    def answer(context: Context) -> Prompt:
        event: live_check.Event
        if phone and not settings.serves(phone):
            abroad.note_call(context, phone)
            prompt, event = Prompt(ending="busy"), "abroad"
        else:
            prompt = lifecycle.answer(context, address, phone, line)
            event = "busy" if prompt.ending else "answered"
        if check := live_check.of_calls_to(context, line):
            live_check.note(context, check, event, address)
        return prompt

    return _document(runtime().run(answer))


@routes.post("/voice/ring")
def picked_up() -> Response:
    return _document(runtime().run(partial(lifecycle.pick_up, address=_address())))


@routes.post("/voice/next")
def go_on() -> Response:
    address, form = _address(), request.form
    heard = Heard(
        keys=re.sub(r"[^0-9*#]", "", form.get("Digits", ""))[:20],
        words=form.get("SpeechResult", "")[:200].strip(),
        # Twilio gives 0.0 where the recogniser gave no score.
        confidence=form.get("Confidence", type=float) or None,
        turn=request.args.get("turn", -1, type=int),
        lap=request.args.get("lap", 0, type=int),
    )
    prompt = runtime().look(partial(lifecycle.wait, address=address, heard=heard))
    return _document(prompt or runtime().run(partial(lifecycle.hear, address=address, heard=heard)))


@routes.post("/voice/status")
def status() -> Response:
    address, duration = _address(), request.form.get("CallDuration", "")
    if request.form.get("CallStatus") in _ENDED:
        seconds = int(duration) if re.fullmatch("[0-9]{1,5}", duration) else None
        if _ring() and request.form["CallStatus"] != "completed":
            seconds = 0
        runtime().run(partial(lifecycle.hang_up, address=address, seconds=seconds))
    return twiml()


def address_of_ring(ring: str) -> str:
    """A call that we place is known by an id of our own, which each of its webhooks carries."""
    return f"{VOICE.prefix}ring-{ring}"


def _ring() -> str:
    ring = request.args.get("ring", "")
    return ring if re.fullmatch("[0-9a-f]{32}", ring) else ""


def _address() -> str:
    if ring := _ring():
        return address_of_ring(ring)
    sid = request.form.get("CallSid", "")[:64]
    if not sid or not sid.isprintable():
        abort(400, "CallSid is missing.")
    return VOICE.prefix + sid


def _document(prompt: Prompt) -> Response:
    document = VoiceResponse()
    if prompt.ending == "busy":
        document.reject(reason="busy")
    elif prompt.ending:
        _say(document, prompt)
        document.hangup()
    else:
        public_url = runtime().settings.partyline_public_url
        ring = f"&ring={_ring()}" if _ring() else ""
        url = f"{public_url}/voice/next?turn={prompt.turn}&lap={prompt.lap}{ring}{RETRIES}"
        document.append(_gather(prompt, url))
        # Twilio hangs up when it runs out of verbs.
        document.redirect(url, method="POST")
    return twiml(document)


def _gather(prompt: Prompt, url: str) -> Gather:
    # One timeout serves both before the first key and between keys, so a pause makes up the rest.
    timeout = prompt.wait if prompt.keys == 1 else min(prompt.wait, prompt.gap)
    hints = [hint.replace(",", "")[:_LONGEST_HINT] for hint in prompt.hints[:_MOST_HINTS]]
    gather = Gather(
        action=url,
        method="POST",
        action_on_empty_result=True,
        input="dtmf speech" if prompt.listen else "dtmf",
        num_digits=prompt.keys,
        timeout=timeout,
        # In a menu the pound key is passed on, to tell a finished 1 from the start of 12.
        finish_on_key="#" if prompt.keys > 2 else "",
        language=languages.get(prompt.language).vocabulary.about.recognition
        if prompt.listen
        else None,
        speech_timeout="auto" if prompt.listen else None,
        hints=",".join(hints) or None,
        # The filter would mask the names of some cards.
        profanity_filter=False if hints or (prompt.listen and prompt.is_verbatim) else None,
    )
    _say(gather, prompt)
    if prompt.wait > timeout:
        gather.pause(length=prompt.wait - timeout)
    return gather


def _say(parent: VoiceResponse | Gather, prompt: Prompt) -> None:
    """Unnamed, the voice would depend on a setting in Twilio's console."""
    for words in prompt.words:
        about = languages.get(prompt.foreign.get(words, prompt.language)).vocabulary.about
        for part in textwrap.wrap(words, _LONGEST_SAY):
            parent.say(part, voice=about.voice, language=about.voice_language)
