"""The settings that belong to no one game."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from flows.games.options import Choice, Options, Setting
from flows.games.party import Skill
from flows.wording.language import SOURCE
from flows.wording.message import msg

# With a timer of so many seconds, no one is waiting by the phone.
SLOW_FROM = 15 * 60

_RECEIPTS = (
    Choice("auto", msg("Auto"), msg("Only while no TV is watching.")),
    Choice("on", msg("On"), msg("Every play is confirmed, at about twice the cost.")),
    Choice("off", msg("Off"), msg("The TV alone confirms a play.")),
)
_SKILLS = (
    Choice("easy", msg("Easy"), msg("They make mistakes."), ("easy bots", "bots easy")),
    Choice("sharp", msg("Sharp"), msg("They play to win."), ("hard", "sharp bots", "bots sharp")),
)


class _Common(Options):
    model_config = ConfigDict(strict=True)

    # Its choices are the registered games, and those of `decks` are the stored decks.
    game: Annotated[
        str, Setting("one", msg("Game"), msg("Switch between games without anyone rejoining."))
    ] = "apples"
    # Its choices are the languages that are installed.
    language: Annotated[
        str,
        Setting(
            "one",
            msg("Language"),
            msg("Of the TV, and of guests who have not chosen their own."),
            fixed=False,
        ),
    ] = SOURCE
    # None is the game's own default.
    timer: Annotated[
        int | None,
        Setting("seconds", msg("Timer"), msg("Time to answer; 0 waits for ever."), fixed=False),
    ] = Field(None, ge=0, le=86_400)
    daily: Annotated[
        bool,
        Setting(
            "flag",
            msg("Daily"),
            msg(
                "One question a day, in place of the timer. Each guest gets a text in the morning."
            ),
            fixed=False,
        ),
    ] = False
    keep: Annotated[
        bool,
        Setting(
            "flag",
            msg("Keep the room"),
            msg("Hold its guests, wins and past rounds for 90 days from its last use."),
            fixed=False,
        ),
    ] = False
    time_zone: Annotated[
        str,
        Setting(
            "zone",
            msg("Time zone"),
            msg(
                "With a timer of 15 minutes or more, texts and the clock rest from 9 pm to 8 am. "
                "With no zone set, that goes by each guest's number."
            ),
            aliases=("zone", "tz"),
            fixed=False,
        ),
    ] = Field("", max_length=64)
    minutes: Annotated[
        int | None,
        Setting(
            "number",
            msg("Minutes"),
            msg("The round in which this time runs out is the last. Empty is no limit."),
            aliases=("time limit", "length"),
            fixed=False,
            when_blank=msg("No limit"),
        ),
    ] = Field(None, ge=1, le=7 * 24 * 60)
    receipts: Annotated[
        Literal["auto", "on", "off"],
        Setting("one", msg("Receipts"), msg("Confirm each play by text."), _RECEIPTS, fixed=False),
    ] = "auto"
    bot_skill: Annotated[
        Skill,
        Setting(
            "one",
            msg("Bot skill"),
            msg("How well the bots play."),
            _SKILLS,
            ("skill", "difficulty"),
            fixed=False,
        ),
    ] = "sharp"
    speech: Annotated[
        bool,
        Setting(
            "flag",
            msg("Speech"),
            msg("Callers may say their choice. Recognition is billed."),
            fixed=False,
        ),
    ] = False
    rude_filter: Annotated[
        bool,
        Setting(
            "flag",
            msg("Rude-word filter"),
            msg("Turn away rude names, cards and answers."),
            aliases=("filter",),
            fixed=False,
        ),
    ] = True
    moderated: Annotated[
        bool,
        Setting(
            "flag",
            msg("Moderated"),
            msg("In games where guests write, answers wait on the host's page for approval."),
            aliases=("moderation", "moderate"),
            fixed=False,
        ),
    ] = False
    table_talk: Annotated[
        bool,
        Setting(
            "flag",
            msg("Table talk"),
            msg("Guests may speak on the screens, and lobby the judge."),
            aliases=("talk", "say", "chat"),
            fixed=False,
        ),
    ] = True
    crowd: Annotated[
        bool,
        Setting(
            "flag",
            msg("Crowd"),
            msg("Guests with no seat watch, vote and wait for one. Turning it off empties it."),
            aliases=("audience",),
            fixed=False,
        ),
    ] = True
    decks: Annotated[
        list[str],
        Setting(
            "many",
            msg("Decks"),
            msg("The stored decks to mix."),
            aliases=("deck",),
            needs_decks=True,
        ),
    ] = Field(default_factory=lambda: ["builtin"])
    guest_cards: Annotated[
        int,
        Setting(
            "number",
            msg("Guests' cards"),
            msg("How many cards each guest may write."),
            fixed=False,
            needs_decks=True,
        ),
    ] = Field(5, ge=0, le=20)


class Setup(_Common):
    """As a room stores them."""

    # Each game's own options, by game, so that switching games loses none.
    options: dict[str, dict[str, Any]] = Field(default_factory=dict)


class CommonOptions(_Common):
    """As a host gives them. Bots are stored as their seats."""

    bots: Annotated[int, Setting("number", msg("Bots"), msg("How many bots sit at the table."))] = (
        Field(0, ge=0)
    )
