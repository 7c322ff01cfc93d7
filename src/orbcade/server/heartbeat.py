"""A message each way every second, by which both ends tell a quiet connection from a dead one."""

import asyncio

from orbcade.protocol.codec import encode
from orbcade.protocol.pushes import HeartbeatPush
from orbcade.server.close_codes import TRY_AGAIN_LATER
from orbcade.server.outbox import Outbox

HEARTBEAT_SECONDS = 1
MOST_UNANSWERED = 5

_TEXT = encode(HeartbeatPush())


class Heartbeat:
    """Browsers hide WebSocket pings from the page, and a reply could wait behind a slow request."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._unanswered = 0
        self.is_listening = False

    def note_answer(self) -> None:
        self._unanswered = 0

    def __enter__(self) -> None:
        """Around each wait for a message. While a request is handled, answers lie unread."""
        self._unanswered, self.is_listening = 0, True

    def __exit__(self, *_: object) -> None:
        self.is_listening = False

    async def run(self) -> None:
        """Closes a socket that stops answering, so that its game's clock stops."""
        while self._unanswered < MOST_UNANSWERED:
            self._outbox.send(_TEXT)
            self._unanswered += self.is_listening
            await asyncio.sleep(HEARTBEAT_SECONDS)
        self._outbox.close(TRY_AGAIN_LATER)
