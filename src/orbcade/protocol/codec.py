"""Messages as JSON text."""

import functools
import operator
from typing import Any

import msgspec

from orbcade.core.moves import Event, View
from orbcade.protocol.errors import RequestError
from orbcade.protocol.pushes import Push, Reply
from orbcade.protocol.requests import REQUEST_TYPES, Request, ToolRequest
from orbcade.protocol.values import Count

MAX_MESSAGE_BYTES = 128_000
MAX_TOOL_BYTES = 1_000_000
"""A tool may be given a picture."""

UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)
"""What decoding bad JSON can raise."""

_DECODER: msgspec.json.Decoder[Request[Any]] = msgspec.json.Decoder(
    functools.reduce(operator.or_, REQUEST_TYPES)
)
_ENCODER = msgspec.json.Encoder()


class _Envelope(msgspec.Struct):
    ref: Count | None = None


class _Tagged(msgspec.Struct):
    type: str


def _is_tool(data: str | bytes) -> bool:
    try:
        return msgspec.json.decode(data, type=_Tagged).type == ToolRequest.__struct_config__.tag
    except UNREADABLE:
        return False


def bad_message(cause: Exception) -> RequestError:
    return RequestError("bad_message", "Bad message: {why}.", why=str(cause)[:200])


def parse(data: str | bytes) -> Request[Any]:
    if len(data) > MAX_MESSAGE_BYTES and (len(data) > MAX_TOOL_BYTES or not _is_tool(data)):
        raise RequestError(
            "message_too_large", "A message holds at most {most} bytes.", most=MAX_MESSAGE_BYTES
        )
    try:
        return _DECODER.decode(data)
    except UNREADABLE as error:
        raise bad_message(error) from None


def ref_of(data: str | bytes) -> int | None:
    """The reference of a request that `parse` refused, if it has one."""
    try:
        return msgspec.json.decode(data, type=_Envelope).ref
    except UNREADABLE:
        return None


def encode(message: Reply | Push[View, Event]) -> str:
    return _ENCODER.encode(message).decode()
