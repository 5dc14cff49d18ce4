"""The games that a room can play. Being listed here also enrols a game in the shared test suite."""

from flows.games.apples.game import Apples
from flows.games.apres.game import Apres
from flows.games.game import AnyGame
from flows.games.punchline.game import Punchline
from flows.games.think_alike.game import ThinkAlike

GAMES: dict[str, type[AnyGame]] = {
    Apples.name: Apples,
    Apres.name: Apres,
    ThinkAlike.name: ThinkAlike,
    Punchline.name: Punchline,
}
