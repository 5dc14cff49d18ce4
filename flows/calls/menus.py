"""The menu behind zero. Each line names an action, which is kept so that it cannot shift."""

from flows.calls.state import Call, Prompt, choice, goodbye
from flows.channels.voice import digits, offer, untexted
from flows.commands import guests, hosting
from flows.games.registry import GAMES
from flows.play import prompts
from flows.rooms import seating, setup
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.refusal import Refusal

# By number: what is said, and the action.
_Lines = dict[int, tuple[str, str]]

# Confirms what cannot be undone. It is far from the keys that lead there, in case one is doubled.
_SURE = 9
_WHO = {
    "JUDGE": "Who goes first?",
    "KICK": "Who should be removed?",
    "HOST": "Who should be the host?",
    "POINTS": "Whose score needs correcting?",
}


def open_page(session: Session, seat: Seat, call: Call, page: str, *first: str) -> Prompt:
    title, lines = _page(session, seat, page)
    call.step, call.page = "menu", page
    call.actions = {number: action for number, (_, action) in lines.items()}
    offers = [offer(what, number) for number, (what, _) in lines.items()]
    return choice([*first, title, *offers, "To go back, press zero."], lines)


def act(session: Session, seat: Seat, call: Call, action: str) -> Prompt | list[str]:
    """Do what was chosen. The result is a further prompt, or words to say back at the table."""
    verb, _, rest = action.partition(" ")
    if verb == "page":
        return open_page(session, seat, call, rest)
    if verb == "leave":
        seating.leave(session, seat)
        return goodbye("You've left the game. You're welcome to call back.")
    if verb == "scores":
        return [guests.standings(session, seat).speech]
    if verb == "rules":
        return [untexted(line.speech) for line in setup.rules_in_force(session)]
    if verb == "cards":
        return _about_cards(session, seat)
    if verb == "code":
        code = f"You're {seat.name}. This game's code is {digits(session.room.dial_code)}."
        return [code, f"Your PIN is {digits(seating.give_pin(session, seat))}."]
    return [_order(session, seat, rest)]


def _order(session: Session, seat: Seat, command: str) -> str:
    if seat.id != session.room.host:
        return "Only the host can do that."
    word, _, words = command.partition(" ")
    if not session.playing:
        session.look_for_tv()
    try:
        told = untexted(hosting.order(session, word, words))
    except Refusal as refusal:
        return untexted(str(refusal)) or "Sorry, that can't be done just now."
    # The table says that it is paused. A deal gets words, so that a doubled key plays no card.
    return {"PAUSE": "", "DEAL": "Here we go!"}.get(word, told)


def _page(session: Session, seat: Seat, page: str) -> tuple[str, _Lines]:
    name, _, rest = page.partition(" ")
    whose = session.room.seat(int(rest)) if rest.isdecimal() else None
    if name == "host":
        return "Host's options.", _host(session)
    if name == "games":
        games = enumerate(GAMES.values(), 1)
        return "Which game?", {n: (game.title, f"order GAME {game.name}") for n, game in games}
    if name == "who":
        return _WHO[rest], _seats(session, seat, rest)
    if name == "FINISH":
        return "The leader will win.", {_SURE: ("to end the game now", "order FINISH")}
    if name == "KICK" and whose:
        remove = (f"to remove {whose.name}", f"order KICK #{whose.id}")
        return "They won't be able to come back.", {_SURE: remove}
    if name == "POINTS" and whose:
        return f"{whose.name}'s score.", {
            1: ("to add a point", f"order POINTS #{whose.id} 1"),
            2: ("to take one away", f"order POINTS #{whose.id} -1"),
        }
    return "Here's the menu.", _main(session, seat)


def _main(session: Session, seat: Seat) -> _Lines:
    room = session.room
    lines = {
        1: ("for the scores" if session.game else "to hear who's here", "scores"),
        2: ("for the rules", "rules"),
    }
    if _about_cards(session, seat):
        lines[3] = ("to hear what your cards do", "cards")
    if seat.id == room.host:
        if not session.playing:
            lines[4] = ("to deal", "order DEAL")
        elif room.paused == "host":
            lines[4] = ("to go on with the game", "order RESUME")
        else:
            lines[4] = ("to pause the game", "order PAUSE")
        lines[5] = ("for the host's other options", "page host")
    return lines | {6: ("for the game's code and your PIN", "code"), 7: ("to leave", "leave")}


def _host(session: Session) -> _Lines:
    room, game = session.room, session.playing
    lines: _Lines = {}
    if game is None or game.deals_in_newcomers:
        lines[1] = ("to add a computer player", "order BOT")
    if game:
        lines[2] = ("to stop waiting and move play on", "order SKIP")
        lines[3] = ("to end the game", "page FINISH")
    else:
        lines[2] = ("to choose who goes first", "page who JUDGE")
        lines[3] = ("to change the game", "page games")
    if len(room.seated) > 1:
        lines[4] = ("to remove a player", "page who KICK")
    if len(room.people) > 1:
        lines[5] = ("to make someone else the host", "page who HOST")
    lines[6] = ("to keep newcomers out", "order LOCK")
    if room.locked:
        lines[6] = ("to let newcomers in", "order UNLOCK")
    lines[7] = ("to let callers say their choices", "order SET speech on")
    if room.setup.speech:
        lines[7] = ("to have callers use only the keypad", "order SET speech off")
    if game:
        lines[8] = ("to correct a score", "page who POINTS")
    return lines


def _seats(session: Session, seat: Seat, word: str) -> _Lines:
    seats = session.room.people if word == "HOST" else session.room.seated
    seats = [each for each in seats if each is not seat or word in ("JUDGE", "POINTS")]
    action = f"page {word} " if word in ("KICK", "POINTS") else f"order {word} #"
    return {n: (each.name, f"{action}{each.id}") for n, each in enumerate(seats, 1)}


def _about_cards(session: Session, seat: Seat) -> list[str]:
    """The rule for each option that has one."""
    ask = prompts.ask_of(session, seat)
    topics = [option.name for option in ask.options if option.name] if ask else []
    return [
        untexted(line.speech) for each in topics for line in setup.rules_in_force(session, each)
    ]
