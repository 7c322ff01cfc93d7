"""How finished games count. Running totals make statistics as quick at any number of games."""

from collections.abc import Mapping

import msgspec

from orbcade.core.ladder import OPPONENT_RATING, RATED_WIN, Standing
from orbcade.core.manifest import Measure
from orbcade.core.moves import Result
from orbcade.protocol.replies import RatedGame
from orbcade.sessions.summary import GIVEN_UP, NOT_OWN_PLAY

CHARTED_GAMES = 200


class LadderTotals(msgspec.Struct):
    """It is stored as JSON, so its fields keep their names."""

    standing: Standing = Standing()
    best: int | None = None
    recent: list[RatedGame] = []

    def add(self, opponent_rating: int, *, is_win: bool) -> None:
        self.standing = self.standing.after(opponent_rating, is_win=is_win)
        if not self.standing.is_placing:
            rating = round(self.standing.rating.value)
            self.best = max(rating, self.best or rating)
            self.recent.append(RatedGame(rating, is_win))
            del self.recent[:-CHARTED_GAMES]


class Totals(msgspec.Struct):
    """It is stored as JSON, so its fields keep their names."""

    played: int = 0
    won: int = 0
    lost: int = 0
    helped: int = 0
    streak: int = 0
    best_streak: int = 0
    time_ms: int = 0
    least: dict[str, int] = {}
    most: dict[str, int] = {}
    ladder: LadderTotals | None = None

    def add(
        self,
        result: Result | None,
        hints: int,
        time_ms: int,
        measures: Mapping[str, int],
        *,
        is_overall: bool = False,
    ) -> None:
        """Count the newest game, in its category or in the game as a whole.

        One that was helped or cut short sets no best and no streak.
        """
        if OPPONENT_RATING in measures and not is_overall:
            self.ladder = self.ladder or LadderTotals()
            self.ladder.add(measures[OPPONENT_RATING], is_win=bool(measures.get(RATED_WIN)))
        self.played += 1
        self.won += result == "won"
        self.lost += result == "lost"
        self.helped += hints > 0
        self.time_ms += time_ms
        if result == "lost":
            self.streak = 0
        if hints or "cut_short" in measures:
            return
        self.streak += result == "won"
        self.best_streak = max(self.best_streak, self.streak)
        if is_overall and NOT_OWN_PLAY in measures:
            return
        for name, amount in measures.items():
            self.most[name] = max(amount, self.most.get(name, amount))
            # A high score stands even in defeat, but losing or giving up in few moves is no record.
            if result != "lost" and GIVEN_UP not in measures:
                self.least[name] = min(amount, self.least.get(name, amount))

    def best(self, measure: Measure) -> int | None:
        return (self.least if measure.best == "least" else self.most).get(measure.name)
