"""The environments pass their projects' checkers, and mean what docs/environments.md says."""

import re
import subprocess
import sys
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test
from playwright.sync_api import expect

import orbcade
from orbcade.envs import chain_duel_v0
from orbcade.envs.duel_coding import MOVES
from orbcade.envs.orb_battle import DOWN, DROP, LEFT, RIGHT, UP
from tests.support.files import give_file

SORT, BATTLE, DUEL = (f"Orbcade/{name}-v0" for name in ("BallSort", "OrbBattle", "ChainDuel"))
VARIANTS = [
    (SORT, {}),
    (SORT, {"colors": 6, "capacity": 5, "hidden": True, "pour": True}),
    (BATTLE, {}),
    (BATTLE, {"mode": "gauntlet", "swaps": 3}),
    (DUEL, {}),
    (DUEL, {"rules": "tsu", "opponent": "easy-2"}),
]


def random_episode(env, seed):
    """Each step's result, until the episode ends."""
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    is_over = False
    while not is_over:
        result = env.step(env.action_space.sample(info["action_mask"]))
        _, _, terminated, truncated, info = result
        is_over = terminated or truncated
        yield result


def letters(planes, alphabet):
    return "".join(alphabet[row.argmax()] for row in planes if row.any())


@pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_gymnasium_s_checker_passes_without_a_warning(name, options):
    check_env(gymnasium.make(name, **options).unwrapped)


@pytest.mark.filterwarnings("ignore:Observation (space|is not)", "ignore:Action mask.*all zeros")
@pytest.mark.parametrize("rules", ["standard", "tsu"])
def test_pettingzoo_s_checkers_pass(rules):
    api_test(chain_duel_v0.env(rules=rules), num_cycles=100)
    seed_test(lambda: chain_duel_v0.env(rules=rules), num_cycles=20)
    render_test(chain_duel_v0.env)


@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_an_episode_stays_in_its_spaces_and_its_record_replays(name, options, tmp_path):
    env = gymnasium.make(name, render_mode="rgb_array", **options)
    env.reset(seed=0)
    first_frame = env.render()
    for observation, _, _, _, info in random_episode(env, 1):
        assert observation in env.observation_space
        assert not info["illegal"]
        assert (info["action_mask"] == env.unwrapped.action_masks()).all()
    assert env.render().shape == first_frame.shape
    assert (env.render() != first_frame).any()
    env.unwrapped.save(tmp_path / "episode.json")
    assert str(orbcade.load(tmp_path / "episode.json")) == str(env.unwrapped.game)


def test_a_seed_deals_the_library_s_game_and_then_others():
    env = gymnasium.make(SORT, render_mode="ansi")
    env.reset(seed=7)
    assert env.render() == str(orbcade.start("sort", seed="7"))
    env.reset()
    assert env.unwrapped.record.seed != "7"
    env.reset(options={"seed": "mine"})
    assert env.unwrapped.record.seed == "mine"


def test_sorting_earns_one_less_the_steps():
    env = gymnasium.make(SORT, hidden=True)
    observation, _ = env.reset(seed=1)
    play = env.unwrapped.game
    assert [letters(tube, "ABCD?") for tube in observation] == play.view()["tubes"]
    _, total, terminated, _, info = env.step(0)
    assert (info["illegal"], terminated, play.record.moves) == (True, False, ())
    while not terminated:
        source, target = (int(tube) - 1 for tube in play.hint().split("-"))
        _, reward, terminated, _, _ = env.step(6 * source + target)
        total += reward
    assert total == pytest.approx(1 - 0.002 * (len(play.record.moves) + 1))


def test_a_dead_end_ends_the_episode_and_costs_one():
    env = gymnasium.make(SORT, colors=8, difficulty="expert")
    *_, (_, reward, terminated, _, _) = random_episode(env, 1)
    assert (reward, terminated) == (-1.002, True)
    assert orbcade.solve_level(env.unwrapped.game.view()["tubes"]).solvable is False


def test_beating_each_enemy_earns_one():
    env = gymnasium.make(BATTLE)
    observation, _ = env.reset(seed=1)
    play, total = env.unwrapped.game, 0
    assert letters(observation["board"].reshape(36, 6), "ETVDL") == play.view()["board"]
    assert observation["damage"].tolist() == [1.5, 0.5, 1, 1]
    ways = {-6: UP, 1: RIGHT, 6: DOWN, -1: LEFT}
    while hint := play.hint():
        path = list(map(int, hint.split(",")))
        for cell, action in zip(path, [path[0], *map(ways.get, np.diff(path))], strict=True):
            observation, reward, terminated, _, _ = env.step(action)
            held = np.flatnonzero(observation["board"][..., 5]).tolist()
            assert held == [cell] or (len(path) == 13 and cell == path[-1])
        if held:
            _, reward, terminated, _, _ = env.step(DROP)
        total += reward
    assert (terminated, total) == (True, pytest.approx(3))


def test_a_drag_stays_on_the_board_and_must_change_it():
    env = gymnasium.make(BATTLE, swaps=2, render_mode="ansi")
    env.reset(seed=1)
    opening = env.render()
    assert np.flatnonzero(env.step(5)[4]["action_mask"]).tolist() == [DOWN, LEFT]
    assert env.step(DROP)[4]["illegal"]
    assert env.step(DOWN)[4]["action_mask"][DROP]
    assert env.render().endswith("Holding cell 11")
    env.step(UP)
    assert (env.render(), env.unwrapped.record.moves) == (opening, ())
    *_, last = random_episode(env, 1)
    assert last[1] < -0.5


def test_a_duel_shows_both_sides_and_pays_for_the_verdict():
    env = gymnasium.make(DUEL, opponent="easy-8")
    for observation, reward, terminated, _, _ in random_episode(env, 1):
        for seat in (0, 1):
            side = env.unwrapped.game.side(seat)
            columns = observation["fields"][seat]
            assert tuple(letters(column, "PBGYO#") for column in columns) == side.field
            pairs = [letters(pair, "PBGYO") for pair in observation["pairs"][seat]]
            assert pairs == [side.pair or "", *side.next, ""]
            garbage = observation["numbers"][4 * seat : 4 * seat + 2] * 72
            assert garbage.round().tolist() == [side.waiting, side.incoming]
        assert reward == (-1 if terminated else 0)


def test_an_illegal_placement_is_replaced_by_the_nearest():
    env = gymnasium.make(DUEL, pace=(0, 0))
    _, info = env.reset(seed=1)
    while info["action_mask"][0]:
        *_, info = env.step(0)
    twin = env.unwrapped.game.copy()
    twin.move(MOVES[info["action_mask"].argmax()])
    assert env.step(0)[4]["illegal"]
    assert twin.record == env.unwrapped.record


def test_two_agents_rewards_are_opposite_and_count_garbage_if_asked():
    env, totals = chain_duel_v0.env(garbage_reward=0.125), {"player_0": 0, "player_1": 0}
    env.reset(seed=2)
    duel, sent = env.unwrapped.game, [0, 0]
    for agent in env.agent_iter():
        observation, reward, terminated, _, _ = env.last()
        totals[agent] += reward
        if terminated:
            env.step(None)
            continue
        assert agent == f"player_{duel.turn}"
        assert not env.observe(f"player_{1 - duel.turn}")["action_mask"].any()
        fields = observation["observation"][:936].reshape(2, 6, 13, 6)
        assert (
            tuple(letters(column, "PBGYO#") for column in fields[0]) == duel.side(duel.turn).field
        )
        legal = [MOVES[action] for action in np.flatnonzero(observation["action_mask"])]
        move = max(legal, key=lambda move: duel.preview(move).garbage) if duel.turn else legal[-1]
        for event in duel.copy().move(move):
            sent[event.get("seat", 0)] += event.get("sent", 0)
        env.step(MOVES.index(move))
    assert sent[0] != sent[1]
    verdict = {"won": 1, "lost": -1}[duel.outcome.result]
    assert totals["player_0"] == -totals["player_1"] == verdict + (sent[0] - sent[1]) / 8


@pytest.mark.parametrize("action", [-1, 99, 1.0, "1", None])
def test_an_action_outside_the_space_is_refused(action):
    for env in (gymnasium.make(SORT, disable_env_checker=True), chain_duel_v0.env()):
        env.reset(seed=1)
        with pytest.raises(orbcade.IllegalMoveError, match="whole number from 0"):
            env.step(action)


@pytest.mark.parametrize(
    ("name", "options"),
    [(SORT, {"colors": 5}), (BATTLE, {"swaps": 0}), (DUEL, {"opponent": "self"}), (DUEL, {"x": 1})],
)
def test_a_bad_option_is_refused_when_the_environment_is_made(name, options):
    with pytest.raises(orbcade.SettingsError):
        gymnasium.make(name, **options)


def test_two_agents_are_truncated_together(monkeypatch):
    monkeypatch.setattr(chain_duel_v0, "MAX_STEPS", 3)
    env, endings = chain_duel_v0.env(), []
    env.reset(seed=1)
    for _ in env.agent_iter():
        _, _, terminated, truncated, _ = env.last()
        endings.append((terminated, truncated))
        env.step(None if truncated else 0)
    assert endings == [(False, False)] * 3 + [(False, True)] * 2


def test_a_missing_extra_is_named():
    program = "import sys; sys.modules['gymnasium'] = None; import orbcade.envs"
    failed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "extra `envs`" in failed.stderr


@pytest.mark.slow
def test_an_episode_of_each_game_is_watched_in_the_browser(tabs):
    page = tabs.open("/", motion=False)
    for name, title in ((SORT, "Ball Sort"), (BATTLE, "Orb Battle"), (DUEL, "Chain Duel")):
        env = gymnasium.make(name, max_episode_steps=60)
        list(random_episode(env, 1))
        page.goto("/replay")
        give_file(page, "Choose a file", env.unwrapped.record.to_json().encode())
        page.get_by_role("slider").press("End")
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        expect(page.locator(".replay-readout")).to_have_text(re.compile(r"(?!0:00)(\d:\d\d) / \1"))


@pytest.mark.parametrize("name", [SORT, BATTLE, DUEL, "Orbcade/ChainSolo-v0"])
def test_the_actions_for_a_hint_make_that_move(name):
    env = gymnasium.make(name).unwrapped
    env.reset(seed=1)
    for _ in range(3):
        expected = env.game.copy()
        expected.move(hint := env.game.hint())
        assert not any(env.step(action)[-1]["illegal"] for action in env.actions_for(hint))
        assert str(env.game) == str(expected)


def test_a_drag_s_actions_end_in_a_drop_unless_it_uses_every_swap():
    env = gymnasium.make(BATTLE, swaps=2).unwrapped
    env.reset(seed=1)
    assert env.actions_for("16,10") == [16, UP, DROP]
    assert env.actions_for("16,15,21") == [16, LEFT, DOWN]
    with pytest.raises(orbcade.IllegalMoveError, match="3 swaps, and this environment allows 2"):
        env.actions_for("16,17,11,10")


def test_arguments_that_only_the_library_takes_are_redirected():
    for make in (partial(gymnasium.make, SORT), partial(gymnasium.make, DUEL), chain_duel_v0.env):
        with pytest.raises(orbcade.SettingsError, match=r"seed in reset"):
            make(seed=1)
    with pytest.raises(orbcade.SettingsError, match="use ChainDuel-v0"):
        chain_duel_v0.env(opponent="easy-1")


def test_the_two_agent_duel_needs_no_import_of_its_own(monkeypatch):
    monkeypatch.delattr(orbcade.envs, "chain_duel_v0")
    assert orbcade.envs.chain_duel_v0.env().possible_agents == ["player_0", "player_1"]


def test_a_batch_names_its_games_when_asked_for_another():
    envs = gymnasium.make_vec("Orbcade/ChainSolo-v0", 2)
    envs.reset(seed=1)
    with pytest.raises(IndexError, match="no game 2; the games are 0 to 1"):
        envs.record_of(2)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("ChainSolo", {"rules": "tsu", "colors": 5}, "colors is always 4"),
        ("ChainDuel", {"rules": "tsu", "preview": 1}, "preview is always 2"),
        ("ChainDuel", {"garbage_reward": "some"}, "garbage_reward must be a number"),
    ],
)
def test_an_option_that_cannot_be_honored_is_refused(name, options, cause):
    with pytest.raises(orbcade.SettingsError, match=cause):
        gymnasium.make(f"Orbcade/{name}-v0", **options)
