"""The menu behind zero. Each entry names an action, which is kept so that it cannot shift."""

from flows.calls import dictation, switching
from flows.calls.keypad import POUND
from flows.calls.phrases import digits, offer
from flows.calls.state import Call, Prompt, choice, goodbye
from flows.commands import guests, hosting
from flows.crowd import membership, turns
from flows.games.registry import GAMES
from flows.play import prompts
from flows.rooms import claims, rules, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import (
    Phrase,
    Wording,
    msg,
)
from flows.wording.refusal import Refusal

# By number: what is said, and the action.
_Entries = dict[int, tuple[Wording, str]]

# Confirms what cannot be undone. It is far from the keys that lead there, in case one is doubled.
_SURE = 9
# Past the keys that claims to seats could take.
_CROWD = 99
_WHO = {
    "JUDGE": msg("Who goes first?"),
    "KICK": msg("Who should be removed?"),
    "HOST": msg("Who should be the host?"),
    "POINTS": msg("Whose score needs correcting?"),
}


def open_page(session: Session, seat: Seat, call: Call, page: str, *first: Phrase) -> Prompt:
    title, entries = _page(session, seat, page)
    call.step, call.page = "menu", page
    call.actions = {number: action for number, (_, action) in entries.items()}
    offers = [offer(what, number) for number, (what, _) in entries.items()]
    prompt = choice([*first, title, *offers, msg("To go back, press zero.")], entries)
    return switching.offered(session.context, prompt, POUND, -1) if page == "main" else prompt


def act(session: Session, seat: Seat, call: Call, action: str) -> Prompt | list[Phrase]:
    """Do what was chosen. The result is a further prompt, or words to say back at the table."""
    verb, _, rest = action.partition(" ")
    if verb == "page":
        return open_page(session, seat, call, rest)
    if verb == "leave":
        seating.leave(session, seat)
        return goodbye(msg("You've left the game. You're welcome to call back."))
    if verb == "crowd":
        return _stand_up(session, seat)
    if verb == "scores":
        return [guests.standings(session, seat)]
    if verb == "rules":
        return [rule.wording for rule in rules.in_force(session)]
    if verb == "cards":
        return _about_cards(session, seat)
    if verb == "topics":
        return [rules.everything(session)]
    if verb == "talk":
        call.step = "talk"
        return Prompt(words=[msg("Say it now, in one short sentence.")], wait=5, listen=True)
    if verb == "dictate":
        return dictation.listen(session, seat, call)
    if verb == "write":
        return dictation.play(session, seat, rest)
    if verb == "code":
        code = msg("You're {name}. This game's code is {digits}.", name=seat.name)
        pin = msg("Your PIN is {digits}.", digits=digits(seating.give_pin(session, seat)))
        return [code.given(digits=digits(session.room.dial_code)), pin]
    return [_order(session, seat, rest)]


def _stand_up(session: Session, seat: Seat) -> Prompt | list[Phrase]:
    try:
        membership.check_door(session, seat.address, seat.phone, is_new=False)
    except Refusal as refusal:
        return [refusal.wording]
    turns.stand_up(session, seat, wants_a_seat=False)
    # The next lap finds them in the crowd.
    return Prompt(wait=1)


def _order(session: Session, seat: Seat, command: str) -> Phrase:
    if seat.id != session.room.host:
        return msg("Only the host can do that.")
    word, _, words = command.partition(" ")
    seat_id = None
    if words.startswith("#"):
        number, _, words = words[1:].partition(" ")
        seat_id = int(number)
    if not session.playing:
        session.look_for_tv()
    try:
        return hosting.order(session, word, words, seat_id)
    except Refusal as refusal:
        return refusal.wording


def _page(session: Session, seat: Seat, page: str) -> tuple[Phrase, _Entries]:
    name, _, rest = page.partition(" ")
    whose = session.room.seat(int(rest)) if rest.isdecimal() else None
    if name == "host":
        return msg("Host's options."), _host(session)
    if name == dictation.PAGE:
        return dictation.read_back(rest)
    if name == "games":
        games = enumerate(GAMES.values(), 1)
        return msg("Which game?"), {n: (game.title, f"order GAME {game.name}") for n, game in games}
    if name == "who":
        return _WHO[rest], _seats(session, seat, rest)
    if name == "FINISH":
        return msg("The leader will win."), {_SURE: (msg("To end the game now"), "order FINISH")}
    if name == "KICK" and whose:
        remove = (msg("To remove {name}", name=whose.name), f"order KICK #{whose.id}")
        return msg("They won't be able to come back."), {_SURE: remove}
    if name == "POINTS" and whose:
        return msg("{name}'s score.", name=whose.name), {
            1: (msg("To add a point"), f"order POINTS #{whose.id} 1"),
            2: (msg("To take one away"), f"order POINTS #{whose.id} -1"),
        }
    return msg("Here's the menu."), _main(session, seat)


def _main(session: Session, seat: Seat) -> _Entries:
    room = session.room
    entries: _Entries = {
        1: (msg("For the scores") if session.game else msg("To hear who's here"), "scores"),
        2: (msg("For the rules"), "rules"),
    }
    if _about_cards(session, seat):
        entries[3] = (msg("To hear about your cards"), "cards")
    if seat.id == room.host:
        if not session.playing:
            entries[4] = (msg("To deal"), "order DEAL")
        elif room.paused == "host":
            entries[4] = (msg("To go on with the game"), "order RESUME")
        else:
            entries[4] = (msg("To pause the game"), "order PAUSE")
        entries[5] = (msg("For the host's other options"), "page host")
    entries[6] = (msg("For the game's code and your PIN"), "code")
    entries[7] = (msg("To leave"), "leave")
    if rules.lessons(session):
        entries[8] = (msg("To hear what every card does"), "topics")
    if (ask := prompts.ask_of(session, seat)) and ask.blank:
        entries[dictation.KEY] = (msg("To say an answer of your own"), "dictate")
    if room.setup.table_talk:
        entries[9] = (msg("To say something to the table"), "talk")
    if room.crowd.is_there:
        entries[_CROWD] = (msg("To give up your seat and join the crowd"), "crowd")
    return entries


def _host(session: Session) -> _Entries:
    room, game = session.room, session.playing
    entries: _Entries = {}
    if game is None or game.deals_in_newcomers:
        entries[1] = (msg("To add a computer player"), "order BOT")
    if game:
        entries[2] = (msg("To stop waiting and move play on"), "order SKIP")
        entries[3] = (msg("To end the game"), "page FINISH")
    else:
        entries[2] = (msg("To choose who goes first"), "page who JUDGE")
        entries[3] = (msg("To change the game"), "page games")
    if len(room.seated) > 1:
        entries[4] = (msg("To remove a player"), "page who KICK")
    if len(room.people) > 1:
        entries[5] = (msg("To make someone else the host"), "page who HOST")
    entries[6] = (msg("To keep newcomers out"), "order LOCK")
    if room.locked:
        entries[6] = (msg("To let newcomers in"), "order UNLOCK")
    entries[7] = (msg("To let callers say their choices"), "order SET speech on")
    if room.setup.speech:
        entries[7] = (msg("To have callers use only the keypad"), "order SET speech off")
    if session.game:
        entries[8] = (msg("To correct a score"), "page who POINTS")
    entries[9] = (msg("To allow table talk"), "order SET talk on")
    if room.setup.table_talk:
        entries[9] = (msg("To turn table talk off"), "order SET talk off")
    if room.crowd.is_there and not game:
        entries[_CROWD] = (msg("To give the crowd a turn at the table"), "order ROTATE")
    for key, asked in enumerate(claims.pending(session), 10):
        give = msg("To give {name} their seat back", name=asked.name)
        if now := claims.asker(session, asked):
            give = msg("To give {name}'s seat to {now}", name=asked.name, now=now)
        entries[key] = (give, f"order SEAT #{asked.id}")
    return entries


def _seats(session: Session, seat: Seat, word: str) -> _Entries:
    seats = session.room.people if word == "HOST" else session.room.seated
    seats = [each for each in seats if each is not seat or word in ("JUDGE", "POINTS")]
    action = f"page {word} " if word in ("KICK", "POINTS") else f"order {word} #"
    return {n: (each.name, f"{action}{each.id}") for n, each in enumerate(seats, 1)}


def _about_cards(session: Session, seat: Seat) -> list[Phrase]:
    """What the round's cards mean, and each option that has a meaning."""
    ask, write = prompts.ask_of(session, seat), session.context.writer
    offered = {write(each.name or each.label) for each in ask.options} if ask else set()
    return [
        rule.wording
        for rule in rules.glossary(session, seat)
        if rule.is_prompt
        or not offered.isdisjoint(write(n) for n in (rule.title, *rule.names) if n)
    ]
