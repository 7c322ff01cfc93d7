import pickle
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import example, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

import orbcade
import orbcade.envs
from orbcade.core.rng import Rng, Stream
from orbcade.core.timeline import new_record
from orbcade.envs.solo_kernel import START
from orbcade.envs.solo_seeding import begin_streams
from orbcade.games.chains.bot_config import Position
from orbcade.games.chains.field import (
    COLORS,
    PLACEMENTS,
    is_lost,
    open_placements,
    place,
    resolve,
)
from orbcade.games.chains.notation import format_field
from orbcade.games.duel import GAME
from orbcade.games.duel.bots.heuristics import greedy_move
from orbcade.games.duel.side import with_next_pair
from tests.lab.pages import expect_field, press
from tests.support.files import give_file

ID = "Orbcade/ChainSolo-v0"
OPTIONS = [{}, {"colors": 4, "preview": 2}, {"rules": "tsu"}]


class PlainGame:
    """The duel's own dealing and the field's plain rules, with no kernel."""

    def __init__(self, seed, options):
        record = new_record(GAME, {"mode": "solo", **options}, seed)
        match = GAME.start(record.settings, seed)
        self.rules, self.side = match.rules, match.sides[0]

    def legal(self):
        return list(map(PLACEMENTS.index, open_placements(self.side.field, self.rules.rule_set)))

    def step(self, action):
        side, rule_set = self.side, self.rules.rule_set
        placement = PLACEMENTS[min(self.legal(), key=lambda legal: abs(legal - action))]
        chain = resolve(place(side.field, side.queue[0], placement, rule_set), rule_set)
        side = side._replace(field=chain.field, queue=side.queue[1:])
        self.side = with_next_pair(side, self.rules, 0)
        return chain.points / 70 if self.rules.rule_set.scoring else chain.garbage, len(chain.steps)

    def greedy_action(self):
        """Long games and chains are rare in random play."""
        field, rule_set = self.side.field, self.rules.rule_set
        legal = open_placements(field, rule_set)
        return PLACEMENTS.index(
            greedy_move(Position(field, self.side.queue, legal, rules=rule_set))
        )


def letters(one_hot):
    assert one_hot.sum(axis=-1).max() <= 1
    codes = one_hot @ np.arange(1, one_hot.shape[-1] + 1)
    return tuple("".join(f" {COLORS}#"[code] for code in row).rstrip() for row in codes)


def assert_shows(plain, field, pairs, mask):
    assert letters(field) == plain.side.field
    assert letters(pairs) == (*plain.side.queue, "")[:3]
    assert np.flatnonzero(mask).tolist() == (plain.legal() or list(range(22)))


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_the_batch_equals_the_plain_rules_step_for_step(options):
    met = Counter()

    @settings(max_examples=3)
    @example(seed=7, games=6)
    @given(seed=st.integers(0, 2**40), games=st.integers(1, 9))
    def check(seed, games):
        envs, rng = gymnasium.make_vec(ID, games, **options), np.random.default_rng(seed)
        envs.reset(seed=seed)
        plains = [PlainGame(str(seed + game), options) for game in range(games)]
        for _ in range(140):
            actions = rng.integers(22, size=games)
            if plains[0].legal():
                actions[0] = plains[0].greedy_action()
            seen, rewards, terminated, truncated, info = envs.step(actions)
            for game, plain in enumerate(plains):
                expected = (0, 0, False)
                if legal := plain.legal():
                    expected = (*plain.step(actions[game]), actions[game] not in legal)
                else:
                    plains[game] = plain = PlainGame(envs._games.seed_of(game), options)
                assert (rewards[game], info["chain"][game], info["illegal"][game]) == expected
                assert (terminated[game], truncated[game]) == (is_lost(plain.side.field), False)
                mask = info["action_mask"][game]
                assert_shows(plain, seen["field"][game], seen["pairs"][game], mask)
                met.update(
                    long_chain=expected[1] >= 3,
                    illegal=expected[2],
                    restart=not legal,
                    whole_deck=plain.side.number > 130,
                    top_row=max(map(len, plain.side.field))
                    == 12 + plain.rules.rule_set.hidden_rows,
                )

    check()
    assert all(met.values()), met


def test_an_unfair_number_is_drawn_again_as_the_rules_do():
    """Five colors reject one number in 2**64, so the stream is worked back from that number."""

    def unmixed(number):
        for shift, mixer in ((31, 0x94D049BB133111EB), (27, 0xBF58476D1CE4E5B9), (30, 1)):
            number = (
                (number ^ number >> shift ^ number >> 2 * shift) * pow(mixer, -1, 2**64) % 2**64
            )
        return (number - 0x9E3779B97F4A7C15) % 2**64

    pairs = Stream(unmixed(2**64 - 1))
    assert Rng(pairs).next64() == 2**64 - 1
    games = gymnasium.make_vec(ID, 1)._games
    games._games.streams[0] = unmixed(pairs.position)
    rng = Rng(pairs)
    dealt = letters(games.step(np.array([START]))[1][0])
    assert "".join(dealt) == "".join(rng.choice(COLORS) for _ in range(4))


def test_a_seed_of_any_number_of_digits_begins_the_stream_that_the_rules_begin():
    seeds = [0, 2**32 - 1, *(10**digits - less for digits in range(1, 10) for less in (0, 1))]
    streams = np.zeros(len(seeds), np.uint64)
    begin_streams(streams, np.arange(len(seeds)), np.array(seeds))
    assert streams.tolist() == [Stream.named(str(seed), "duel rounds").position for seed in seeds]


def test_the_seeds_of_many_episodes_are_those_of_a_single_environment():
    envs, env = gymnasium.make_vec(ID, 1), gymnasium.make(ID)
    envs.reset(seed=5), env.reset(seed=5)
    for _ in range(150):
        np.testing.assert_array_equal(envs.reset()[0]["pairs"][0], env.reset()[0]["pairs"])


def test_a_numpy_seed_does_not_wrap_around():
    envs = gymnasium.make_vec(ID, 2)
    envs.reset(seed=np.int32(2**31 - 1))
    assert envs.record_of(np.int64(1)).seed == str(2**31)


def test_a_batch_with_no_real_step_limit_keeps_only_the_moves_of_its_episodes():
    envs = gymnasium.make_vec(ID, 64, max_episode_steps=10**30)
    envs.reset(seed=0)
    size = len(pickle.dumps(envs))
    for _ in range(1000):
        envs.step(np.full(64, 7))
    assert len(pickle.dumps(envs)) < size + 64 * 100


def assert_equal(ours, theirs):
    if isinstance(theirs, tuple):
        for pair in zip(ours, theirs, strict=True):
            assert_equal(*pair)
    elif isinstance(theirs, dict):
        for key in theirs:
            applies = theirs.get(f"_{key}", ...)
            assert_equal(ours[key][applies], theirs[key][applies])
    else:
        np.testing.assert_array_equal(ours, theirs, strict=True)


@pytest.mark.parametrize("rules", ["standard", "tsu"])
def test_the_batch_equals_as_many_single_environments(rules):
    options = {"rules": rules, "max_episode_steps": 33, "render_mode": "ansi"}
    both = gymnasium.make_vec(ID, 5, **options), gymnasium.make_vec(ID, 5, "sync", **options)
    rng, ends = np.random.default_rng(1), np.zeros(2)
    some = np.array([True, False, False, True, False])
    for reset in (
        lambda envs: envs.reset(seed=3),
        lambda envs: envs.reset(),
        lambda envs: envs.reset(options={"reset_mask": some.copy()}),
        lambda envs: envs.reset(seed=4, options={"seed": "by name"}),
        lambda envs: envs.reset(seed=[9, None, 9, 1, None], options={"seed": None}),
    ):
        assert_equal(*map(reset, both))
        # Compared afterwards, so that a step which overwrote an earlier one's arrays would show.
        steps = [
            [envs.step(actions) for envs in both] for actions in rng.integers(22, size=(45, 5))
        ]
        for ours, theirs in steps:
            assert_equal(ours, theirs)
            assert ours[0] in both[0].observation_space
            ends += np.sum(ours[2:4], axis=1)
        assert both[0].render() == both[1].render()
        assert both[0].record_of(3).moves == both[1].envs[3].unwrapped.record.moves
    assert ends.all()


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
def test_it_passes_gymnasiums_checker(options):
    check_env(gymnasium.make(ID, **options).unwrapped)


def play_episode(env, seed):
    """Returns the last field, and the best chain."""
    rng, best_chain, has_ended = np.random.default_rng(seed), 0, False
    env.reset(seed=seed)
    while not has_ended:
        seen, _, terminated, truncated, info = env.step(rng.integers(22))
        best_chain, has_ended = max(best_chain, info["chain"]), terminated or truncated
    return letters(seen["field"]), best_chain


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_an_episode_is_saved_as_a_record_of_the_real_game(options, tmp_path):
    env = gymnasium.make(ID, max_episode_steps=40, **options)
    for seed in range(8):
        field, best_chain = play_episode(env, seed)
        env.unwrapped.save(tmp_path / "episode.json")
        replayed = orbcade.load(tmp_path / "episode.json")
        assert (replayed.record.seed, replayed.outcome.result) == (str(seed), "finished")
        assert tuple(replayed.view()["sides"][0]["field"]) == field
        assert replayed.outcome.measures["best_chain"] == best_chain


def test_the_librarys_game_and_a_pickled_copy_keep_up_with_the_episode():
    env = gymnasium.make(ID, rules="tsu").unwrapped
    for seed in (1, 2):
        env.reset(seed=seed)
        twin = pickle.loads(pickle.dumps(env))
        for action in (0, 7, 21, 12, 12, 3):
            stepped = env.step(action)
            assert env.game.side().field == letters(stepped[0]["field"])
            np.testing.assert_equal(twin.step(action), stepped)


def test_a_lost_game_stays_as_it_ended():
    env = gymnasium.make(ID).unwrapped
    field, _ = play_episode(env, 0)
    moves = env.record.moves
    seen, *outcome, _ = env.step(0)
    assert (letters(seen["field"]), outcome, env.record.moves) == (field, [0, True, False], moves)


def test_a_rendering_shows_the_field_and_the_pairs():
    text, pixels = (gymnasium.make_vec(ID, 2, render_mode=mode) for mode in ("ansi", "rgb_array"))
    pair, *_ = letters(text.reset(seed=0)[0]["pairs"][0])
    pixels.reset(seed=0)
    before = pixels.render()[0]
    assert text.render()[0].startswith(f"pair {pair}, next ")
    text.step([1, 0]), pixels.step([1, 0])
    assert f"|{pair[0]} {pair[1]} . . . .|\n+-" in text.render()[0]
    floor_cells = np.s_[-48, 20:200:32]
    has_changed = (pixels.render()[0] != before)[floor_cells].any(axis=1)
    assert has_changed.tolist() == [1, 1, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda envs: envs.step([0, 22]), "from 0 to 21, not 22"),
        (lambda envs: envs.step([0, -1]), "from 0 to 21, not -1"),
        (lambda envs: envs.step([0.5, 1]), "not 0.5"),
        (lambda envs: envs.step([0, 1, 2]), r"shape \(2,\), not \(3,\)"),
        (lambda envs: envs.reset(seed=[1]), "2 seeds"),
        (lambda envs: envs.reset(seed=[5, 10**64]), "A seed has"),
        (lambda envs: envs.reset(options={"seed": ""}), "A seed has"),
        (lambda envs: envs.reset(options={"reset_mask": [True]}), "reset_mask"),
        (lambda envs: gymnasium.make_vec(ID, 0), "num_envs"),
        (lambda envs: gymnasium.make_vec(ID, 2, colors=9), "colors"),
        (lambda envs: gymnasium.make(ID, ruels="tsu"), "ruels"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(misuse, cause):
    envs, twin = (gymnasium.make_vec(ID, 2) for _ in range(2))
    envs.reset(seed=1), twin.reset(seed=1)
    with pytest.raises(orbcade.OrbcadeError, match=cause):
        misuse(envs)
    assert_equal(envs.step([3, 4]), twin.step([3, 4]))


def test_nothing_is_played_before_a_reset():
    with pytest.raises(gymnasium.error.ResetNeeded):
        gymnasium.make_vec(ID, 2).step([0, 0])
    with pytest.raises(gymnasium.error.ResetNeeded):
        gymnasium.make(ID).unwrapped.step(0)


def test_the_example_learns_to_chain(tmp_path):
    script = Path(__file__).parents[2] / "examples" / "train_chains.py"
    # In a process of its own, since it limits NumPy's threads before NumPy loads.
    command = [sys.executable, script, "--steps", "150000", "--replay", tmp_path / "a.json"]
    printed = subprocess.check_output(command, text=True)
    lines = re.findall(r"best chain (\S+), garbage a pair (\S+),", printed)
    (random_chain, random_garbage), (chain, garbage) = np.array(lines, float)
    assert chain > 2 * random_chain
    assert garbage > 3 * random_garbage
    assert orbcade.load(tmp_path / "a.json").outcome.measures["pairs"] > 30


@pytest.mark.slow
def test_the_browser_plays_an_episode_to_its_last_field(tabs, tmp_path):
    env = gymnasium.make(ID, rules="tsu", max_episode_steps=25)
    field, _ = play_episode(env, 1)
    env.unwrapped.save(tmp_path / "episode.json")
    page = tabs.open("/replay", motion=False)
    give_file(page, "Choose a file", (tmp_path / "episode.json").read_bytes())
    expect(page.get_by_role("slider")).to_be_visible()
    page.get_by_role("slider").press("End")
    press(page, "Open in the Lab")
    expect_field(page, format_field(field))
