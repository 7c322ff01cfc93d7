"""Profiles and rooms."""

from orbcade.hub import messages
from orbcade.hub.storage.profiles import TRANSFER_MS
from orbcade.hub.typed import clean_nickname
from orbcade.hub.visitor import Visitor


async def on_rename(visitor: Visitor, request: messages.Rename) -> object:
    nickname = clean_nickname(request.nickname)
    await visitor.services.profiles.rename(visitor.store.profile, nickname)
    if visitor.is_in_room:
        visitor.room.rename(visitor.tab, nickname)
    return nickname


async def on_transfer(visitor: Visitor, request: messages.Transfer) -> object:
    code = await visitor.services.profiles.offer_transfer(visitor.store.profile)
    return {"code": code, "lasts_ms": TRANSFER_MS}


async def on_forget(visitor: Visitor, request: messages.Forget) -> None:
    await visitor.services.door.forget_others(visitor.identity)


async def on_host(visitor: Visitor, request: messages.Host) -> object:
    room = await visitor.services.rooms.host(request.game, request.options, visitor.identity.client)
    return {"code": room.code}


async def on_join(visitor: Visitor, request: messages.Join) -> object:
    room = await visitor.enter(request.code, request.key)
    return room.describe(visitor.tab)


async def on_ready(visitor: Visitor, request: messages.Ready) -> None:
    visitor.room.set_ready(visitor.tab, ready=request.ready)


async def on_here(visitor: Visitor, request: messages.Here) -> None:
    visitor.room.set_here(visitor.tab, here=request.here)


async def on_pulse(visitor: Visitor, request: messages.Pulse) -> None:
    visitor.show_life()


async def on_leave(visitor: Visitor, request: messages.Leave) -> None:
    if visitor.is_in_room:
        visitor.room.quit(visitor.tab)
    await visitor.leave()
