"""The menu behind zero, which is made from the commands on offer.

Each key's action is stored with the call, so that it cannot shift while the menu is read out.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from flows import commands
from flows.calls import dictation, rings, switching
from flows.calls.keypad import POUND
from flows.calls.phrases import RINGS_KEY, offer
from flows.calls.state import Action, Call, Entries, Prompt, choice, goodbye
from flows.channels.channel import Menu
from flows.commands import Guest, Request
from flows.commands.rows import HOSTS_KEY, Offer
from flows.wording.message import Phrase, msg
from flows.wording.refusal import Refusal

MAIN, _HOSTS = Action("main"), Action("hosts")
# Confirms what cannot be undone. It is far from the keys that lead there, in case one is doubled.
_SURE = 9


def open_page(guest: Guest, call: Call, page: Action, *first: Phrase) -> Prompt:
    title, entries = _page(guest, call, page)
    call.step, call.page = "menu", page
    call.actions = {number: action for number, (_, action) in entries.items()}
    offers = [offer(what, number) for number, (what, _) in sorted(entries.items())]
    prompt = choice([*first, title, *offers, msg("To go back, press zero.")], entries)
    return switching.offered(guest.session.context, prompt, POUND, -1) if page == MAIN else prompt


def act(guest: Guest, call: Call, action: Action) -> Prompt | list[Phrase]:
    """Do what was chosen. The result is a further prompt, or words to say back at the table."""
    match action.kind:
        case "run":
            return _run(guest, action)
        case "listen":
            call.step, call.page = "talk", action
            return Prompt(words=[msg("Say it now, in one short sentence.")], wait=5, listen=True)
        case "dictate":
            return dictation.listen(guest, call)
        case "write":
            return dictation.play(guest, action)
        case "rings" if action.word == "on":
            return [rings.turn_on(guest.session, guest.own_seat, call)]
        case "rings":
            return [rings.turn_off(guest.session.context, guest.own_seat.phone)]
    return open_page(guest, call, action)


def _run(guest: Guest, action: Action) -> Prompt | list[Phrase]:
    try:
        told = commands.run(guest, Request(action.word, action.words, seat=action.seat))
    except Refusal as refusal:
        return [refusal.wording]
    said = [] if isinstance(told, Menu) else [told]
    if guest.own_seat.stood_up:
        # The next lap finds them in the crowd.
        return Prompt(wait=1)
    return goodbye(*said) if guest.own_seat.gone else said


def _page(guest: Guest, call: Call, page: Action) -> tuple[Phrase, Entries]:
    if page.kind == "read back":
        return dictation.read_back(guest, page)
    on_offer = [(command.word, each) for command, each in commands.offered(guest) if each.keys]
    if not call.costs_money:
        # A cookie holds this seat, and a PIN would let it pass to a real telephone.
        on_offer = [(word, each) for word, each in on_offer if word != "PIN"]
    hosts = {each.keys[1]: _entry(word, each) for word, each in on_offer if each.keys[1:]}
    if page == _HOSTS:
        return msg("Host's options."), hosts
    for word, each in _with_their_choices(on_offer):
        if _entry(word, each)[1] == page:
            return _below(word, each)
    entries = {each.keys[0]: _entry(word, each) for word, each in on_offer if not each.keys[1:]}
    if hosts:
        entries[HOSTS_KEY] = (msg("For the host's other options"), _HOSTS)
    if (ask := guest.ask) and ask.blank:
        entries[dictation.KEY] = (msg("To say an answer of your own"), Action("dictate"))
    if rings.is_on(guest.session, guest.own_seat):
        entries[RINGS_KEY] = (msg("To stop being rung"), Action("rings", "off"))
    elif rings.may_ask(guest.session, guest.own_seat, call):
        entries[RINGS_KEY] = (msg("To be rung when it's your turn"), Action("rings", "on"))
    return msg("Here's the menu."), entries


def _below(word: str, above: Offer) -> tuple[Phrase, Entries]:
    """The page that an offer leads to: its choices, or its confirmation."""
    if above.question:
        return above.question, {n: _entry(word, each) for n, each in enumerate(_choices(above), 1)}
    assert above.confirm is not None
    sure = above._replace(spoken=above.confirm.spoken, confirm=None)
    return above.confirm.words, {_SURE: _entry(word, sure)}


def _entry(word: str, each: Offer) -> tuple[Phrase | str | int, Action]:
    action = Action("listen" if each.box else "run", word, each.words, each.seat)
    leads_on = each.choices or (each.confirm and each.confirm.spoken)
    return each.spoken or "", replace(action, kind="open") if leads_on else action


def _choices(above: Offer) -> list[Offer]:
    return [each._replace(seat=each.seat or above.seat) for each in above.choices]


def _with_their_choices(offers: Iterable[tuple[str, Offer]]) -> Iterator[tuple[str, Offer]]:
    for word, each in offers:
        yield word, each
        yield from _with_their_choices((word, below) for below in _choices(each))
