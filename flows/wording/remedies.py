"""How a message recommends a command. A page leaves these out, since it has buttons."""

from flows.wording.message import Message, msg

TYPED = {
    "?": msg("{command} shows the table."),
    "AGAIN": msg("Text {command} for another."),
    "AWAY": msg("To sit out and keep your seat, text {command}."),
    "BACK": msg("Text {command} to play again."),
    "BOT": msg("{command} adds a player."),
    "CARDS": msg("{command} lists them."),
    "CHANGE": msg("To change it, text {command} and your new answer."),
    "CROWD": msg("To watch and vote with no seat, text {command}."),
    "DEAL": msg("Text {command} when all are in."),
    "FINISH": msg("{command} ends the game."),
    "HAND": msg("{command} shows them again."),
    "INVITE": msg("{command} gives you a message to forward."),
    "LEAVE": msg("To leave the game, text {command}."),
    "LOCK": msg("{command} keeps newcomers out."),
    "MENU": msg("{command} lists commands."),
    "NAME": msg("To change that, text {command} and your new name."),
    "PAUSE": msg("{command} stops the clock."),
    "RESUME": msg("{command} goes on."),
    "RULES": msg("{command} alone explains this game."),
    "RULES ALL": msg("{command} lists every card."),
    "SAY": msg("To talk to the table, text {command} and your words."),
    "SCORE": msg("{command} gives the scores."),
    "SEAT": msg("To wait for a seat, text {command}."),
    "SKIP": msg("{command} goes on without them."),
    "START": msg("Text {command} to return."),
    "UNDO": msg("{command} takes that back."),
    "UNLOCK": msg("{command} lets newcomers in."),
    "VETO": msg("{command} x removes one."),
    "WRITE": msg("To play an answer of your own, text {command} and your words."),
}

# On a call. Any other has none, since whatever the caller hears next offers its key.
_ZERO = msg("Press zero for your options.")
KEYED: dict[str, Message] = {
    "FINISH": _ZERO,
    "MENU": _ZERO,
    "SKIP": _ZERO,
    "RULES ALL": msg("To hear any of this again, press zero."),
}
