"""Each game's real jobs, to be run in a new process after its warm-up."""

from orbcade.core.jobs import Job
from orbcade.core.options import resolve
from orbcade.core.timeline import new_record
from orbcade.games import GAMES
from orbcade.kernels import policy
from orbcade.kernels.decorator import KERNELS

_BOARD = "ETVDLTVDLEET" * 3
_STUDY = {"columns": "YY,B,BB,G,,", "pairs": "YB,YB,GG"}

OPTIONS = {
    "sort": [{}, {"custom": "ABAB/BABA/-/-"}],
    "lab": [{"difficulty": "hard"}],
}
TOOL_CALLS = {
    "battle": [
        ("solve", {"board": _BOARD, "goal": "combos"}),
        ("solve", {"board": _BOARD, "weak": "E", "shield": 2}),
        ("solve", {"board": "RGBLDHJ" * 6}),
    ],
    "trainer": [("solve", {"board": "ETVDLS" * 5})],
    "duel": [("bout", {"seed": "1", "difficulty": "hard", "challenger": 2})],
    "sort": [("solve", {"level": "ABAB/BABA/-/-"}), ("is_lost", {"level": "ABAB/BABA"})],
    "lab": [
        ("solve", {**_STUDY, "goal": "chain:2"}),
        ("bot", {**_STUDY, "style": "build"}),
        ("bot", {**_STUDY, "style": "fight"}),
    ],
}
NEEDS_A_MOVE = {("battle", "review")}


def _answers(game):
    for options in OPTIONS.get(game.name, [{}]):
        record = new_record(game, options, "1")
        line = [game.start(record.settings, record.seed)]
        for name, advice in game.advice.items():
            if (game.name, name) not in NEEDS_A_MOVE:
                yield advice.answer(line, resolve(advice.params, {}))
    for name, args in TOOL_CALLS[game.name]:
        tool = game.tools[name]
        yield tool.answer(resolve(tool.params, args))


def kernels_first_used_after_warm_up(name):
    """Also gives the kernels that the warm-up compiled or loaded."""
    game = GAMES[name]
    for job in game.warm_up:
        job.run()
    warmed_up = {target for target, kernel in KERNELS.items() if kernel.signatures}
    before = set(policy.entries_used)
    for answer in _answers(game):
        if isinstance(answer, Job):
            answer.run()
    return policy.entries_used - before, warmed_up
