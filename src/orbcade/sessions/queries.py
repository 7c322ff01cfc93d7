"""Putting a query to a game. The answer is a value, or a job that gives one."""

from collections.abc import Mapping
from typing import Any

from orbcade.core.game import Game
from orbcade.core.options import resolve
from orbcade.core.timeline import Timeline
from orbcade.protocol.errors import RequestError


def ask_advice(timeline: Timeline[Any], name: str, args: Mapping[str, object]) -> object:
    advice = timeline.game.advice.get(name)
    if advice is None:
        raise unknown_question()
    return advice.answer(timeline.line, resolve(advice.params, args))


def ask_tool(game: Game[Any], name: str, args: Mapping[str, object]) -> object:
    tool = game.tools.get(name)
    if tool is None:
        raise unknown_question()
    return tool.answer(resolve(tool.params, args))


def unknown_question() -> RequestError:
    return RequestError("unknown_question", "This game has no such help.")
