"""The games as environments for reinforcement learning. Importing this registers them.

The IDs and `chain_duel_v0` are public, and docs/environments.md describes them.
"""

from typing import NamedTuple

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "The environments need Orbcade's extra `envs`. In its folder, run: pip install '.[envs]'",
        name=error.name,
    ) from error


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
