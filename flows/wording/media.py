"""Choosing among `Forms` ahead of time, for words on a screen that is not the guest's own."""

from typing import Literal

from flows.wording.message import NOTHING, Forms, Listing, Message, Passage, Phrase, Remedy, Wording

# As the fields of `Forms` are named.
Medium = Literal["written", "tapped", "spoken"]


def put_for(medium: Medium, phrase: Phrase) -> Phrase:
    """The same words, with this medium's form of each part, whichever `Writer` is given them."""

    def put(wording: Wording) -> Wording:
        return wording if isinstance(wording, str | int) else put_for(medium, wording)

    match phrase:
        case Forms():
            own = getattr(phrase, medium)
            form = put(phrase.written if own is None else own)
            return Passage((form,), " ") if isinstance(form, str | int) else form
        case Message():
            return phrase.given(**{name: put(value) for name, value in phrase.values.items()})
        case Passage():
            return Passage(tuple(map(put, phrase.parts)), phrase.between)
        case Listing():
            return Listing(tuple(map(put, phrase.items)), phrase.style)
        case Remedy() if medium != "written":
            return NOTHING
    return phrase
