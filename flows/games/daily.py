"""Whether a game can be played a day at a time. A trial round among bots shows that."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from flows.games.game import AnyGame
from flows.games.options import Options
from flows.games.party import Card, Deal, Pack, Party, Player
from flows.wording.message import msg
from flows.wording.refusal import Refusal

_MOST_DAYS_A_ROUND, _MOST_STEPS = 2, 2000
_USUAL_HEADS, _HEADS_TRIED = 6, 8
_CARDS = tuple(Card(f"Card {number}") for number in range(500))
_RACE = msg("{game} can't be daily: as it is set up, the quickest answers count.")
_TOO_LONG = msg("{game} can't be daily: a round takes many turns, and each would last a day.")


def check(game: type[AnyGame], options: Options, house_values: Mapping[str, Any]) -> None:
    """Refuse a game that has a race, or that asks people more than twice in its first round."""
    likeliest = sorted(game.head_counts, key=lambda heads: abs(heads - _USUAL_HEADS))
    for heads in likeliest[:_HEADS_TRIED]:
        players = {seat: Player(f"Guest {seat}") for seat in range(1, heads + 1)}
        party = Party(players, lambda _: Pack(_CARDS, _CARDS), is_slow=True, is_daily=True)
        trial = None
        with suppress(Refusal):
            game.check_head_count(options, heads)
            trial = game.deal(options, Deal("trial", 1, "trial", house_values=house_values), party)
        if trial:
            _play_a_round(trial)
            return


def _play_a_round(game: AnyGame) -> None:
    first_round, days = game.round, set()
    for _ in range(_MOST_STEPS):
        stage, owing = game.stage(), game.owing()
        if game.round != first_round or stage.kind in ("break", "over"):
            return
        ask = game.ask(owing[0]) if owing else None
        if stage.kind in ("sending", "fixed") or (ask and ask.is_race):
            raise Refusal(_RACE.given(game=game.title), field="daily")
        if ask is None or ask.hold:
            game.advance()
            continue
        days.add(stage.key)
        if len(days) > _MOST_DAYS_A_ROUND:
            break
        game.answer(owing[0], game.bot(owing[0]))
        if len(owing) > 1 and game.stage().key != stage.key:
            raise Refusal(_RACE.given(game=game.title), field="daily")
    raise Refusal(_TOO_LONG.given(game=game.title), field="daily")
