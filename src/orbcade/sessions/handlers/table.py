"""Which function answers which request."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from orbcade.protocol.requests import ReplyValue, Request
from orbcade.sessions.client_session import ClientSession

Handler: TypeAlias = Callable[[ClientSession, Any], Awaitable[ReplyValue]]


class HandlerTable(dict[type[Request[Any]], Handler[Any]]):
    def answers(
        self, request_type: type[Request[ReplyValue]]
    ) -> Callable[[Handler[ReplyValue]], Handler[ReplyValue]]:
        """A decorator. mypy holds the handler's result to the reply that the request declares."""

        def register(handler: Handler[ReplyValue]) -> Handler[ReplyValue]:
            self[request_type] = handler
            return handler

        return register
