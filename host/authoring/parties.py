"""Parties, packs and options for dealing any game with no room around it."""

from collections import Counter
from collections.abc import Callable, Container
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from flows.games.game import AnyGame
from flows.games.options import Setting
from flows.games.party import Card, Deal, Pack, Party, Player
from flows.wording.language import SOURCE
from flows.wording.refusal import Refusal

NAMES = "Ana Ben Cy Dee Eve Fay Gus Hal Ivy Jo Kit Lou Max Ned Oz Pat Quin Roy Sue Tom".split()  # noqa: SIM905
_DEALS_TRIED = 200


@cache
def synthetic_pack(pack_id: str) -> Pack:
    """`red:40:10` is 40 red and 10 green cards, each named as one word found nowhere else."""
    prefix, red, green = (pack_id or ":0:0").split(":")
    return Pack(
        red=tuple(Card(f"{prefix}red{n}", "A quip") for n in range(int(red))),
        green=tuple(Card(f"{prefix}green{n}", "a, synonym") for n in range(int(green))),
    )


def name_of(seat: int) -> str:
    return NAMES[seat] if seat < len(NAMES) else f"Guest {seat}"


def party_of(
    heads: int,
    bots: Container[int] = (),
    pack: Callable[[str], Pack] = synthetic_pack,
    **flags: Any,
) -> Party:
    """Seat ids start at 0 and follow `NAMES`."""
    players = {seat: Player(name_of(seat), bot=seat in bots) for seat in range(heads)}
    return Party(players, pack, **flags)


def change_seat(game: AnyGame, seat: int, **changes: Any) -> None:
    players = game.party.players
    changed = replace(players.get(seat) or Player(f"Guest {seat}"), **changes)
    game.party.players = {**players, seat: changed}
    game.reseat()


def reloaded(game: AnyGame) -> AnyGame:
    """The game as the next input would find it."""
    stored = game.state.model_dump_json()
    party = replace(game.party, players=dict(game.party.players))
    return type(game)(game.state_type.load(stored), party)


def census(game: AnyGame) -> Counter[str]:
    return Counter(name for cards in game.places().values() for name in cards)


def random_value(setting: Setting, chance: Random) -> object:
    values = [choice.value for choice in setting.choices]
    match setting.kind:
        case "flag":
            return chance.random() < 0.3
        case "number":
            few = (n for n in (3, 4) if (setting.least or n) <= n <= (setting.most or n))
            return chance.choice([setting.default, *few])
        case "one":
            return chance.choice(values)
        case "many":
            return [value for value in values if chance.random() < 0.35]
        case "cards":
            return [
                {
                    "name": f"Blank {n}",
                    "effect": chance.choice(values),
                    "value": chance.choice([0, 2]),
                }
                for n in range(chance.randint(0, 2))
            ]
    return setting.default


def random_game(
    kind: type[AnyGame], heads: int, chance: Random, default_options: bool, has_crowd: bool = False
) -> tuple[AnyGame, Deal]:
    """Deal a game, drawing again while the options are refused together or at this head count."""
    for _ in range(_DEALS_TRIED):
        bots = [seat for seat in range(1, heads) if chance.random() < 0.2]
        party = party_of(heads, bots, watched=chance.random() < 0.5, receipts=True)
        party.has_crowd, party.languages = has_crowd, (SOURCE,)
        party.is_moderated = kind.takes_written_answers and not default_options
        settings = () if default_options else kind.options_type.settings()
        deal = Deal(
            seed=f"secret{chance.getrandbits(64):x}",
            first=chance.randrange(heads),
            pack=f"x:{heads * 7 + 12}:{heads * 5 + 40}" if kind.uses_decks else "",
            guest_pack=chance.choice(["", "guest:5:3"]) if kind.uses_decks else "",
        )
        try:
            options = kind.options_type.checked(
                {s.field: random_value(s, chance) for s in settings}
            )
            kind.check_head_count(options, heads)
            return kind.deal(options, deal, party), deal
        except Refusal as refusal:
            reason = refusal
    raise reason
