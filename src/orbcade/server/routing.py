"""Which room or profile a socket serves, where a proxy shares pages out among several servers.

The proxy hashes on the `room` in a socket's address, or else on the profile's number, which begins
its cookie. docs/several-servers.md has the nginx block.
"""

import re
from typing import Any

from starlette.requests import HTTPConnection

from orbcade.protocol import requests
from orbcade.protocol.errors import RequestError
from orbcade.server.coordination import Subject
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.handlers.table import HandlerTable

# Exact, since a visitor who could make the proxy read another room than the server does could
# drag a room from server to server.
_ROOM_QUERY = re.compile(rb"(?:heartbeat&)?room=([0-9A-Z]{1,16})")

_OPEN_OWN_GAMES = (
    requests.OpenRequest,
    requests.NewRequest,
    requests.PracticeRequest,
    requests.GiveUpRequest,
    requests.EraseRequest,
)


def subject_of(socket: HTTPConnection, profile: int) -> Subject:
    room = _ROOM_QUERY.fullmatch(socket.scope["query_string"])
    return Subject("room", room[1].decode()) if room else Subject("profile", profile)


def confined_to(subject: Subject, handlers: HandlerTable) -> HandlerTable:
    """The same handlers, refusing whatever needs another lease than the socket's."""
    table, join = HandlerTable(handlers), handlers[requests.JoinRequest]

    async def refuse(_client: ClientSession, _request: requests.Request[Any]) -> None:
        raise RequestError("wrong_socket", "This page is out of date; reload it.")

    async def join_own(client: ClientSession, request: requests.JoinRequest) -> object:
        return await (join if Subject("room", request.code) == subject else refuse)(client, request)

    table[requests.JoinRequest] = join_own
    if subject.kind == "room":
        table.update(dict.fromkeys(_OPEN_OWN_GAMES, refuse))
    return table
