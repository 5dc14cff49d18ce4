"""`python -m tests.benchmarks.run [MEASURE...]` prints the figures of docs/performance.md."""

import asyncio
import gc
import resource
import sys

from tests.benchmarks.measures import MEASURES

_LONGEST = 600


async def main(names):
    print("| Measure | Result | Target |\n|---|---|---|")
    for name in names:
        gc.collect()
        async with asyncio.timeout(_LONGEST):
            async for what, figure, is_met in MEASURES[name]():
                print(f"| {what} | {figure} | {'met' if is_met else 'MISSED'} |", flush=True)


if __name__ == "__main__":
    if set(sys.argv[1:]) - set(MEASURES):
        sys.exit(f"Choose from: {', '.join(MEASURES)}")
    # A thousand TVs need more sockets than a process gets by default.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, most), most))
    # A pause here would be charged to the server.
    gc.disable()
    asyncio.run(main(sys.argv[1:] or MEASURES))
