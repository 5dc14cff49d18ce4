"""Messages in English, as each medium gives them."""

from flows.channels.channel import Menu
from flows.channels.sms import SMS
from flows.channels.voice import SpeechWriter
from flows.wording.language import ENGLISH
from flows.wording.writer import in_english as written

__all__ = ["headlines", "narrated", "prompt_text", "spoken", "texted", "written"]

spoken = SpeechWriter(ENGLISH)


def texted(wording):
    return SMS.render(wording, ENGLISH).body


def prompt_text(ask):
    return SMS.render(Menu(ask.key, ask), ENGLISH).body


def headlines(ask):
    """Each that a text might carry, fullest first."""
    every = (ask.headline, *getattr(ask.headline, "shorter", ()))
    return tuple(dict.fromkeys(map(texted, every)))


def narrated(game):
    """To a caller who is not in the game."""
    return [spoken(news) for news in game.words(-1).narration()]
