"""The three ways to run: who may connect, who is the owner, and where a request comes from."""

import ipaddress
import re
import secrets
import socket
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal, TypeAlias

from starlette.requests import HTTPConnection

from orbcade.core.errors import quoted
from orbcade.server.errors import LaunchError

LOOPBACK = "127.0.0.1"

Network: TypeAlias = ipaddress.IPv4Network | ipaddress.IPv6Network

_LOOPBACK_NAMES = ("localhost", LOOPBACK, "[::1]")
_AUTHORITY = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?")
_CHECKS = ("/healthz", "/readyz")
_HTTPS_PORT = "443"
_ONE_SUBSCRIBER_BITS = 64


def _split(authority: str) -> tuple[str, str | None]:
    """A host and its port. Anything malformed has an empty host."""
    found = _AUTHORITY.fullmatch(authority.lower())
    return (found[1], found[2]) if found else ("", None)


def _host_of(request: HTTPConnection) -> tuple[str, str | None]:
    return _split(request.headers.get("host", ""))


def _peer_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


class Access(ABC):
    name: ClassVar[Literal["local", "lan", "public"]]
    listens_on = LOOPBACK
    cookie: ClassVar[str] = "orbcade"

    @abstractmethod
    def knows_host(self, request: HTTPConnection) -> bool:
        """A foreign Host is DNS rebinding."""

    @abstractmethod
    def is_owner(self, request: HTTPConnection) -> bool:
        """Whether it is the owner's without a cookie."""

    def knows_origin(self, request: HTTPConnection, origin: str) -> bool:
        """A foreign Origin is another site's script."""
        scheme, _, authority = origin.partition("://")
        (source, source_port), (host, port) = _split(authority), _host_of(request)
        same_host = source == host or (source in _LOOPBACK_NAMES and host in _LOOPBACK_NAMES)
        return scheme == "http" and same_host and source_port == port

    def address_of(self, request: HTTPConnection) -> str:
        """The address that limits count it against."""
        return _peer_of(request)

    def site(self, request: HTTPConnection) -> str:
        """The start of a link that is meant for another device."""
        return f"http://{request.headers['host']}"


class Local(Access):
    name = "local"

    def knows_host(self, request: HTTPConnection) -> bool:
        return _host_of(request)[0] in _LOOPBACK_NAMES

    def is_owner(self, request: HTTPConnection) -> bool:
        return True


class Lan(Access):
    name = "lan"
    listens_on = "0.0.0.0"

    def __init__(self, address: str) -> None:
        self.address = address
        self.change_secret()
        machine = socket.gethostname().lower()
        self._names = {*_LOOPBACK_NAMES, machine, f"{machine.partition('.')[0]}.local"}

    def change_secret(self) -> None:
        self.secret = secrets.token_urlsafe(16)

    @property
    def pairing_path(self) -> str:
        return f"/pair/{self.secret}"

    def knows_host(self, request: HTTPConnection) -> bool:
        host = _host_of(request)[0]
        # Whichever address was dialled, since a machine may have several and they may change.
        dialled = (request.scope.get("server") or (None,))[0]
        return host in self._names or host in (self.address, dialled)

    def is_owner(self, request: HTTPConnection) -> bool:
        relayed = "x-forwarded-for" in request.headers or "forwarded" in request.headers
        at_this_machine = _peer_of(request) == LOOPBACK and _host_of(request)[0] in _LOOPBACK_NAMES
        return at_this_machine and not relayed

    def site(self, request: HTTPConnection) -> str:
        host, port = _host_of(request)
        if host in _LOOPBACK_NAMES:
            return f"http://{self.address}:{port or 80}"
        return super().site(request)


class Public(Access):
    """Behind a TLS proxy, which is on this machine unless `proxies` says where."""

    name = "public"
    # Browsers let no other host, and no page on plain http, set a cookie with this prefix.
    cookie = "__Host-orbcade"

    def __init__(
        self, typed: str, listens_on: str = LOOPBACK, proxies: Sequence[Network] = ()
    ) -> None:
        self.listens_on = listens_on
        self._proxies = proxies
        self._host, port = _split(typed.strip().removeprefix("https://").removesuffix("/"))
        if not self._host:
            raise LaunchError(
                "bad_host",
                "--public takes a host name such as play.example.org, not {host}.",
                host=quoted(typed),
            )
        self.origin = f"https://{self._host}" + ("" if port in (None, _HTTPS_PORT) else f":{port}")

    def knows_host(self, request: HTTPConnection) -> bool:
        host = _host_of(request)[0]
        is_direct = host in _LOOPBACK_NAMES or host.strip("[]") == self.listens_on
        return host == self._host or (is_direct and request.scope["path"] in _CHECKS)

    def is_owner(self, request: HTTPConnection) -> bool:
        return False

    def knows_origin(self, request: HTTPConnection, origin: str) -> bool:
        return origin.lower() == self.origin

    def address_of(self, request: HTTPConnection) -> str:
        peer = _peer_of(request)
        if peer != LOOPBACK and not self._is_proxy(peer):
            return peer
        # The proxy writes the last address. Any before it are the client's own claims.
        last = ",".join(request.headers.getlist("x-forwarded-for")).rpartition(",")[2]
        try:
            address = ipaddress.ip_address(last.strip())
        except ValueError:
            return peer
        if address.version == 4:
            return str(address)
        block = ipaddress.IPv6Network((int(address), _ONE_SUBSCRIBER_BITS), strict=False)
        return str(address.ipv4_mapped or block)

    def site(self, request: HTTPConnection) -> str:
        return self.origin

    def _is_proxy(self, peer: str) -> bool:
        return bool(peer) and any(ipaddress.ip_address(peer) in block for block in self._proxies)
