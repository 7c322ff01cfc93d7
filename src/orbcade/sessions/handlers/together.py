"""Profiles and rooms."""

from orbcade.protocol import requests
from orbcade.sessions.client_session import Visitor
from orbcade.sessions.codes import clean_nickname
from orbcade.storage.profiles import TRANSFER_MS


async def on_rename(visitor: Visitor, request: requests.Rename) -> object:
    nickname = clean_nickname(request.nickname)
    await visitor.services.profiles.rename(visitor.store.profile, nickname)
    if visitor.is_in_room:
        visitor.room.rename(visitor.tab, nickname)
    return nickname


async def on_transfer(visitor: Visitor, request: requests.Transfer) -> object:
    code = await visitor.services.profiles.offer_transfer(visitor.store.profile)
    return {"code": code, "lasts_ms": TRANSFER_MS}


async def on_forget(visitor: Visitor, request: requests.Forget) -> None:
    await visitor.services.door.forget_others(visitor.identity)


async def on_host(visitor: Visitor, request: requests.Host) -> object:
    room = await visitor.services.rooms.host(request.game, request.options, visitor.identity.client)
    return {"code": room.code}


async def on_join(visitor: Visitor, request: requests.Join) -> object:
    room = await visitor.enter(request.code, request.key)
    return room.describe(visitor.tab)


async def on_ready(visitor: Visitor, request: requests.Ready) -> None:
    visitor.room.set_ready(visitor.tab, ready=request.ready)


async def on_here(visitor: Visitor, request: requests.Here) -> None:
    visitor.room.set_here(visitor.tab, here=request.here)


async def on_pulse(visitor: Visitor, request: requests.Pulse) -> None:
    visitor.show_life()


async def on_leave(visitor: Visitor, request: requests.Leave) -> None:
    if visitor.is_in_room:
        visitor.room.quit(visitor.tab)
    await visitor.leave()
