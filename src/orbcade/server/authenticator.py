"""Who is asking: the owner, a returning browser or a new one."""

import contextlib
import secrets
from collections.abc import Callable
from typing import NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import Response

from orbcade.core.clock import Clock
from orbcade.protocol.errors import LimitError, RequestError, StoreError
from orbcade.protocol.replies import TransferCode
from orbcade.server.access import Access, Lan, Public
from orbcade.server.close_codes import NO_PROFILE, PROFILE_CHANGED
from orbcade.sessions.codes import clean_code, fresh_code
from orbcade.sessions.limits import Limits
from orbcade.sessions.nicknames import fresh_nickname
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.throttling import BucketsByAddress, GuessLimit
from orbcade.storage.devices import DeviceRepository

TRANSFER_MS = 15 * 60_000
TRANSFER_CODE_LENGTH = 12

# The longest that browsers allow. Each page load renews it.
_COOKIE_SECONDS = 400 * 86_400


class Identity(NamedTuple):
    profile: int
    token: str
    """The cookie. It is empty for the owner at the server's own machine."""
    address: str


def no_profile() -> RequestError:
    return RequestError("no_profile", "This browser has no profile here; allow cookies and reload.")


def _fresh_token() -> str:
    return secrets.token_urlsafe(32)


class Authenticator:
    def __init__(
        self,
        access: Access,
        devices: DeviceRepository,
        limits: Limits,
        clock: Clock,
        *,
        is_routed: bool,
    ) -> None:
        self._is_routed = is_routed
        self._access = access
        self._devices = devices
        self._clock = clock
        self._new_profiles = BucketsByAddress(limits.new_profiles, clock)
        self._guess_limit = GuessLimit(limits.wrong_codes, clock)
        self.connected: dict[Callable[[int], None], Identity] = {}
        """Maps each socket's disconnect callback, which takes a close code, to its identity."""

    async def identify(self, request: HTTPConnection) -> Identity | None:
        address = self._access.address_of(request)
        if self._access.is_owner(request):
            return Identity(OWNER, "", address)
        token = self.token_in(request)
        profile = await self._devices.profile_of(token) if token else None
        # The owner's games stay private even if their data folder is later served to the public.
        if profile is None or (profile == OWNER and isinstance(self._access, Public)):
            return None
        return Identity(profile, token, address)

    def token_in(self, request: HTTPConnection) -> str:
        return request.cookies.get(self._access.cookie, "").rpartition(".")[2]

    async def require(self, request: HTTPConnection) -> Identity:
        identity = await self.identify(request)
        if identity is None:
            raise no_profile()
        return identity

    async def identify_or_create(self, request: HTTPConnection) -> Identity:
        now = self._clock.unix_ms()
        if identity := await self.identify(request):
            if identity.token:
                # A full disk is no reason to refuse a page.
                with contextlib.suppress(StoreError):
                    await self._devices.note_visit(identity.profile, now)
            return identity
        address, token = self._access.address_of(request), _fresh_token()
        if not self._new_profiles[address].spend():
            raise LimitError(
                "too_many_profiles", "Too many new players from this address; try again later."
            )
        profile = await self._devices.create_profile(fresh_nickname(), token, now)
        return Identity(profile, token, address)

    async def pair(self, request: HTTPConnection, secret: str) -> Identity:
        """Trade the secret of the QR code for a token of the owner's."""
        expected = self._access.secret if isinstance(self._access, Lan) else ""
        if not (expected and secrets.compare_digest(secret.encode(), expected.encode())):
            raise RequestError("wrong_link", "That link is out of date; scan the QR code again.")
        await self._devices.add(OWNER, token := _fresh_token())
        return Identity(OWNER, token, self._access.address_of(request))

    async def offer_transfer(self, profile: int) -> TransferCode:
        """A code that works once, for a short while."""
        code = fresh_code(TRANSFER_CODE_LENGTH)
        await self._devices.offer_transfer(profile, code, self._clock.unix_ms() + TRANSFER_MS)
        return TransferCode(code, TRANSFER_MS)

    async def claim_transfer(self, request: HTTPConnection, typed: str) -> Identity:
        """Trade a transfer code for a token."""
        code, token, address = clean_code(typed), _fresh_token(), self._access.address_of(request)
        with self._guess_limit.guess(address):
            profile = await self._devices.claim_transfer(code, token, self._clock.unix_ms())
            if profile is None:
                raise RequestError("wrong_code", "That code is wrong, used or out of date.")
        return Identity(profile, token, address)

    async def move_device(self, old: Identity, profile: int) -> None:
        """Its open tabs may connect again before the browser has the new cookie."""
        await self._devices.move(old.token, profile)

    def reconnect(self, *profiles: int) -> None:
        """Have their pages connect again, and so learn who they now are."""
        for disconnect, identity in list(self.connected.items()):
            if identity.profile in profiles:
                disconnect(PROFILE_CHANGED)

    async def check_again(self, profile: int | None = None) -> None:
        """Close the sockets, of one profile or of all, that another server has made stale."""
        for disconnect, identity in list(self.connected.items()):
            if profile in (None, identity.profile):
                now = await self._devices.profile_of(identity.token)
                if now != identity.profile:
                    disconnect(NO_PROFILE if now is None else PROFILE_CHANGED)

    async def sign_out_others(self, kept: Identity) -> None:
        await self._devices.remove_others(kept.profile, kept.token)
        if kept.profile == OWNER and isinstance(self._access, Lan):
            self._access.change_secret()
        for disconnect, other in list(self.connected.items()):
            if other.profile == kept.profile and other.token not in ("", kept.token):
                disconnect(NO_PROFILE)

    def with_cookie(self, response: Response, identity: Identity) -> Response:
        if identity.token:
            # Lax, so that a room's link from another site still arrives with its profile.
            response.set_cookie(
                self._access.cookie,
                self._cookie_of(identity),
                max_age=_COOKIE_SECONDS,
                secure=isinstance(self._access, Public),
                httponly=True,
                samesite="lax",
            )
        return response

    async def with_routing_corrected(self, request: HTTPConnection, response: Response) -> Response:
        """After a merge, or a move from SQLite, a cookie may not begin with its profile."""
        identity = await self.identify(request) if self._is_routed else None
        if identity and request.cookies[self._access.cookie] != self._cookie_of(identity):
            return self.with_cookie(response, identity)
        return response

    def _cookie_of(self, identity: Identity) -> str:
        """The profile's number is for the proxy to route by. Only the token is believed."""
        return f"{identity.profile}.{identity.token}" if self._is_routed else identity.token
