"""The trainer's jobs, which are Orb Battle's."""

from orbcade.games.battle.jobs import WARM_UP, most_combos

__all__ = ["WARM_UP", "most_combos"]
