"""Rules about who may touch what, which the import check cannot see."""

import ast

import pytest

from flows.rooms.prompt import Prompting
from tests.support.catalogue import ROOT

SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for folder in ("flows", "host", "models")
    for path in (ROOT / folder).rglob("*.py")
}
CHANNELS = (
    "flows/channels/",
    "host/channels/",
    "host/whatsapp/",
    "host/authoring/phones.py",
    "host/phone/cookie.py",
    "host/phone_numbers.py",
)
PREFIXES = ("web:", "web-sms:", "web-call:", "call:", "whatsapp:")


def names_a_channel(node):
    if isinstance(node, ast.alias):
        return node.name in (
            "SMS",
            "VOICE",
            "BROWSER",
            "BROWSER_CALL",
            "BROWSER_SMS",
            "WHATSAPP",
            "Sms",
            "Voice",
            "Browser",
            "WhatsApp",
        )
    if isinstance(node, ast.Compare):
        operands = [node.left, *node.comparators]
        return any(isinstance(each, ast.Attribute) and each.attr == "channel" for each in operands)
    return isinstance(node, ast.Constant) and str(node.value).startswith(PREFIXES)


def sets_a_pause(node):
    return _is_set(node) and node.attr == "paused"


def sets_a_prompts_field(node):
    of_a_prompt = _is_set(node) and ast.unparse(node.value).endswith("prompt")
    return of_a_prompt and node.attr in Prompting.model_fields


def _is_set(node):
    return isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)


@pytest.mark.parametrize(
    ("does_it", "owners", "example"),
    [
        (names_a_channel, CHANNELS, "seat.channel == 'sms'"),
        (names_a_channel, CHANNELS, "address.startswith('whatsapp:')"),
        (sets_a_pause, "flows/rooms/pausing.py", "room.paused, room.clock = '', None"),
        (sets_a_prompts_field, "flows/rooms/prompt.py", "seat.prompt.resend = True"),
    ],
)
def test_only_its_owner(does_it, owners, example):
    sources = SOURCES | {"planted": example}
    found = [
        name
        for name, source in sources.items()
        if not name.startswith(owners) and any(map(does_it, ast.walk(ast.parse(source))))
    ]
    assert found == ["planted"]
