"""The installed games and languages that could not be loaded."""

from flows.games import registry
from flows.wording import languages
from host.findings import Finding, doubt


def check() -> list[Finding]:
    return [
        doubt(f"{each.complaint(kind)} Mend or upgrade it, or run `pip uninstall {each.package}`.")
        for kind, installed in (("game", registry.INSTALLED), ("language", languages.INSTALLED))
        for each in installed
        if each.problem
    ]
