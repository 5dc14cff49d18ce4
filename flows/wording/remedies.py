"""How each command is offered: typed, as a button, and by key where a call has one for it."""

from typing import NamedTuple

from flows.wording.message import Message, msg, term


class Offer(NamedTuple):
    typed: Message
    button: Message
    # None where whatever a caller hears next offers the key itself.
    keyed: Message | None = None
    # The guest must add words of their own, so its button only begins a message.
    takes_words: bool = False


_ZERO = msg("Press zero for your options.")

OFFERS = {
    "?": Offer(msg("{command} shows the table."), term("button", "The table")),
    "AGAIN": Offer(msg("Text {command} for another."), term("button", "Play again")),
    "AWAY": Offer(msg("To sit out and keep your seat, text {command}."), term("button", "Sit out")),
    "BACK": Offer(msg("Text {command} to play again."), term("button", "I'm back")),
    "BOT": Offer(msg("{command} adds a player."), term("button", "Add a bot")),
    "CARDS": Offer(msg("{command} lists them."), term("button", "Guests' cards")),
    "CROWD": Offer(
        msg("To watch and vote with no seat, text {command}."), term("button", "Just watch")
    ),
    "DEAL": Offer(msg("Text {command} when all are in."), term("button", "Deal the cards")),
    "FINISH": Offer(msg("{command} ends the game."), term("button", "Finish the game"), _ZERO),
    "GREEN": Offer(
        msg("Add a green card: {command} x."), term("button", "+ Green card"), takes_words=True
    ),
    "HAND": Offer(msg("{command} shows them again."), term("button", "Hand")),
    "LEAVE": Offer(msg("To leave the game, text {command}."), term("button", "Leave")),
    "LOCK": Offer(msg("{command} keeps newcomers out."), term("button", "Lock the room")),
    "MENU": Offer(msg("{command} lists commands."), term("button", "Menu"), _ZERO),
    "NAME": Offer(
        msg("To change that, text {command} and your new name."),
        term("button", "Change name"),
        takes_words=True,
    ),
    "PAUSE": Offer(msg("{command} stops the clock."), term("button", "Pause")),
    "RED": Offer(
        msg("Add a red card: {command} x."), term("button", "+ Red card"), takes_words=True
    ),
    "RESUME": Offer(msg("{command} goes on."), term("button", "Resume")),
    "ROTATE": Offer(msg("{command} moves them to the crowd."), term("button", "Rotate seats")),
    "RULES": Offer(msg("{command} alone explains this game."), term("button", "Rules")),
    "RULES ALL": Offer(
        msg("{command} lists every card."),
        term("button", "Every card"),
        msg("To hear any of this again, press zero."),
    ),
    "SAY": Offer(
        msg("To talk to the table, text {command} and your words."),
        term("button", "Say something"),
        takes_words=True,
    ),
    "SCORE": Offer(msg("{command} gives the scores."), term("button", "Score")),
    "SEAT": Offer(msg("To wait for a seat, text {command}."), term("button", "Wait for a seat")),
    "SKIP": Offer(msg("{command} goes on without them."), term("button", "Skip"), _ZERO),
    "START": Offer(msg("Text {command} to return."), term("button", "Let me back in")),
    "UNLOCK": Offer(msg("{command} lets newcomers in."), term("button", "Unlock the room")),
    "VETO": Offer(msg("{command} x removes one."), term("button", "Remove one"), takes_words=True),
    "WRITE": Offer(
        msg("To play an answer of your own, text {command} and your words."),
        term("button", "Write your own"),
        takes_words=True,
    ),
}
