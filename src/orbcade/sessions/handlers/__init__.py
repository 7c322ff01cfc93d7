"""What each message does. A handler's second parameter names the message that it answers."""

from collections.abc import Awaitable, Callable
from typing import Any, get_type_hints

from orbcade.protocol.requests import Message
from orbcade.sessions.client_session import Visitor
from orbcade.sessions.handlers import archive, playing, together

HANDLERS: dict[type[Message], Callable[[Visitor, Any], Awaitable[object]]] = {
    get_type_hints(handler)["request"]: handler
    for module in (playing, archive, together)
    for name, handler in vars(module).items()
    if name.startswith("on_")
}
