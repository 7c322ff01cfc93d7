"""The games. A new one is a folder here and a line in the registry."""

from orbcade.core.registry import Registry
from orbcade.games import battle, duel, lab, sort
from orbcade.games.battle import trainer

GAMES = Registry(
    battle.GAME,
    duel.GAME,
    sort.GAME,
    lab.GAME,
    trainer.GAME,
)
