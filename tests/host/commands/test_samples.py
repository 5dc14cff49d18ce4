"""Carriers compare a campaign's sample messages with its traffic."""

from pathlib import Path

PAGE = (Path(__file__).parents[3] / "docs/going-live.md").read_text("utf-8")


def test_the_opt_in_and_help_samples_are_what_a_guest_is_really_sent(rig):
    rig.open_room()
    rig.join(2)
    rig.text("Ben", "help")
    welcome, help_text = rig.texts_to("Ben")
    assert f"\n{welcome}\n" in PAGE
    assert f"\n{help_text}\n" in PAGE
