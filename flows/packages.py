"""Finds what installed packages offer by entry point. One that fails harms only itself."""

import inspect
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, NamedTuple

GAMES, LANGUAGES = "partyline.games", "partyline.languages"
_OURS = "partyline"


class Offered(NamedTuple):
    """One entry point, with what it loaded or else its `problem`."""

    name: str
    package: str
    version: str
    value: Any = None
    problem: str = ""

    @property
    def is_built_in(self) -> bool:
        return self.package == _OURS

    def failing(self, error: BaseException | str) -> "Offered":
        why = error if isinstance(error, str) else f"{type(error).__name__}: {error}"
        return self._replace(value=None, problem=" ".join(why.split()).removesuffix(".") + ".")

    def complaint(self, kind: str) -> str:
        return f"The {kind} {self.name}, from {self.package}, is left out. {self.problem}"


@cache
def offered(group: str) -> tuple[Offered, ...]:
    """Partyline's own first, and then by package. The first to take a name keeps it."""
    found = sorted(
        ((_named(each), each) for each in entry_points(group=group)),
        key=lambda both: (not both[0].is_built_in, both[0].package, both[0].name),
    )
    owners: dict[str, str] = {}
    loaded = []
    for each, entry in found:
        if each.name in owners:
            loaded.append(each.failing(f"The package {owners[each.name]} has that name."))
            continue
        try:
            loaded.append(each._replace(value=entry.load()))
        except (Exception, SystemExit) as error:
            loaded.append(each.failing(error))
        else:
            owners[each.name] = each.package
    return tuple(loaded)


def home_of(value: Any) -> Path:
    """The folder of a class's or a module's package; or its file, if it is in no package."""
    module = inspect.getmodule(value)
    path = Path(inspect.getfile(value))
    return path.parent if module and module.__package__ else path


def _named(entry: EntryPoint) -> Offered:
    package = entry.dist
    return Offered(entry.name, package.name if package else "", package.version if package else "")
