"""A folder for each language, named by its code. `partyline language new` writes a new one."""

from pathlib import Path

FOLDERS = {
    words.parent.name: words.parent for words in sorted(Path(__file__).parent.glob("*/words.toml"))
}
