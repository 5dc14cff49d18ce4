"""Runs a dialogue, and fails on any text that it does not expect.

    ## A title that states a behaviour
    * open {"variants": ["crab"]}   a stage direction: one of the methods of `Directions`
    Ben, Cy > 3                     each of them texts this
    Ana < You judge ...:            Ana's next text; `...` stands for anything
          1 ...                     an indented line continues the one above

Every text that goes out must be expected before the next `>` or `*` line. In any line, `{code}` and
`{digits}` are the room's codes, `{Ben 3}` is that option in Ben's last menu, `{Ben}` is the card
that Ben last played, and `{#Ben}` is its number on the ballot.

`pytest --regenerate` rewrites the `<` lines that no longer hold.
"""

import re
from collections import deque

from flows.wording.gsm import is_gsm
from tests.flows.texting.directions import Directions
from tests.support.rig import menu

SPEECH = re.compile(r"(.+?) +([<>]) ?(.*)", re.DOTALL)


def dialogues(path):
    """Each dialogue in a file, as its title and its numbered lines."""
    found = []
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if line.startswith("## "):
            found.append((line[3:], []))
        elif line.startswith(" "):
            found[-1][1][-1][1] += "\n" + line.strip()
        elif line and not line.startswith("#"):
            found[-1][1].append([number, line])
    return found


class Dialogue:
    def __init__(self, make_rig):
        self.make_rig, self.rig = make_rig, make_rig()
        self.unread, self.read, self.chosen = deque(), 0, {}
        self.has_tv = False

    def run(self, path, lines):
        for number, line in lines:
            try:
                self.step(line)
            except AssertionError as error:
                raise AssertionError(f"{path.name}:{number}: {line}\n{error}") from None
        self.expect_silence()

    def say(self, name, body, **form):
        if self.has_tv:
            self.rig.table(watch=True)
        number = re.match(r"\d+", body)
        if (
            number
            and any(map(menu, self.rig.texts_to(name)))
            and not self.rig.table().get("ballot")
        ):
            self.chosen[name] = self.rig.menu_of(name).get(int(number[0]), self.chosen.get(name))
        self.rig.text(name, body, **form)

    def take(self, name):
        """The oldest text to this guest that no line has expected yet."""
        self.collect()
        text = next((text for text in self.unread if text.to == self.rig.phone(name)), None)
        assert text, f"{name} got no text"
        self.unread.remove(text)
        return text.body

    def step(self, line):
        if line.startswith("* "):
            direction, _, words = line[2:].partition(" ")
            self.expect_silence()
            getattr(Directions(self), direction)(*[self._fill(words)] * bool(words))
            return
        names, way, words = SPEECH.fullmatch(line).groups()
        if way == ">":
            self.expect_silence()
        for name in names.split(", "):
            if way == ">":
                self.say(name, self._fill(words))
            else:
                body = self.take(name)
                assert self.matches(words, body), f"{name} got:\n{body}"
                assert is_gsm(body), body

    def matches(self, words, body):
        pattern = ".*".join(map(re.escape, self._fill(words).split("...")))
        return re.fullmatch(pattern, body, re.DOTALL)

    def _fill(self, words):
        def value(found):
            ballot, name, number = found.groups()
            if name in ("code", "digits", "other"):
                opened = self.rig.opened
                codes = {"code": self.rig.code, "digits": opened["dial_code"]}
                return codes.get(name, opened["code"])
            if ballot:
                return str(self.rig.table()["ballot"].index(self.chosen[name]) + 1)
            return self.rig.menu_of(name)[int(number)] if number else self.chosen[name]

        return re.sub(r"\{(#?)(\w+)(?: (\d+))?\}", value, words)

    def collect(self):
        self.unread += self.rig.sent[self.read :]
        self.read = len(self.rig.sent)

    def expect_silence(self):
        self.collect()
        assert not self.unread, "Unexpected:\n" + "\n".join(
            f"{self.rig.name_of(text.to)} < {text.body}" for text in self.unread
        )
