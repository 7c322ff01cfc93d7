import re
from pathlib import Path

from orbcade.core.options import resolve
from orbcade.games.duel import GAME, watch
from orbcade.games.duel.bot_ratings import BOT_RATINGS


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


def test_the_bots_ratings_are_those_that_the_manual_measured():
    manual = (Path(__file__).parents[2] / "docs" / "duel-bots.md").read_text("utf-8")
    rows = re.findall(r"^\| \d \w+ " + r"\| (\d+) ± [^|]+" * 3, manual, re.MULTILINE)
    tables = (zip(*table.values(), strict=True) for table in BOT_RATINGS.values())
    assert [tuple(map(int, row)) for row in rows] == [row for table in tables for row in table]
