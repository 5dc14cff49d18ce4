"""Like work from many threads, done in one go by whichever of them is first."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batcher(Generic[Item, Result]):
    """Items that come while one batch is under way make up the next. A lone one waits for none."""

    def __init__(self, work: Callable[[list[Item]], list[Result]]) -> None:
        self._work = work
        self._lock = threading.Lock()
        self._waiting: deque[tuple[Item, Future[Result]]] = deque()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def run(self, item: Item) -> Result:
        """Return this item's result once its whole batch is done, or raise what the batch did."""
        mine: Future[Result] = Future()
        self._waiting.append((item, mine))
        with self._lock:
            if not mine.done():
                self._run_batch()
        return mine.result()

    def _run_batch(self) -> None:
        batch = [self._waiting.popleft() for _ in range(self.waiting)]
        try:
            results = self._work([item for item, _ in batch])
        except BaseException as error:
            for _, future in batch:
                future.set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)
