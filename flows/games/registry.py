"""The games that a room can play. Being listed here also enrols a game in the shared test suite."""

from flows.games.apples.game import Apples
from flows.games.apres.game import Apres
from flows.games.game import AnyGame

GAMES: dict[str, type[AnyGame]] = {
    Apples.name: Apples,
    Apres.name: Apres,
}
