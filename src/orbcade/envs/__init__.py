"""The games as environments for reinforcement learning. Importing this registers them.

The IDs and `chain_duel_v0` are public, and docs/environments.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "The environments need Orbcade's extra `envs`. In its folder, run: pip install '.[envs]'",
        name=error.name,
    ) from error

__all__ = ["chain_duel_v0"]

if TYPE_CHECKING:
    from orbcade.envs import chain_duel_v0
else:
    # On first use, so that Gymnasium's users need not load PettingZoo.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.{name}")


class _Registration(NamedTuple):
    """Classes are named as `module:Class`, so that each loads only when it is made."""

    id: str
    entry_point: str
    vector_entry_point: str | None = None
    max_episode_steps: int | None = None


_ENVIRONMENTS = (
    _Registration("Orbcade/BallSort-v0", "orbcade.envs.ball_sort:BallSortEnv", None, 500),
    _Registration("Orbcade/OrbBattle-v0", "orbcade.envs.orb_battle:OrbBattleEnv", None, 10_000),
    _Registration(
        "Orbcade/ChainSolo-v0",
        "orbcade.envs.chain_solo:ChainSoloEnv",
        "orbcade.envs.chain_solo_batch:ChainSoloBatch",
        500,
    ),
    _Registration("Orbcade/ChainDuel-v0", "orbcade.envs.chain_duel:ChainDuelEnv", None, 2000),
)

for _environment in _ENVIRONMENTS:
    gymnasium.register(**_environment._asdict())
