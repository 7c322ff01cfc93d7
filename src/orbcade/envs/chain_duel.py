"""`Orbcade/ChainDuel-v0`: a step places one pair, against one of the computer's opponents."""

from typing import Any

from orbcade.api.arguments import check_choice, checked_number
from orbcade.api.duel import OPPONENTS, Duel, match_of
from orbcade.api.pictures import Picture, duel_picture
from orbcade.envs import duel_coding as coding
from orbcade.envs.episodes import MaskedEnv, check_no_seed


class ChainDuelEnv(MaskedEnv[Duel, coding.Observation]):
    def __init__(
        self,
        render_mode: str | None = None,
        opponent: str = "easy-1",
        garbage_reward: float = 0.0,
        **options: Any,
    ) -> None:
        """`options` are those of `orbcade.Duel`."""
        check_choice("opponent", opponent, OPPONENTS)
        check_no_seed(options)
        # This refuses a bad option now, and needs no search.
        Duel("self", seed="0", **options)
        self._opponent, self._options = opponent, options
        self._garbage_reward = checked_number("garbage_reward", garbage_reward)
        super().__init__(len(coding.MOVES), coding.observation_space(), render_mode)

    def _deal(self, seed: str) -> Duel:
        return Duel(self._opponent, seed=seed, **self._options)

    def _legal_actions(self) -> list[int]:
        return coding.legal_actions(self.game)

    def _act(self, action: int, is_legal: bool) -> float:
        move = coding.MOVES[action if is_legal else coding.nearest_legal(self.game, action)]
        return coding.reward_of_seat_0(self.game.move(move), self._garbage_reward)

    def _observe(self) -> coding.Observation:
        return coding.observe(self.game, 0)

    def _actions_for(self, move: str) -> list[int]:
        return [coding.action_of(move)]

    def _picture(self) -> Picture:
        return duel_picture(match_of(self.game))
