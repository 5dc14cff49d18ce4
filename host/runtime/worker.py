"""A background thread that works, sleeps until it is next needed, and outlives its faults."""

import logging
import threading
from abc import ABC, abstractmethod

log = logging.getLogger(__name__)

_AFTER_A_FAULT = 1


class Worker(ABC):
    def __init__(self) -> None:
        self._bell = threading.Event()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name=type(self).__name__, daemon=True)
        self.failing = False

    @abstractmethod
    def work(self) -> float:
        """Do what is due, and return how many seconds to sleep unless woken."""

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._bell.set()

    def finish(self) -> None:  # noqa: B027
        """Briefly tie up what would otherwise be left in doubt, as the server stops."""

    def stop(self, patience: float = 0.3) -> None:
        """Whatever is cut short is safe in the database, so this does not wait long."""
        self._stopping.set()
        self._bell.set()
        if self._thread.is_alive():
            self._thread.join(patience)

    @property
    def stopping(self) -> bool:
        return self._stopping.is_set()

    def _run(self) -> None:
        while not self.stopping:
            self._bell.clear()
            try:
                rest = self.work()
            except Exception:
                if not self.failing:
                    log.exception("%s failed, and will keep trying", self._thread.name)
                self.failing = True
                self._stopping.wait(_AFTER_A_FAULT)
            else:
                self.failing = False
                if not self.stopping:
                    self._bell.wait(rest)
