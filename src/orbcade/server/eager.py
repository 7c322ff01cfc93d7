"""Running a coroutine without a task for as long as it does not wait, as Python 3.12 can."""

import asyncio
import types
from collections.abc import Coroutine, Generator
from typing import Any

Work = Coroutine[Any, Any, None]


def run_eagerly(work: Work) -> Work | None:
    """Returns None if it ran to its end, or else the rest of it, for a task to run.

    Until it first waits, `asyncio.current_task()` is None.
    """
    try:
        awaited = work.send(None)
    except StopIteration:
        return None
    return _rest(work, awaited)


async def _rest(work: Work, awaited: asyncio.Future[Any] | None) -> None:
    if awaited is not None:
        await asyncio.wait([awaited])
    await _resumed(work)


@types.coroutine
def _resumed(work: Any) -> Generator[Any, None, None]:
    # `await` refuses a coroutine that has begun.
    yield from work
