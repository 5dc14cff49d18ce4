"""The real server, from a copy of `flows` that has one more folder: the pseudo-language's."""

import shutil

from tests.support.catalogue import PSEUDO, ROOT, pseudo_folder
from tests.support.live import Live


class _InPseudo(Live):
    def open_room(self, **fields):
        return super().open_room(language=PSEUDO, **fields)


def pseudo_server(folder, **settings):
    """Use as `Live` is used. Its rooms are in the pseudo-language."""
    copy = shutil.copytree(ROOT / "flows", folder / "with_pseudo" / "flows")
    shutil.copytree(pseudo_folder(), copy / "wording" / "locales" / PSEUDO)
    return _InPseudo(folder, pythonpath=copy.parent, **settings)
