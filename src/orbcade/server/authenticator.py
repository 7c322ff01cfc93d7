"""Who is asking: the owner, a returning browser or a new one."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import Response

from orbcade.protocol.errors import LimitError, RequestError
from orbcade.server.access import Access, Lan, Public
from orbcade.sessions.limits import Allowances, Guesses, Limits
from orbcade.storage.database import Database
from orbcade.storage.games import OWNER, Store
from orbcade.storage.profiles import Profiles

# The longest that browsers allow. Each page load starts it anew.
_COOKIE_SECONDS = 400 * 86_400


class Identity(NamedTuple):
    profile: int
    token: str
    """The cookie. It is empty for the owner at the server's own machine."""
    client: str


def no_profile() -> RequestError:
    return RequestError("no_profile", "This browser has no profile here; allow cookies and reload.")


class Door:
    def __init__(self, access: Access, database: Database, limits: Limits) -> None:
        self._access = access
        self._database = database
        self._profiles = Profiles(database)
        self._new_profiles = Allowances(limits.new_profiles)
        self._guesses = Guesses(limits.wrong_codes)
        self.inside: dict[Callable[[], None], Identity] = {}
        """For each open socket, the way to show it out."""

    async def recognize(self, request: HTTPConnection) -> Identity | None:
        client = self._access.client(request)
        if self._access.is_owner(request):
            return Identity(OWNER, "", client)
        token = request.cookies.get(self._access.cookie, "")
        profile = await self._profiles.opened_by(token) if token else None
        # The owner's games stay private even if their data folder is later served to the public.
        if profile is None or (profile == OWNER and isinstance(self._access, Public)):
            return None
        return Identity(profile, token, client)

    async def store_of(self, request: HTTPConnection) -> Store:
        identity = await self.recognize(request)
        if identity is None:
            raise no_profile()
        return Store(self._database, identity.profile)

    async def admit(self, request: HTTPConnection) -> Identity:
        """A browser that is not recognized gets a new profile."""
        if identity := await self.recognize(request):
            if identity.token:
                await self._profiles.note_visit(identity.profile)
            return identity
        client = self._access.client(request)
        if not self._new_profiles[client].spend():
            raise LimitError(
                "too_many_profiles", "Too many new players from this address; try again later."
            )
        return Identity(*await self._profiles.create(), client)

    async def pair(self, secret: str) -> str:
        """Trade the secret of the QR code for a token of the owner's."""
        access = self._access
        expected = access.secret if isinstance(access, Lan) else ""
        if not (expected and secrets.compare_digest(secret.encode(), expected.encode())):
            raise RequestError("wrong_link", "That link is out of date; scan the QR code again.")
        return await self._profiles.add_device(OWNER)

    async def claim(self, request: HTTPConnection, code: str) -> str:
        with self._guesses.by(self._access.client(request)):
            return await self._profiles.claim(code)

    async def forget_others(self, keeper: Identity) -> None:
        await self._profiles.forget_devices(keeper.profile, keeper.token)
        if keeper.profile == OWNER and isinstance(self._access, Lan):
            self._access.change_secret()
        for show_out, other in list(self.inside.items()):
            if other.profile == keeper.profile and other.token not in ("", keeper.token):
                show_out()

    def remember(self, response: Response, token: str) -> Response:
        if token:
            # Lax, so that a room's link from another site still arrives with its profile.
            response.set_cookie(
                self._access.cookie,
                token,
                max_age=_COOKIE_SECONDS,
                secure=isinstance(self._access, Public),
                httponly=True,
                samesite="lax",
            )
        return response
