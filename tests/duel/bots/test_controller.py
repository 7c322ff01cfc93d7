"""Bots in real rounds, with searches that are prompt, late or broken."""

import subprocess
import sys
from concurrent.futures import Future
from itertools import islice, pairwise, takewhile

import pytest

from orbcade.core.errors import SearchError
from orbcade.core.jobs import no_search, search_at_once
from orbcade.core.timeline import new_record
from orbcade.games.chains.bot_config import STRONGEST
from orbcade.games.chains.field import PLACEMENTS
from orbcade.games.chains.rule_sets import RULE_SETS
from orbcade.games.duel import GAME, referee
from orbcade.games.duel.bots import WARM_UP
from orbcade.games.duel.bots.levels import character_of
from orbcade.games.duel.referee import DuelReferee


def watched(searcher, seed="player", **options):
    options = {"mode": "watch", "difficulty": "hard", "opponent": 8, "challenger": 8} | options
    settings = new_record(GAME, options, seed).settings
    moves = DuelReferee(settings, seed, searcher).play_out(GAME.start(settings, seed))
    return takewhile(lambda made: not made[0].verdict, moves)


def locks(made, count):
    events = (event for _, _, events in made for event in events if event["type"] == "lock")
    return list(islice(events, count))


def broken_search(_job):
    failed = Future()
    failed.set_exception(SearchError("search_failed", "The search stopped."))
    return failed


@pytest.mark.parametrize(("difficulty", "level"), [("easy", 1), ("medium", 4), ("hard", 8)])
def test_a_bot_never_presses_faster_than_its_pace(difficulty, level):
    pace = character_of(difficulty, level).pace
    made = watched(search_at_once, difficulty=difficulty, opponent=level, challenger=level)
    presses = [(move, match.sides[1]) for match, move, _ in islice(made, 300) if move.seat == 1]
    assert len(presses) > 30
    assert all(b.at - a.at >= pace.press_ms for (a, _), (b, _) in pairwise(presses))
    firsts = [
        move.at - side.appeared_at for move, side in presses if side.pair and side.inputs == 1
    ]
    assert set(firsts) == {pace.think_ms}


def test_the_pair_locks_where_the_search_said():
    chosen = {}

    def noting(job):
        answer = search_at_once(job)
        chosen[job.args[0].field, job.args[0].pairs[0]] = answer.result()
        return answer

    checked, before = 0, None
    for match, _, events in watched(noting, challenger=7):
        for lock in (event for event in events if event["type"] == "lock" and event["number"] > 12):
            key = before.sides[lock["seat"]].field, lock["colors"]
            assert (lock["pivot"][0], lock["turn"]) == chosen[key]
            checked += 1
        before = match
    assert checked > 10


@pytest.mark.parametrize("seed", "abc")
def test_twins_part_ways_in_the_opening(seed):
    opening = locks(watched(search_at_once, seed), 12)
    left, right = ([lock["field"] for lock in opening if lock["seat"] == seat] for seat in (0, 1))
    assert left[4] != right[4]


def test_a_search_is_told_only_what_a_player_sees():
    jobs = []
    locks(watched(lambda job: jobs.append(job) or no_search(job)), 10)
    assert {job.lane for job in jobs} == {"live"}
    assert {len(position.pairs) for job in jobs for position in job.args[:2]} <= {1, 2}


def test_a_late_or_failed_search_costs_no_time_and_the_moves_are_sound():
    late, failed = (locks(watched(searcher), 120) for searcher in (no_search, broken_search))
    assert late == failed
    assert len(late) == 120
    assert any(lock["steps"] for lock in late)


def test_a_search_that_was_not_waited_for_is_dropped():
    waiting = []
    locks(watched(lambda _job: waiting.append(Future()) or waiting[-1]), 10)
    assert len(waiting) >= 10
    assert all(pending.cancelled() for pending in waiting[:-2])


def test_custom_rules_are_played_by():
    made = list(islice(watched(search_at_once, hard_drop=True, colors=4, preview=2), 200))
    actions = {move.text.split()[0] for _, move, _ in made}
    assert "drop" in actions
    assert "soft" not in actions


def test_advice_comes_from_the_last_opponents_search():
    for name, rules in RULE_SETS.items():
        assert character_of("hard", 8, rules).config == STRONGEST[name]


def test_a_view_is_built_once_for_each_pair_and_not_for_each_poll(monkeypatch):
    shown = []

    def noting(match, seat):
        shown.append((seat, match.sides[seat].number))
        return GAME.view(match, seat)

    monkeypatch.setattr(referee, "view", noting)
    locks(watched(no_search), 10)
    assert len(set(shown)) == len(shown) >= 10


def test_warming_up_runs_the_search():
    assert [job.run() in PLACEMENTS for job in WARM_UP] == [True]


def test_the_game_and_its_commands_load_without_numba_or_numpy():
    script = (
        "import sys, orbcade.cli.duel;sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
