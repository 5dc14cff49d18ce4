"""Why a room is paused. Nothing else changes `Room.paused`."""

from flows.games.stand_in import why_not
from flows.rooms.state import Pause, Room
from flows.wording.message import Forms, Phrase, Remedy, Typed, msg, sentences

# A daily room pauses after so many days with no answer at all.
SILENT_DAYS = 7

# A pause replaces only a weaker one, so that ending the weaker cannot end the stronger.
_STRENGTH: dict[Pause, int] = {
    "": 0,
    "idle": 1,
    "few": 1,
    "review": 1,
    "host": 2,
    "game": 3,
    "budget": 4,
}

_BY_HOST, _TOO_FEW = msg("Paused by the host."), msg("Paused: too few players.")
_IDLE = msg("Paused: no one answered.")
_REASONS: dict[Pause, Phrase] = {
    "host": Forms(
        msg("Paused. The host texts {resume} to go on.", resume=Typed("RESUME")), _BY_HOST, _BY_HOST
    ),
    "few": Forms(
        sentences(
            _TOO_FEW,
            msg("Join or text {back}, or the host can text {bot} or {finish}.").given(
                back=Typed("BACK"), bot=Typed("BOT"), finish=Typed("FINISH")
            ),
        ),
        _TOO_FEW,
        sentences(_TOO_FEW, msg("Join or come back, or the host can add a bot or end the game.")),
    ),
    "idle": Forms(
        sentences(_IDLE, Remedy("BACK")),
        tapped=sentences(_IDLE, msg("Anyone can start play again from their phone.")),
    ),
    "review": msg("Paused: the answers are waiting for approval on the host's page."),
    "budget": msg("Paused: the budget is reached. The owner can raise it on the host's page."),
}


def pause(room: Room, reason: Pause) -> None:
    """Stop play, and the clock. The stage's time starts afresh when play goes on."""
    if _STRENGTH[reason] > _STRENGTH[room.paused]:
        room.paused, room.clock = reason, None


def end(room: Room, reason: Pause) -> None:
    """This cause has passed. A pause for any other stands."""
    if room.paused == reason:
        room.paused = ""


def resume(room: Room) -> None:
    """End any pause that a host may end, which is all but the budget's."""
    if room.paused != "budget":
        room.paused = ""


def why(room: Room) -> Phrase:
    if room.paused == "idle" and room.silent_days >= SILENT_DAYS:
        silence = msg("Paused: no one has answered for {days} days.", days=SILENT_DAYS)
        return sentences(silence, Remedy("BACK"))
    return why_not(room.setup.game) if room.paused == "game" else _REASONS[room.paused]
