"""A run in progress, and what the player may see of it."""

from dataclasses import dataclass
from typing import NamedTuple

from orbcade.core.moves import Counts, Outcome, Result
from orbcade.core.options import Settings
from orbcade.core.rng import Rng, Stream
from orbcade.games.battle.board import Board, Path, opening_board
from orbcade.games.battle.constants import ENEMIES, HIT_EVERY, PLAYER_HP, Enemy
from orbcade.games.battle.gauntlet import gauntlet_enemy
from orbcade.games.battle.notation import Drag, format_board
from orbcade.games.battle.score import Score
from orbcade.games.battle.view_types import BattleView, EnemyView, ParView


@dataclass(frozen=True, slots=True)
class RunResult:
    """How a whole run went. Par is a bot's result."""

    moves: int
    hp: int
    stages: int


class Turn(NamedTuple):
    """A move that was played, kept for the review."""

    stage: int
    enemy: Enemy
    board: Board
    path: Path
    score: Score


class State(NamedTuple):
    gauntlet: bool
    drag_ms: int
    """0 in relaxed mode."""
    board: Board
    refills: Stream
    enemy_colors: Stream
    enemy: Enemy
    enemy_hp: int
    stage: int = 0
    """Enemies beaten so far."""
    countdown: int = HIT_EVERY
    hp: int = PLAYER_HP
    turns: tuple[Turn, ...] = ()
    held: Drag | None = None
    """The start of a drag that is under way, which the next drag must continue."""
    par: RunResult | None = None

    @property
    def result(self) -> RunResult:
        return RunResult(len(self.turns), self.hp, self.stage)

    @property
    def won(self) -> bool:
        return not self.gauntlet and self.stage == len(ENEMIES)


def start(settings: Settings, seed: str) -> State:
    gauntlet = settings["mode"] == "gauntlet"
    colors = Rng.named(seed, "enemies")
    enemy = gauntlet_enemy(0, colors) if gauntlet else ENEMIES[0]
    return State(
        gauntlet=gauntlet,
        drag_ms=int(settings["drag_ms"]) if settings["pace"] == "timed" else 0,
        board=opening_board(seed),
        refills=Stream.named(seed, "refills"),
        enemy_colors=colors.rest,
        enemy=enemy,
        enemy_hp=enemy.hp,
    )


def outcome(state: State) -> Outcome | None:
    if state.hp > 0 and not state.won:
        return None
    if state.gauntlet:
        return Outcome("finished", {})
    # HP is measured only here. A run that was given up unhurt would set a best.
    return Outcome("won" if state.won else "lost", {"hp": state.hp})


def measures(state: State, _counts: Counts) -> dict[str, int]:
    combos = max((turn.score.combos for turn in state.turns), default=0)
    if state.gauntlet:
        # Fewer moves are not better here, so they are no measure.
        return {"stages": state.stage, "combos": combos}
    return {"moves": len(state.turns), "combos": combos}


def result_on_giving_up(state: State) -> Result:
    """A Gauntlet cannot be won, so one that is given up keeps its stages like any other."""
    return "finished" if state.gauntlet else "lost"


def enemy_view(enemy: Enemy) -> EnemyView:
    return {
        "kind": enemy.kind,
        "max_hp": enemy.hp,
        "hit": enemy.hit,
        "weak": enemy.defense.weak,
        "resists": enemy.defense.resists,
        "shield": enemy.defense.shield,
        "shifts": enemy.shifts,
        "swap_limit": enemy.swap_limit,
        "limits_swaps": enemy.limits_swaps,
    }


def par_view(par: RunResult) -> ParView:
    return {"moves": par.moves, "hp": par.hp, "stages": par.stages}


def view(state: State, _seat: int) -> BattleView:
    return {
        "board": state.board,
        "drag_ms": state.drag_ms,
        "held": list(state.held.path) if state.held else None,
        "hp": state.hp,
        "max_hp": PLAYER_HP,
        "stage": state.stage,
        "stages": None if state.gauntlet else len(ENEMIES),
        "enemy": enemy_view(state.enemy),
        "enemy_hp": state.enemy_hp,
        "countdown": state.countdown,
        "moves": len(state.turns),
        "turns": [(turn.stage, turn.score.combos, turn.score.damage) for turn in state.turns],
        "par": par_view(state.par) if state.par else None,
    }


def draw(state: State) -> str:
    enemy, defense = state.enemy, state.enemy.defense
    twists = [
        f", shielded below {defense.shield} combos" if defense.shield else "",
        ", shifting" if enemy.shifts else "",
        f", at most {enemy.swap_limit} swaps" if enemy.limits_swaps else "",
    ]
    return "\n".join(
        [
            f"{enemy.kind.title()} {state.enemy_hp}/{enemy.hp} HP, weak to {defense.weak}, "
            f"resists {defense.resists}{''.join(twists)}, hits in {state.countdown}",
            format_board(state.board),
            f"You {state.hp}/{PLAYER_HP} HP, moves {len(state.turns)}",
        ]
    )
