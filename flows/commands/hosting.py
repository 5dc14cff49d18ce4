"""The host's commands for the game and the room."""

from collections.abc import Iterator

from flows.commands import set_words
from flows.commands.guest import ANYONE, Guest, Role
from flows.commands.questions import ANY_WORDS
from flows.commands.rows import HOSTS_KEY, Command, Confirm, Offer, Request, always
from flows.games.registry import GAMES
from flows.limits import budget
from flows.play import arrivals, big_table, cue, dealing, driver, time_limit
from flows.rooms import hours, pausing, seating, setup
from flows.wording.message import (
    NOTHING,
    Forms,
    Phrase,
    Remedy,
    Typed,
    msg,
    one_of,
    plural,
    sentences,
    term,
)
from flows.wording.refusal import Refusal
from flows.wording.tokens import words_of

A_NAME = term("stands for a name", "name")


def check_is_playing(guest: Guest) -> None:
    guest.session.in_play()


def _deal_offers(guest: Guest) -> Iterator[Offer]:
    label = msg("Play again") if guest.session.game else cue.deal_button(guest.session)
    yield Offer(label, msg("To start a game"), (4,), is_main=True)


@Command(
    "DEAL",
    Role.HOST,
    "Starts a game. So does `START` between games. If there are more players than seats, "
    "the rest wait in line, and play the next",
    aliases=("GO", "AGAIN"),
    check=lambda guest: dealing.check(guest.session),
    offers=_deal_offers,
    question=lambda *_: msg("Start the game?"),
    is_final=True,
    presence="returns",
)
def _deal(guest: Guest, _: Request) -> Phrase:
    news = sentences(dealing.deal(guest.session), hours.notice(guest.session))
    guest.session.room.undecided = []
    arrivals.count_as_told(guest.session.room)
    # These words catch a caller's doubled key, which would otherwise play a card.
    return Forms(news, spoken=sentences(news, msg("Here we go!")))


@Command(
    "PAUSE",
    Role.HOST,
    "Stops the clock and all moves",
    check=check_is_playing,
    is_useful=lambda guest: not guest.session.room.paused,
    offers=Offer(msg("Pause"), msg("To pause the game"), (4,)),
    question=lambda *_: msg("Pause the game?"),
    shown_by="table",
)
def _pause(guest: Guest, _: Request) -> Phrase:
    pausing.pause(guest.session.room, "host")
    # A caller is told by what they hear next.
    return Forms(sentences(msg("Paused."), Remedy("RESUME")), spoken=NOTHING)


def _can_resume(guest: Guest) -> bool:
    session = guest.session
    if session.room.paused == "budget":
        return not budget.is_spent(session)
    if session.room.paused == "review" or session.room.set_aside == "missing":
        return False
    return bool(session.playing and session.room.paused) and not seating.is_short_handed(session)


@Command(
    "RESUME",
    Role.HOST,
    "Goes on, with a full timer",
    is_useful=_can_resume,
    offers=Offer(msg("Resume"), msg("To go on with the game"), (4,), is_main=True),
    question=lambda *_: msg("Go on with the game?"),
    shown_by="table",
    presence="returns",
)
def _resume(guest: Guest, _: Request) -> Phrase:
    session = guest.session
    budget.lift(session)
    if session.room.set_aside == "missing":
        raise Refusal(session.rules.blurb)
    if session.room.set_aside:
        session.bring_back()
    session.in_play()
    pausing.resume(session.room)
    if needed := dealing.what_is_needed(session):
        return sentences(needed, Remedy("BOT"), Remedy("FINISH"))
    return msg("Play goes on.")


def _check_can_skip(guest: Guest) -> None:
    check_is_playing(guest)
    if guest.session.room.set_aside:
        raise Refusal(guest.session.rules.blurb)
    if guest.session.room.paused:
        raise Refusal(msg("The game is paused, so there is nothing to skip."))
    if guest.session.in_play().stage().kind == "review":
        raise Refusal(msg("Answers are approved on the host's page."))


@Command(
    "SKIP",
    Role.HOST,
    "Acts as if the deadline had passed",
    check=_check_can_skip,
    offers=Offer(msg("Skip the wait"), msg("To stop waiting and move play on"), (HOSTS_KEY, 2)),
    question=lambda *_: msg("Stop waiting, and move play on?"),
    is_final=True,
    shown_by="table",
)
def _skip(guest: Guest, _: Request) -> Phrase:
    guest.session.room.heard = True
    driver.skip(guest.session, msg("The host moved play on."))
    return msg("Skipped.")


@Command(
    "LAST",
    Role.HOST,
    "Makes the round in play the last. Between rounds, that is the next one",
    check=check_is_playing,
    is_useful=lambda guest: not (time_limit.is_ending(guest.session) or guest.session.is_set_aside),
    offers=Offer(
        msg("Make this the last round"), msg("To make this the last round"), (HOSTS_KEY, 97)
    ),
    question=lambda *_: msg("Make this the last round?"),
    is_final=True,
)
def _last(guest: Guest, _: Request) -> Phrase:
    is_the_next = time_limit.call_the_last_round(guest.session)
    return msg("The next round is the last.") if is_the_next else msg("This is the last round.")


@Command(
    "FINISH",
    Role.HOST,
    "Ends the game in favour of the leaders",
    check=check_is_playing,
    offers=Offer(
        msg("Finish the game"),
        msg("To end the game"),
        (HOSTS_KEY, 3),
        confirm=Confirm(
            msg("Finish now?"),
            Forms(msg("The game ends, and whoever leads wins."), msg("The leader will win.")),
            msg("Finish the game"),
            msg("To end the game now"),
        ),
    ),
    question=lambda *_: msg("End the game now?"),
    harms=always,
    shown_by="table",
)
def _finish(guest: Guest, _: Request) -> Phrase:
    if guest.session.is_set_aside:
        seating.back_to_lobby(guest.session)
    else:
        driver.finish(guest.session)
    return NOTHING


def _bot_offers(guest: Guest) -> Iterator[Offer]:
    session = guest.session
    is_needed = bool(session.room.people) and dealing.players_short(session) > 0
    spoken = msg("To add a computer player")
    yield Offer(msg("Add a bot"), spoken, (HOSTS_KEY, 1), is_main=is_needed)


@Command(
    "BOT",
    Role.HOST,
    "Adds a bot. At a full table, a person who joins takes a bot's place",
    check=lambda guest: seating.check_room_for_a_bot(guest.session),
    offers=_bot_offers,
    question=lambda *_: msg("Add a bot?"),
    shown_by="table",
)
def _bot(guest: Guest, _: Request) -> Phrase:
    seat, seats = seating.add_bot(guest.session), len(guest.session.room.seated)
    return msg("{name} is in. That makes {seats}.", name=seat.name, seats=seats)


def _game_offers(guest: Guest) -> Iterator[Offer]:
    games = tuple(
        Offer(game.title, game.title, words=name, is_chosen=game is guest.session.rules)
        for name, game in GAMES.items()
    )
    change = msg("To change the game")
    yield Offer(None, change, (HOSTS_KEY, 3), choices=games, question=msg("Which game?"))


@Command(
    "GAMES",
    ANYONE,
    "Names the games that suit those who are here, or so many players",
    examples=("GAMES", "GAMES 2"),
    takes=ANY_WORDS,
    offers=lambda guest: (
        [Offer(typed=Typed("GAMES"))] * (guest.is_host and not guest.session.playing)
    ),
    only_reads=True,
)
def _games(guest: Guest, request: Request) -> Phrase:
    session = guest.session
    given = session.context.language.vocabulary.number(words_of(request.words))
    heads = given or sum(seat.here for seat in session.room.seats)
    fitting = [game.title for game in GAMES.values() if heads in game.head_counts]
    fit = plural("For {count} player: {games}.", "For {count} players: {games}.", heads)
    others = (
        msg("{game} takes {least} to {most}.", game=game.title, least=counts[0], most=counts[-1])
        for game in GAMES.values()
        if heads not in (counts := game.head_counts)
    )
    how = msg("To choose one, text {command} and its name.", command=Typed("GAME"))
    return sentences(
        bool(fitting) and fit.given(games=one_of(fitting)),
        *others,
        guest.is_host and not session.playing and how,
    )


def _game_question(guest: Guest, request: Request) -> Phrase:
    game = GAMES[set_words.game_named(guest.session.context, request.words)]
    return msg("Switch to {game}?", game=game.title)


@Command(
    "GAME",
    Role.HOST,
    "Switches games, between plays",
    examples=("GAME apres",),
    takes=A_NAME,
    is_useful=lambda guest: not guest.session.playing or guest.session.is_set_aside,
    offers=_game_offers,
    question=_game_question,
    shown_by="table",
)
def _game(guest: Guest, request: Request) -> Phrase:
    session = guest.session
    setup.change(session, {"game": set_words.game_named(session.context, request.words)})
    return sentences(msg("The game is {game}.", game=session.rules.title), Remedy("DEAL"))


def _set_offers(guest: Guest) -> Iterator[Offer]:
    chosen = guest.session.room.setup
    yield Offer(msg("Settings"), typed=Typed("SET"))
    speech = msg("To let callers say their choices"), "speech on"
    if chosen.speech:
        speech = msg("To have callers use only the keypad"), "speech off"
    talk = msg("To allow table talk"), "talk on"
    if chosen.table_talk:
        talk = msg("To turn table talk off"), "talk off"
    for key, (spoken, words) in ((7, speech), (9, talk)):
        yield Offer(None, spoken, (HOSTS_KEY, key), words=words)
    if big_table.wants_a_limit(guest.session):
        yield _time_limit_offer(big_table.MINUTES)


def _time_limit_offer(number: int) -> Offer:
    button = msg("Limit to {number} minutes", number=number)
    spoken = msg("To limit the game to {number} minutes", number=number)
    ending = msg("The round in which that time runs out is the last.")
    confirm = Confirm(button, ending, msg("Set the limit"))
    return Offer(button, spoken, (HOSTS_KEY, 98), words=f"minutes {number}", confirm=confirm)


def _set_question(guest: Guest, request: Request) -> Phrase:
    return set_words.question(guest.session, request.words)


def _empties_the_table_or_crowd(guest: Guest, request: Request) -> bool:
    fields = set_words.read(guest.session, request.words)
    return fields.get("crowd") is False or "bots" in fields


@Command(
    "SET",
    Role.HOST,
    "Changes any [field of a room](reference.md#opening-a-room). "
    "A game's own options and the decks are fixed while it is played",
    examples=("SET crab", "SET crab off", "SET target 5", "SET timer 8 hours"),
    takes=ANY_WORDS,
    offers=_set_offers,
    question=_set_question,
    harms=_empties_the_table_or_crowd,
)
def _set(guest: Guest, request: Request) -> Phrase:
    session = guest.session
    is_typed = request.settings is None
    fields = (
        set_words.read(session, request.words) if request.settings is None else request.settings
    )
    try:
        setup.change(session, fields)
    except Refusal as refusal:
        # A field's name helps a page or a program, and not someone who has just typed the setting.
        raise (Refusal(refusal.reason, *refusal.remedies) if is_typed else refusal) from None
    if "minutes" in fields and session.playing:
        time_limit.start(session)
    return set_words.confirm(session, fields) if is_typed else NOTHING


@Command(
    "LOCK",
    Role.HOST,
    "Stops newcomers joining, at the table or in the crowd",
    is_useful=lambda guest: not guest.session.room.locked,
    offers=Offer(msg("Lock the room"), msg("To keep newcomers out"), (HOSTS_KEY, 6)),
    question=lambda *_: msg("Keep newcomers out?"),
    shown_by="table",
)
def _lock(guest: Guest, _: Request) -> Phrase:
    guest.session.room.locked = True
    return msg("Locked: no one new can join.")


@Command(
    "UNLOCK",
    Role.HOST,
    "Lets them join again",
    is_useful=lambda guest: guest.session.room.locked,
    offers=Offer(msg("Unlock the room"), msg("To let newcomers in"), (HOSTS_KEY, 6)),
    question=lambda *_: msg("Let newcomers in?"),
    shown_by="table",
)
def _unlock(guest: Guest, _: Request) -> Phrase:
    guest.session.room.locked = False
    return msg("Unlocked: anyone with the code can join.")
