"""Settings of the test run itself that save time: where files go, and garbage collection."""

import gc
import os
import shutil

_IN_MEMORY = "/dev/shm"
_ROOM_NEEDED = 2 * 2**30


def pytest_configure():
    # Databases sync as they do at a party, but in memory a sync returns at once.
    if "TMPDIR" not in os.environ and _can_use(_IN_MEMORY):
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", _IN_MEMORY)
    gc.set_threshold(20_000)


def pytest_collection_finish():
    # Modules and tests last for the whole run, so the collector need not look at them again.
    gc.freeze()


def _can_use(folder):
    """Containers often make it small, or refuse to run programs from it, as some tests must."""
    return (
        os.access(folder, os.W_OK)
        and shutil.disk_usage(folder).free > _ROOM_NEEDED
        and not os.statvfs(folder).f_flag & getattr(os, "ST_NOEXEC", 0)
    )
