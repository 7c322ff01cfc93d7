"""A message every second, by which a page can tell a quiet connection from a dead one."""

import asyncio

from orbcade.protocol.codec import encode
from orbcade.protocol.pushes import HeartbeatPush
from orbcade.server.outbox import Outbox

HEARTBEAT_SECONDS = 1

_TEXT = encode(HeartbeatPush())


async def keep_beating(outbox: Outbox) -> None:
    """Browsers hide WebSocket pings from the page, and a reply could wait behind a slow request."""
    while True:
        outbox.send(_TEXT)
        await asyncio.sleep(HEARTBEAT_SECONDS)
