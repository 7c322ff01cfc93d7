from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import orbcade
from orbcade.core.errors import IllegalMoveError
from orbcade.core.moves import HOUSE, Move
from orbcade.core.timeline import GIVE_UP, Timeline, settings_of
from orbcade.games.chains.field import EMPTY, HEIGHT, PLACEMENTS, UP, place, resolve
from orbcade.games.chains.notation import format_field, parse_field
from orbcade.games.lab import GAME, answers, play, solver
from orbcade.games.lab.goals import TARGETS, Goal
from orbcade.games.lab.puzzles import KINDS, RECIPES, is_fair, make_puzzle
from orbcade.games.lab.turns import format_placement, played

EVERY = 10**9
PAIR_COUNTS = {"easy": {1}, "normal": {2}, "hard": {3}, "expert": {4, 5}}


def solves(field, pairs, goal, placements):
    *_, last = played(field, pairs, placements)
    return goal.is_met_by(last)


@pytest.mark.parametrize(("difficulty", "kind"), list(product(RECIPES, KINDS)))
def test_a_puzzle_needs_every_pair_and_few_sequences_solve_it(difficulty, kind):
    for seed in "abc":
        field, pairs, goal, placements = make_puzzle(difficulty, kind, seed)
        assert len(pairs) in PAIR_COUNTS[difficulty]
        assert bool(goal.target) == (kind == "clear")
        assert resolve(field).steps == ()
        assert solves(field, pairs, goal, placements)
        assert len(solver.solve(field, pairs, goal).placements) == len(pairs)
        share = solver.count_solutions(field, pairs, goal, EVERY).solutions / solver.sequence_count(
            pairs
        )
        assert 0 < share < (0.2 if len(pairs) == 1 else 0.1)


@pytest.mark.parametrize("seed", "abcd")
def test_the_share_holds_when_counted_without_the_solver(seed):
    field, pairs, goal, _ = make_puzzle("normal", "any", seed)
    chains = [list(played(field, pairs, line)) for line in product(PLACEMENTS, repeat=2)]
    assert not any(goal.is_met_by(first) for first, _ in chains)
    assert 0 < sum(goal.is_met_by(last) for _, last in chains) < 0.1 * len(chains)


def test_an_unfair_puzzle_is_turned_down():
    fair = make_puzzle("normal", "chain", "a")
    assert is_fair(fair, 10)
    assert not is_fair(fair._replace(pairs=(*fair.pairs, "PP")), 10)
    assert not is_fair(fair._replace(goal=Goal(18)), 10)
    assert not is_fair(fair._replace(field=parse_field("..PPP."), pairs=("PP",), goal=Goal()), 5)


@pytest.mark.parametrize(
    ("difficulty", "puzzle"),
    [
        ("easy", ".Y..../.O..../.Y..../.G..../.G..../GO.O../GOOG.G OY chain:2"),
        ("normal", "..P.../..YP.#/OO#YYY PO,OP clear"),
        ("hard", ".B..../.YB.../.PBP../.PYB.O/.PYPOO OP,BP,PY clear"),
        ("expert", "...B../.P.O.G/.G.O.B/.GGB.B/.P##GG/PPOBBB PG,PP,OB,PG clear"),
    ],
)
def test_a_seed_means_the_same_puzzle_forever(difficulty, puzzle):
    field, pairs, goal, _ = make_puzzle(difficulty, "any", "1")
    assert f"{format_field(field)} {','.join(pairs)} {goal}" == puzzle


def test_seeds_give_different_puzzles():
    assert len({make_puzzle("easy", "any", str(seed)).field for seed in range(100)}) == 100


@st.composite
def problems(draw):
    """Few colors make many solutions, and tall columns make walls."""
    colors = draw(st.sampled_from(["PB", "GYO"]))
    rng = draw(st.randoms(use_true_random=True))
    heights = rng.choices(draw(st.sampled_from([(0, 1, 2), (0, 3, 11, HEIGHT)])), k=6)
    field = tuple("".join(rng.choices(colors * 2 + "#", k=height)) for height in heights)
    pairs = ["".join(rng.choices(colors, k=2)), colors[0] * 2, "".join(rng.choices(colors, k=2))]
    target = rng.choice(["", "", *TARGETS])
    return resolve(field).field, pairs, Goal(rng.randint(1, 2), rng.random() < 0.3, target)


@settings(max_examples=25)
@given(problems())
def test_the_kernel_counts_what_the_plain_rules_count(problem):
    count = solver.plain_count_solutions(*problem, EVERY).solutions
    assert solver.count_solutions(*problem, EVERY).solutions == count
    first = solver.count_solutions(*problem, 1).first
    assert solves(*problem, first) if count else first == ()


def test_a_search_out_of_budget_is_not_called_unsolvable():
    field, pairs, goal, _ = make_puzzle("expert", "chain", "a")
    assert solver.solve(field, pairs, goal, budget=100).solvable is None


def test_a_full_column_is_a_wall():
    walled = ("PPP", "#" * HEIGHT, "", "", "", "")
    assert resolve(place(walled, "PB", (0, UP))).steps
    assert solver.solve(walled, ["PB"], Goal()).solvable is False


def test_a_color_may_be_cleared_by_losing_it_above_the_top_row():
    field, pairs = ("#" * (HEIGHT - 1), "", "", "", "G", "G"), ["BP", "YY", "GG"]
    solvable, placements = solver.solve(field, pairs, Goal(target="P"))
    assert solvable
    assert placements[0] == (0, UP)
    assert solves(field, pairs, Goal(target="P"), placements)


def test_each_return_to_placing_is_a_new_try():
    solution = [format_placement(each) for each in make_puzzle("normal", "any", "1").placements]
    game = orbcade.start("lab", seed="1", difficulty="normal")
    for move in ("1 up", "1 up"):
        game.move(move)
    with pytest.raises(IllegalMoveError, match="no pair left"):
        game.move("2 up")
    for move in ("back", "back", "1 up", "retry", *solution):
        game.move(move)
    assert (game.outcome.result, game.outcome.measures["tries"]) == ("won", 3)


def test_a_hint_goes_back_no_further_than_it_must():
    settings = {"field": "....GG", "pairs": "GB,GY", "goal": "chain:1"}
    start = play.start(settings_of(GAME, settings), "")

    def hint_after(*fields):
        return answers.hint(start._replace(fields=(*start.fields, *map(parse_field, fields))))

    assert hint_after("..BGGG")["back"] == 0
    assert hint_after("GB..GG")["back"] == 1
    assert hint_after("..BGGG", "GYBGGG")["back"] == 1
    assert answers.hint(start._replace(fields=(EMPTY,))) is None


@pytest.mark.parametrize("ending", [Move("resign"), Move(GIVE_UP, seat=HOUSE)])
def test_a_puzzle_that_is_given_up_counts_only_the_tries_that_were_begun(ending):
    timeline = Timeline.begin(GAME, settings_of(GAME, GAME.manifest.tutorial.settings), "")
    for move in (Move("6 up"), Move("retry"), ending):
        timeline, _ = timeline.after(move)
    assert (timeline.outcome.result, timeline.outcome.measures["tries"]) == ("lost", 1)
