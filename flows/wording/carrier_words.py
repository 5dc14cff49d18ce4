"""The words that Twilio and the carriers own. No command, code or card may be one."""

OPT_OUT = frozenset({"stop", "stopall", "unsubscribe", "cancel", "end", "quit", "revoke", "optout"})
OPT_IN = frozenset({"start", "yes", "unstop"})
HELP = frozenset({"help", "info"})
CARRIER_WORDS = OPT_OUT | OPT_IN | HELP


def carrier_word(text: str) -> str | None:
    """The carrier word that this whole text is, in any case and with stray punctuation."""
    word = text.casefold().strip().strip(" .,!?;:'\"…“”‘’")
    word = {"opt out": "optout", "opt-out": "optout", "stop all": "stopall"}.get(word, word)
    return word if word in CARRIER_WORDS else None
