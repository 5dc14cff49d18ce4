"""Plays any game at random with no room around it, and with everything that goes wrong in one."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from flows.games.ask import SPECTATOR, WRITE, Answer, Ask
from flows.games.game import AnyGame
from flows.games.writing.game import WritingGame
from host.authoring.audits import ENDS, Broken
from host.authoring.parties import change_seat

MOST_MOVES = 5000
# Starts each answer that only one seat gives, so that it can be looked for.
OWN_WORDS = "Mine"
# One input. It is a function of a game, so that it can be given to a copy as well.
Move = Callable[[AnyGame], object]


def random_answer(ask: Ask, chance: Random) -> Answer:
    if ask.writing:
        text = chance.choice(["Socks", "a sock", "Keys", f"{OWN_WORDS} {chance.random():.6}"])
        return Answer(text=text[: ask.writing.longest])
    if ask.blank and chance.random() < 0.2:
        return Answer(word=WRITE, text=f"{OWN_WORDS}{chance.getrandbits(32):x}")
    extra = chance.choice(ask.extras) if ask.extras and chance.random() < 0.4 else None
    if extra and not extra.with_option:
        return Answer(word=extra.word)
    if ask.orderable and chance.random() < 0.5:
        positions = range(1, len(ask.orderable) + 1)
        return Answer(order=tuple(chance.sample(positions, chance.randint(1, len(positions)))))
    return Answer(chance.choice(ask.options).number, extra.word if extra else "")


def next_move(game: AnyGame, chance: Random) -> Move:
    players, roll = game.party.players, chance.random()
    if mishap := _mishap(game, roll, chance):
        return mishap
    if game.stage().kind == "crowd" and not game.short_handed() and (poll := game.poll()):
        tally = {option.number: chance.randrange(3) for option in poll.options}
        return lambda game: game.hear_the_crowd(tally)
    seats = game.owing() if roll < 0.85 else list(players)
    chance.shuffle(seats)
    if chance.random() > 0.02:
        for seat in seats:
            ask = game.ask(seat)
            if ask and not ask.hold:
                by_bot = players[seat].bot or not players[seat].present
                answer = game.bot(seat) if by_bot else random_answer(ask, chance)
                ask.check(answer)
                return partial(type(game).answer, seat=seat, answer=answer)
    return lambda game: game.advance()


def _mishap(game: AnyGame, roll: float, chance: Random) -> Move | None:
    """Someone comes or goes, or the host steps in."""
    players = game.party.players
    absent = [seat for seat, player in players.items() if not player.present]
    if absent and (game.short_handed() or roll < 0.04):
        return partial(change_seat, seat=chance.choice(absent), present=True, gone=False)
    if roll > 0.98 and game.party.present:
        seat, gone = chance.choice(game.party.present), chance.random() < 0.5
        return partial(change_seat, seat=seat, present=False, gone=gone)
    if roll > 0.975 and game.deals_in_newcomers and len(players) < max(game.head_counts):
        return partial(change_seat, seat=max(players) + 1)
    if roll > 0.96:
        seat, points = chance.choice(sorted(game.scores())), chance.choice([-1, 1, 2])
        return lambda game: game.adjust(seat, points)
    if not isinstance(game, WritingGame):
        return None
    seat = chance.choice(sorted(players)) if roll > 0.94 else SPECTATOR
    if roll > 0.94 and (on_show := sorted(game.words(seat).answers_on_show())):
        return partial(type(game).veto, seat=seat, number=chance.choice(on_show))
    if game.stage().kind == "review" and not game.short_handed():
        numbers = chance.sample(sorted(game.unapproved()), 1)
        return partial(type(game).settle_review, numbers=numbers, is_approved=roll < 0.8)
    return None


def moves(game: AnyGame, chance: Random) -> Iterator[Move]:
    """Yield each move for the caller to make, until the game is over."""
    for _ in range(MOST_MOVES):
        if game.stage().kind == "over":
            return
        yield next_move(game, chance)
    raise Broken(ENDS, f"It is still at the stage {game.stage().key} after {MOST_MOVES} moves.")
