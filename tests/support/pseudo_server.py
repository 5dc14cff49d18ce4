"""The real server, with the pseudo-language installed as a package."""

import shutil

from tests.support.catalogue import PSEUDO, pseudo_folder
from tests.support.live import Live
from tests.support.packages import install


class _InPseudo(Live):
    def open_room(self, **fields):
        return super().open_room(language=PSEUDO, **fields)


def pseudo_server(folder, **settings):
    """Use as `Live` is used. Its rooms are in the pseudo-language."""
    site = install(folder / "site", "pseudo", "languages", **{PSEUDO: "pseudo"})
    (shutil.copytree(pseudo_folder(), site / "pseudo") / "__init__.py").touch()
    return _InPseudo(folder, pythonpath=site, **settings)
