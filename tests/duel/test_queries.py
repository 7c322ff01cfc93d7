from orbcade.core.options import resolve
from orbcade.games.duel import GAME, watch


def ask(name, **args):
    tool = GAME.tools[name]
    return tool.answer(resolve(tool.params, args)).run()


def test_a_watched_round_ends_and_comes_out_the_same_when_played_again():
    bout = {"opponent": 1, "challenger": 3, "seed": "1"}
    last = {**bout, "first": len(ask("bout", **bout)["times"]) - 1}
    [frame] = ask("bout_frames", **last)
    assert frame["view"]["verdict"]
    watch._round.cache_clear()
    assert ask("bout_frames", **last) == [frame]
