"""One message, as each channel gives it."""

import pytest

from flows.channels.browser import BROWSER
from flows.channels.registry import channel_of
from flows.channels.sms import SMS
from flows.channels.voice import VOICE
from flows.wording.language import ENGLISH
from flows.wording.message import CardText, Forms, Remedy, msg, sentences

WON = msg("{name} won with {card}.")


@pytest.mark.parametrize(
    ("wording", "text", "speech", "page"),
    [
        (
            WON.given(name="María 🎉", card=CardText("Борщ")),
            "Maria won with Борщ.",
            "Maria won with Borshch.",
            "María 🎉 won with Борщ.",
        ),
        (
            WON.given(name="Даша", card=CardText("Help!")),
            "Dasha won with Help!",
            "Dasha won with Help!",
            "Даша won with Help!",
        ),
        (
            WON.given(name="2Pac", card=CardText("STICKY ___ & TV (-3)")),
            "- 2Pac won with STICKY ___ & TV (-3).",
            "2Pac won with Sticky blank and TV (minus 3).",
            "- 2Pac won with STICKY ___ & TV (-3).",
        ),
        (
            WON.given(name="{card}", card=CardText("%(name)s Text BACK")),
            "{card} won with %(name)s Text BACK.",
            "Card won with %(name)s Text Back.",
            "{card} won with %(name)s Text BACK.",
        ),
        (
            Forms(msg("Read."), spoken=msg("Heard."), tapped=msg("Seen.")),
            "Read.",
            "Heard.",
            "Seen.",
        ),
        (
            sentences(msg("You're away."), Remedy("BACK"), Remedy("MENU")),
            "You're away. Text BACK to play again. MENU lists commands.",
            "You're away. Press zero for your options.",
            "You're away.",
        ),
    ],
)
def test_each_channel_renders_for_itself(wording, text, speech, page):
    bodies = [channel.render(wording, ENGLISH).body for channel in (SMS, VOICE)]
    assert [*bodies, BROWSER.render(wording, ENGLISH).layout["notice"]] == [text, speech, page]


def test_a_remedy_is_in_the_thread_but_not_beside_buttons():
    rendered = BROWSER.render(sentences(msg("You're away."), Remedy("BACK")), ENGLISH)
    assert rendered == ("You're away. Text BACK to play again.", {"notice": "You're away."})


def test_an_address_names_its_channel_and_a_bots_can_do_nothing():
    assert [*map(channel_of, ["+15555550101", "call:CA1", "web:ab12"])] == [SMS, VOICE, BROWSER]
    assert not any(value is True for value in vars(channel_of("")).values())
