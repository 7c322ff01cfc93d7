"""Signing in another device: by the owner's QR code, a transfer code or a room's link."""

import io
from functools import lru_cache

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from orbcade.core.errors import OrbcadeError
from orbcade.protocol.codec import UNREADABLE, bad_message
from orbcade.protocol.values import UserText
from orbcade.server.access import Lan
from orbcade.server.authenticator import Identity
from orbcade.server.coordination import Subject
from orbcade.server.state import ServerState
from orbcade.sessions.repositories import OWNER

_MAX_CLAIM_BYTES = 2000


class _Claim(msgspec.Struct):
    code: UserText


class DeviceRoutes:
    def __init__(self, state: ServerState) -> None:
        self._authenticator = state.authenticator
        self._access = state.access
        self._services = state.services
        self._coordination = state.coordination

    def routes(self) -> list[Route]:
        return [
            Route("/pair/{secret}", self.pair),
            Route("/pair.svg", self.pairing_picture),
            Route("/room/{code}/qr.svg", self.room_picture),
            Route("/claim", self.claim, methods=["POST"]),
        ]

    async def pair(self, request: Request) -> Response:
        identity = await self._authenticator.pair(request, request.path_params["secret"])
        return await self._sign_in(request, identity, RedirectResponse("/", 303))

    async def claim(self, request: Request) -> Response:
        body = b""
        async for piece in request.stream():
            body += piece
            if len(body) > _MAX_CLAIM_BYTES:
                break
        try:
            code = msgspec.json.decode(body[:_MAX_CLAIM_BYTES], type=_Claim).code
        except UNREADABLE as error:
            raise bad_message(error) from None
        identity = await self._authenticator.claim_transfer(request, code)
        return await self._sign_in(request, identity, JSONResponse({}))

    async def pairing_picture(self, request: Request) -> Response:
        identity = await self._authenticator.require(request)
        if identity.profile != OWNER or not isinstance(self._access, Lan):
            raise HTTPException(404)
        return _qr_code(self._access.site(request) + self._access.pairing_path)

    async def room_picture(self, request: Request) -> Response:
        address = self._access.address_of(request)
        code = await self._services.rooms.checked_code(request.path_params["code"], address)
        return _qr_code(f"{self._access.site(request)}/room/{code}")

    async def _sign_in(self, request: Request, new: Identity, response: Response) -> Response:
        """A guest's games come along, or they would be out of reach. The owner's never leave.

        The guest's other devices are signed out: nobody gave them the new profile.
        """
        old = await self._authenticator.identify(request)
        if old and old.profile not in (OWNER, new.profile):
            both = (Subject("profile", each.profile) for each in (old, new))
            async with self._coordination.owning(*both):
                await self._merge(old, new.profile)
        return self._authenticator.with_cookie(response, new)

    async def _merge(self, old: Identity, profile: int) -> None:
        try:
            await self._authenticator.move_device(old, profile)
            await self._services.merge_profiles(old.profile, profile)
        except OrbcadeError:
            await self._authenticator.move_device(old, old.profile)
            raise
        finally:
            self._authenticator.reconnect(old.profile, profile)


def _qr_code(link: str) -> Response:
    return Response(_qr_svg(link), media_type="image/svg+xml")


@lru_cache(maxsize=256)
def _qr_svg(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()
