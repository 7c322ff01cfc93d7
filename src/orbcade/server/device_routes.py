"""Bringing another device in: by the owner's QR code, a transfer code or a room's link."""

import io
from functools import lru_cache

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from orbcade.protocol.errors import RequestError
from orbcade.protocol.requests import Typed
from orbcade.server.access import Lan
from orbcade.sessions.services import Services
from orbcade.storage.games import OWNER

_MAX_CLAIM_BYTES = 2000


class _Claim(msgspec.Struct):
    code: Typed


class DeviceRoutes:
    def __init__(self, services: Services) -> None:
        self._door = services.door
        self._access = services.access
        self._rooms = services.rooms

    def routes(self) -> list[Route]:
        return [
            Route("/pair/{secret}", self.pair),
            Route("/pair.svg", self.pairing_picture),
            Route("/room/{code}/qr.svg", self.room_picture),
            Route("/claim", self.claim, methods=["POST"]),
        ]

    async def pair(self, request: Request) -> Response:
        token = await self._door.pair(request.path_params["secret"])
        return self._door.remember(RedirectResponse("/", 303), token)

    async def claim(self, request: Request) -> Response:
        body = b""
        async for piece in request.stream():
            body += piece
            if len(body) > _MAX_CLAIM_BYTES:
                break
        try:
            code = msgspec.json.decode(body[:_MAX_CLAIM_BYTES], type=_Claim).code
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            raise RequestError("bad_message", "Bad message: {why}.", why=str(error)) from None
        return self._door.remember(JSONResponse({}), await self._door.claim(request, code))

    async def pairing_picture(self, request: Request) -> Response:
        store = await self._door.store_of(request)
        if store.profile != OWNER or not isinstance(self._access, Lan):
            raise HTTPException(404)
        return _qr_code(self._access.site(request) + self._access.pairing_path)

    async def room_picture(self, request: Request) -> Response:
        room = await self._rooms.find(request.path_params["code"], self._access.client(request))
        return _qr_code(f"{self._access.site(request)}/room/{room.code}")


def _qr_code(link: str) -> Response:
    return Response(_drawn(link), media_type="image/svg+xml")


@lru_cache(maxsize=256)
def _drawn(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()
