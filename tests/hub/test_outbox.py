import asyncio

from orbcade.hub.outbox import TRY_AGAIN_LATER, Outbox


def test_unsent_messages_are_bounded_but_one_may_be_large():
    async def fill():
        outbox = Outbox(socket=None, most_bytes=1000)
        outbox.send("x" * 5000)
        sent = 0
        while not outbox.close_code:
            outbox.send("x" * 100)
            sent += 1
        await outbox.room()
        return sent, outbox.close_code

    assert asyncio.run(fill()) == (12, TRY_AGAIN_LATER)
