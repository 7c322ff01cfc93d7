"""Opening, entering and leaving rooms."""

from orbcade.protocol import requests
from orbcade.protocol.replies import RoomCode, RoomInfo
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.handlers.table import HandlerTable
from orbcade.sessions.quota import check_room

table = HandlerTable()


@table.answers(requests.HostRequest)
async def _host(client: ClientSession, request: requests.HostRequest) -> RoomCode:
    rooms, address = client.services.rooms, client.address
    return RoomCode(await rooms.create(request.game, request.options, request.first_to, address))


@table.answers(requests.FindRoomRequest)
async def _find_room(client: ClientSession, request: requests.FindRoomRequest) -> RoomCode:
    return RoomCode(await client.services.rooms.checked_code(request.code, client.address))


@table.answers(requests.JoinRequest)
async def _join(client: ClientSession, request: requests.JoinRequest) -> RoomInfo:
    room = await client.enter_room(request.code, request.key, watch=request.watch)
    return room.info(client.page)


@table.answers(requests.TakeSeatRequest)
async def _take_seat(client: ClientSession, _request: requests.TakeSeatRequest) -> RoomInfo:
    room = client.require_room()
    room.take_free_seat(client.page)
    return room.info(client.page)


@table.answers(requests.ReadyRequest)
async def _ready(client: ClientSession, request: requests.ReadyRequest) -> None:
    if request.ready:
        await check_room(client.services.context, client.profile)
    client.require_room().set_ready(client.page, ready=request.ready)


@table.answers(requests.HereRequest)
async def _here(client: ClientSession, request: requests.HereRequest) -> None:
    client.require_room().set_visible(client.page, visible=request.here)


@table.answers(requests.PulseRequest)
async def _pulse(client: ClientSession, _request: requests.PulseRequest) -> None:
    if client.room:
        client.room.hear_from(client.page)


@table.answers(requests.LeaveRequest)
async def _leave(client: ClientSession, _request: requests.LeaveRequest) -> None:
    if client.room:
        client.room.quit(client.page)
    await client.detach()
