import asyncio

from host.live.relay import Relay
from host.live.streams import Stream, Streams
from models import screens


def test_an_open_tv_keeps_counting_as_watching_and_its_stream_stays_alive(rig):
    code, sent = rig.open_room(), []
    streams = Streams(rig.runtime)
    relay = Relay(rig.runtime, streams)

    async def send(message):
        sent.append(message.get("body"))

    async def watch_for_a_minute():
        stream = asyncio.create_task(
            streams.serve(code, Stream(is_tv=True), asyncio.Event().wait, send)
        )
        while len(sent) < 2:
            await asyncio.sleep(0.01)
        for _ in range(30):
            rig.now += 2
            relay.work()
            await asyncio.sleep(0)
            assert (
                rig.runtime.look(lambda context: screens.watched_at(context.db, code))
                > rig.now - 11
            )
        streams.close()
        await stream

    asyncio.run(watch_for_a_minute())
    assert sent.count(b": still here\n\n") == 6
