import asyncio

from orbcade.server.close_codes import TRY_AGAIN_LATER
from orbcade.server.outbox import SEND_NOW, Outbox


class Socket:
    def __init__(self, *, is_free):
        self.is_free = is_free
        self.sent = []
        self.scope = {"state": {SEND_NOW: self._send_now}}

    async def send(self, message):
        await asyncio.sleep(0)
        self.sent.append(message["text"])

    def _send_now(self, text):
        if self.is_free:
            self.sent.append(text)
        return self.is_free


def test_unsent_messages_are_bounded_but_one_may_be_large():
    async def fill():
        outbox = Outbox(Socket(is_free=False), most_bytes=1000)
        outbox.send("x" * 5000)
        sent = 0
        while not outbox.close_code:
            outbox.send("x" * 100)
            sent += 1
        await outbox.drain()
        return sent, outbox.close_code

    assert asyncio.run(fill()) == (12, TRY_AGAIN_LATER)


def test_no_message_overtakes_one_that_had_to_wait():
    async def send_all(socket):
        outbox = Outbox(socket, most_bytes=1000)
        writer = asyncio.create_task(outbox.deliver())
        for number in range(20):
            socket.is_free = number % 7 != 1
            outbox.send(str(number))
            for _ in range(number % 4):
                await asyncio.sleep(0)
        while len(socket.sent) < 20:
            await asyncio.sleep(0)
        writer.cancel()
        return socket.sent

    assert asyncio.run(send_all(Socket(is_free=True))) == list(map(str, range(20)))
