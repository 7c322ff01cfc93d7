"""The pages that each profile has open, so that all of them hear of a change to it."""

from collections.abc import Callable, Mapping

from orbcade.protocol.codec import encode
from orbcade.protocol.pushes import PreferencesPush
from orbcade.sessions.recipient import Recipient


class ProfilePages:
    def __init__(self) -> None:
        self._pages: dict[int, set[Recipient]] = {}
        self.on_preferences: Callable[[int, Mapping[str, str]], object] = lambda *_: None
        """For telling the other servers, whose pages this one does not know."""

    def __contains__(self, profile: object) -> bool:
        return profile in self._pages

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
            self.push_here(profile, changed, skip=skip)
            self.on_preferences(profile, changed)

    def push_here(
        self, profile: int, changed: Mapping[str, str], *, skip: Recipient | None = None
    ) -> None:
        text = encode(PreferencesPush(changed))
        for page in self._pages.get(profile, set()) - {skip}:
            page.send(text)
