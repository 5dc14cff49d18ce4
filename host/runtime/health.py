"""`GET /healthz`: whether a move could be stored."""

import math
import secrets

from host.runtime.transactions import Runtime
from models import facts

# Anyone may ask, so a write that worked vouches for this many seconds, unless another fails.
_GOOD_FOR = 5
# More than a move writes, so that the last room on a disk cannot pass for enough.
_BYTES = 32 * 1024
_FACT = "health"


class Health:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._wrote_at, self._faults = -math.inf, 0

    def check(self) -> str:
        database, now = self._runtime.database, self._runtime.clock()
        if database.faults == self._faults and 0 <= now - self._wrote_at < _GOOD_FOR:
            with database.reading() as db:
                facts.secret(db)
        else:
            faults = database.faults
            with database.writing() as db:
                facts.put(db, _FACT, secrets.token_urlsafe(_BYTES))
            self._wrote_at, self._faults = now, faults
        return "ok"
