"""The real server, holding no more requests than it would behind a quick tunnel."""

from unittest.mock import patch

from host.cli import main
from host.server.routing import Router

if __name__ == "__main__":
    with patch("host.server.serving.Router", lambda *given, **_: Router(*given, most_held=150)):
        main(["serve"])
