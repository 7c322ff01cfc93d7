"""CPU time is charged to the address that asked for it."""

import asyncio

import pytest

from orbcade.server.metering import MeteredSender
from orbcade.sessions.limits import Share
from orbcade.sessions.pacing import current_sender
from tests.support.client import eventually

SHARE = Share(at_once_ms=10, peak=0.5, burst_ms=100, lasting=0.1)


class Time:
    def __init__(self):
        self.now = self.cpu = 100.0
        self.sender = MeteredSender("address", SHARE, lambda: self.now, lambda: self.cpu)

    def share_taken_in(self, seconds):
        """By one who works whenever it may."""
        began, used = self.now, 0
        while self.now < began + seconds:
            self.sender.charge(0.001)
            used += 0.001
            self.now += 0.001
            self.now += self.sender.seconds_to_wait()
        return used / (self.now - began)


def test_an_address_gets_a_burst_and_then_its_lasting_share():
    time = Time()
    assert time.share_taken_in(0.009) == pytest.approx(1)
    time.share_taken_in(0.02)
    assert time.share_taken_in(0.1) == pytest.approx(SHARE.peak, rel=0.05)
    time.share_taken_in(1)
    assert time.share_taken_in(5) == pytest.approx(SHARE.lasting, rel=0.05)


def test_work_is_charged_for_its_own_steps_and_not_for_those_of_others():
    time, charges = Time(), []
    time.sender.charge = charges.append

    async def work():
        time.cpu += 1
        await asyncio.sleep(0)
        time.cpu += 2
        raise ValueError

    async def others():
        time.cpu += 50

    async def together():
        current_sender.set(time.sender)
        return await asyncio.gather(time.sender.metered(work()), others(), return_exceptions=True)

    assert isinstance(asyncio.run(together())[0], ValueError)
    assert charges == [1, 2]


def test_an_address_in_debt_waits_but_plays_on_and_so_do_others(public):
    tab, address = public.guest().tab(), "198.51.100.1"
    tab.ask("new", game="climb")
    sender = public.state.senders[address].other
    sender.seconds_to_wait = lambda: 0.01
    waiting = public.guest("198.51.100.2").tab()
    assert tab.play("1")["turn"] == 1
    held = tab.send("overview")
    eventually(sender._queue.locked)
    assert waiting.finish("33")
    with pytest.raises(TimeoutError):
        tab.link.recv(0)
    del sender.seconds_to_wait
    assert tab.reply_to(held)["games"]


def test_sockets_pages_and_uploads_are_each_charged_to_their_address(public):
    guest = public.guest()
    tab, charged = guest.tab(), []
    tab.ask("new", game="climb")
    for kind, sender in public.state.senders["198.51.100.1"]._asdict().items():
        sender.charge = lambda _seconds, kind=kind: charged.append(kind)
    for kind, action in [
        ("play", lambda: tab.play("1")),
        ("other", lambda: tab.ask("history")),
        ("other", lambda: guest.get("/")),
        ("other", lambda: guest.post("/import", b"{}")),
    ]:
        public.on_loop(asyncio.sleep(0.01))
        charged.clear()
        action()
        assert eventually(lambda kind=kind: kind in charged)
