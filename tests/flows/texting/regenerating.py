"""Rewrites a dialogue's `<` lines to what is sent now. Those that still hold stay as written."""

from tests.flows.texting.dialogue import SPEECH, Dialogue, dialogues


def rewrite(make_rig, path, title):
    dialogue, script = Dialogue(make_rig), dict(dialogues(path))[title]
    rows = [f"{row}\n" for row in path.read_text("utf-8").splitlines()]
    end = 0
    for number, line in script:
        said = None if line.startswith("* ") else SPEECH.fullmatch(line)
        start = number - 1
        if said is None or said[2] == ">":
            rows[end - 1] += _unexpected(dialogue)
            dialogue.step(line)
        elif (now := _as_sent(dialogue, said[1].split(", "), said[3])) is not None:
            rows[start : number + line.count("\n")] = [now] + [""] * line.count("\n")
        end = number + line.count("\n")
    rows[end - 1] += _unexpected(dialogue)
    path.write_text("".join(rows), "utf-8")


def _as_sent(dialogue, names, words):
    """The lines for these guests' next texts; None if they are as expected."""
    dialogue.collect()
    got = {}
    for name in names:
        if any(text.to == dialogue.rig.phone(name) for text in dialogue.unread):
            body = dialogue.take(name)
            wording = words if dialogue.matches(words, body) else _general(dialogue, body)
            got.setdefault(wording, []).append(name)
    if got == {words: names}:
        return None
    return "".join(_line(", ".join(who), wording) for wording, who in got.items())


def _unexpected(dialogue):
    dialogue.collect()
    texts, name_of = list(dialogue.unread), dialogue.rig.name_of
    dialogue.unread.clear()
    return "".join(_line(name_of(text.to), _general(dialogue, text.body)) for text in texts)


def _general(dialogue, body):
    rig = dialogue.rig
    if rig.code is None:
        return body
    return body.replace(rig.code, "{code}").replace(rig.opened["dial_code"], "{digits}")


def _line(names, wording):
    return f"{names} < " + wording.replace("\n", "\n      ") + "\n"
