"""Packages that count as installed for a process that has their folder on its PYTHONPATH."""

import os
import subprocess

from tests.support.live import COMMAND


def install(site, package, group, **entries):
    """What pip would write for a package with these entry points."""
    info = site / f"{package}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    lines = (f"{name} = {target}\n" for name, target in entries.items())
    (info / "entry_points.txt").write_text(f"[partyline.{group}]\n{''.join(lines)}")
    return site


def partyline(*args, site="", typed=None):
    """Runs the command in a process of its own."""
    env = os.environ | {"PYTHONPATH": str(site), "DATABASE_URL": "sqlite:///party.db"}
    run = {"env": env, "input": typed, "capture_output": True, "text": True, "timeout": 120}
    return subprocess.run([COMMAND, *args], **run)
