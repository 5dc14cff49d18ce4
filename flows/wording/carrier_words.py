"""The words that Twilio and the carriers own. No command, code or card may be one."""

from flows.wording import languages
from flows.wording.vocabulary import Vocabulary

OPT_OUT = frozenset({"stop", "stopall", "unsubscribe", "cancel", "end", "quit", "revoke", "optout"})
OPT_IN = frozenset({"start", "yes", "unstop"})
HELP = frozenset({"help", "info"})
CARRIER_WORDS = OPT_OUT | OPT_IN | HELP


@languages.from_every_vocabulary
def translated(vocabularies: tuple[Vocabulary, ...]) -> dict[str, str]:
    """Each language's own, which Twilio does not know, with the word of Twilio's that it means."""
    kinds = (("opt_out", "stop"), ("help", "help"))
    return {w: meant for each in vocabularies for key, meant in kinds for w in each.consent[key]}


def carrier_word(text: str) -> str | None:
    """The carrier word that this whole text is, in any case and with stray punctuation."""
    word = text.casefold().strip().strip(" /.,¡!¿?;:'\"…“”‘’")
    word = {"opt out": "optout", "opt-out": "optout", "stop all": "stopall"}.get(word, word)
    return word if word in CARRIER_WORDS else translated().get(word)
