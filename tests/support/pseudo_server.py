"""The real server in the pseudo-language, which no setting offers."""

import sys

from host.runtime.server import serve
from host.runtime.transactions import Runtime
from host.settings import Settings
from tests.support.catalogue import ROOT, pseudo_language
from tests.support.live import Live


def pseudo_server(folder, **settings):
    """Use as `Live` is used."""
    return Live(folder, (sys.executable, "-m", __name__), pythonpath=ROOT, **settings)


if __name__ == "__main__":
    loaded = Settings.load()
    runtime = Runtime(loaded, language=pseudo_language())
    serve(runtime, "127.0.0.1", loaded.port, lan=False, say=print)
