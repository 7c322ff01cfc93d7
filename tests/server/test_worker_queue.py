"""Long jobs yield to short ones, and no address holds more than one worker."""

import asyncio
import contextvars

import pytest

from orbcade.core.errors import SearchError
from orbcade.server import worker_queue
from orbcade.server.metering import MeteredSender
from orbcade.server.worker_queue import WorkerQueue
from orbcade.sessions.limits import Limits
from orbcade.sessions.pacing import current_sender
from tests.support.client import PATIENCE
from tests.toys.climb import job, wait_for_file, worker_id


def start(queue, address, work):
    context = contextvars.copy_context()
    context.run(current_sender.set, MeteredSender(address, Limits().other_share))
    return asyncio.create_task(queue.run(work), context=context)


def with_queue(scenario, **limits):
    async def run():
        queue = WorkerQueue(0, Limits(**limits))
        try:
            async with asyncio.timeout(PATIENCE):
                await scenario(queue)
        finally:
            queue.stop()

    asyncio.run(run())


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(worker_queue, "LONG_SECONDS", 0.02)
    monkeypatch.setattr(worker_queue, "KILL_SECONDS", 0.001)


def test_a_short_job_passes_any_number_of_long_ones_and_they_all_finish(tmp_path):
    gate = tmp_path / "gate"

    async def scenario(queue):
        addresses = ["greedy"] * 16 + ["patient"]
        long = [start(queue, address, job(wait_for_file, str(gate))) for address in addresses]
        assert await start(queue, "hint", job(worker_id))
        assert not any(task.done() for task in long)
        gate.touch()
        assert await asyncio.gather(*long) == [str(gate)] * len(addresses)

    with_queue(scenario)


def test_an_address_gains_no_worker_by_cancelling_and_cannot_fill_the_queue(tmp_path):
    gate = tmp_path / "gate"

    async def scenario(queue):
        abandoned = start(queue, "greedy", job(wait_for_file, str(gate)))
        other_worker = await start(queue, "other", job(worker_id))
        abandoned.cancel()
        await asyncio.wait([abandoned])
        second = start(queue, "greedy", job(worker_id))
        with pytest.raises(SearchError, match="Too many"):
            await start(queue, "greedy", job(worker_id))
        assert await start(queue, "other", job(worker_id)) == other_worker
        assert not second.done()
        gate.touch()
        assert await second

    with_queue(scenario, searches_per_address=2)
