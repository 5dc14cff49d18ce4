from concurrent.futures import ThreadPoolExecutor

from host.runtime.batching import Batcher
from tests.support.live import eventually


def behind_one(work, *items):
    """Queue these items while a first batch is under way. Returns their futures."""
    futures = []

    def hold_the_first(batch):
        if batch != ["first"]:
            return work(batch)
        for count, item in enumerate(items, 1):
            futures.append(pool.submit(batcher.run, item))
            eventually(lambda count=count: batcher.waiting == count)
        return ["alone"]

    batcher = Batcher(hold_the_first)
    with ThreadPoolExecutor(len(items)) as pool:
        assert batcher.run("first") == "alone"
    return futures


def test_items_that_wait_together_are_one_batch_and_each_gets_its_own_result():
    batches = []
    done = behind_one(lambda batch: batches.append(batch) or [n * 10 for n in batch], 1, 2, 3)
    assert ([each.result() for each in done], batches) == ([10, 20, 30], [[1, 2, 3]])


def test_a_batch_that_fails_fails_for_every_item_in_it():
    done = behind_one(lambda batch: [1 / n for n in batch], 1, 0, 2)
    assert [type(each.exception()) for each in done] == [ZeroDivisionError] * 3
