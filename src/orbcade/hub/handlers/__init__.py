"""What each message does. A handler's second parameter names the message that it answers."""

from collections.abc import Awaitable, Callable
from typing import Any, get_type_hints

from orbcade.hub.handlers import archive, playing, together
from orbcade.hub.messages import Message
from orbcade.hub.visitor import Visitor

HANDLERS: dict[type[Message], Callable[[Visitor, Any], Awaitable[object]]] = {
    get_type_hints(handler)["request"]: handler
    for module in (playing, archive, together)
    for name, handler in vars(module).items()
    if name.startswith("on_")
}
