"""Opening, entering and leaving rooms."""

from orbcade.protocol import requests
from orbcade.protocol.replies import NewRoom, RoomInfo
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.handlers.table import HandlerTable

table = HandlerTable()


@table.answers(requests.Host)
async def _host(client: ClientSession, request: requests.Host) -> NewRoom:
    room = await client.services.rooms.create(request.game, request.options, client.address)
    return NewRoom(room.code)


@table.answers(requests.Join)
async def _join(client: ClientSession, request: requests.Join) -> RoomInfo:
    room = await client.enter_room(request.code, request.key, watch=request.watch)
    return room.info(client.page)


@table.answers(requests.TakeSeat)
async def _take_seat(client: ClientSession, _request: requests.TakeSeat) -> RoomInfo:
    room = client.require_room()
    room.take_free_seat(client.page)
    return room.info(client.page)


@table.answers(requests.Ready)
async def _ready(client: ClientSession, request: requests.Ready) -> None:
    client.require_room().set_ready(client.page, ready=request.ready)


@table.answers(requests.Here)
async def _here(client: ClientSession, request: requests.Here) -> None:
    client.require_room().set_visible(client.page, visible=request.here)


@table.answers(requests.Pulse)
async def _pulse(client: ClientSession, _request: requests.Pulse) -> None:
    if client.room:
        client.room.hear_from(client.page)


@table.answers(requests.Leave)
async def _leave(client: ClientSession, _request: requests.Leave) -> None:
    if client.room:
        client.room.quit(client.page)
    await client.detach()
