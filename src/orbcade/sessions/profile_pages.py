"""The pages that each profile has open, so that all of them hear of a change to it."""

from collections.abc import Mapping

from orbcade.protocol.codec import encode
from orbcade.protocol.pushes import PreferencesPush
from orbcade.sessions.recipient import Recipient


class ProfilePages:
    def __init__(self) -> None:
        self._pages: dict[int, set[Recipient]] = {}

    def add(self, profile: int, page: Recipient) -> None:
        self._pages.setdefault(profile, set()).add(page)

    def remove(self, profile: int, page: Recipient) -> None:
        self._pages[profile].discard(page)
        if not self._pages[profile]:
            del self._pages[profile]

    def push_preferences(
        self, profile: int, changed: Mapping[str, str], *, skip: Recipient | None = None
    ) -> None:
        if changed:
            text = encode(PreferencesPush(changed))
            for page in self._pages.get(profile, set()) - {skip}:
                page.send(text)
