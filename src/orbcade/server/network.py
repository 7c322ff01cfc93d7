"""This machine's address on its network, found without sending anything."""

import contextlib
import ipaddress
import socket
import sys
from collections.abc import Iterable, Iterator

from orbcade.protocol.errors import RequestError

_GET_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921
"""SIOCGIFADDR. Its answer is a 16-byte interface name, and then a sockaddr_in."""
_ADDRESS_BYTES = slice(20, 24)

# Homes mostly use the first block. Containers and VPNs mostly use the others.
_LIKELIEST_FIRST = [
    ipaddress.IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


def lan_address() -> str:
    return likeliest(_own_addresses())


def likeliest(addresses: Iterable[str]) -> str:
    usable = [a for a in map(ipaddress.IPv4Address, addresses) if not a.is_loopback]
    if not usable:
        raise RequestError("no_network", "This computer is on no network, so nobody can join.")
    return str(max(usable, key=lambda address: [address in block for block in _LIKELIEST_FIRST]))


def _own_addresses() -> Iterator[str]:
    if sys.platform == "win32":
        with contextlib.suppress(OSError):
            yield from socket.gethostbyname_ex(socket.gethostname())[2]
    else:
        import fcntl

        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with contextlib.suppress(OSError):
                    answer = fcntl.ioctl(handle, _GET_ADDRESS, name.encode().ljust(256, b"\0"))
                    yield socket.inet_ntoa(answer[_ADDRESS_BYTES])
