"""A folder for each language, named by its code. docs/languages.md says what one holds."""

from pathlib import Path

FOLDERS = {
    words.parent.name: words.parent for words in sorted(Path(__file__).parent.glob("*/words.toml"))
}
