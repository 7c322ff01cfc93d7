"""A set of games, found by name."""

from collections.abc import Iterator
from typing import Any

from orbcade.core.errors import SettingsError, quoted
from orbcade.core.game import Game


class Registry:
    def __init__(self, *games: Game[Any]) -> None:
        self._games = {game.name: game for game in games}

    def __iter__(self) -> Iterator[Game[Any]]:
        return iter(self._games.values())

    def __getitem__(self, name: str) -> Game[Any]:
        if not isinstance(name, str) or name not in self._games:
            raise SettingsError(
                "unknown_game",
                "There is no game {name}; the games are: {known}.",
                name=quoted(name),
                known=", ".join(self._games),
            )
        return self._games[name]
