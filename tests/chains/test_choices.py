"""What the building and fighting bots decide."""

from functools import cache
from itertools import count, islice, pairwise
from statistics import mean

import pytest

from orbcade.core.rng import Rng, Stream
from orbcade.games.chains.best_move import best_move
from orbcade.games.chains.bot_config import STRONGEST, Position, SearchBudget
from orbcade.games.chains.dealing import dealt_pairs
from orbcade.games.chains.field import (
    COLORS,
    EMPTY,
    RIGHT,
    UP,
    Placement,
    is_lost,
    open_placements,
    place,
    resolve,
)
from orbcade.games.chains.notation import parse_field
from orbcade.games.chains.rule_sets import TSU
from orbcade.games.chains.search import build, fight
from orbcade.games.chains.search.lookahead import invented_futures

THREE_CHAIN = parse_field(".BG.../.PBG../.PBG../.PBG..")
NEARLY_DEAD = ("#" * 10,) * 6
BUILDER, FIGHTER = build.BUILDERS["standard"], STRONGEST["standard"]
SELDOM, MOSTLY = 1 / 3, 0.8
"""Shares of positions, because a tuned fighter sometimes harasses with a small chain."""


def fired(field, pair, placement):
    return resolve(place(field, pair, placement))


def building(seed, budget):
    """Each position of a game that the builder plays alone, and what its move fired."""
    rng = Rng.named(seed, "pairs")
    field = EMPTY
    for pairs in pairwise(rng.choice(COLORS) + rng.choice(COLORS) for _ in range(51)):
        position = Position(field, pairs, open_placements(field))
        chain = fired(field, pairs[0], build.choose(position, BUILDER._replace(budget=budget)))
        yield position, chain
        field = chain.field


@cache
def small_chains():
    """Twelve positions from play whose pair can fire a chain of three or four, and no more."""

    def is_ready(position):
        chains = (fired(position.field, position.pairs[0], each) for each in position.placements)
        return max(len(chain.steps) for chain in chains) in (3, 4)

    games = ((each for each, _ in building(str(seed), SearchBudget(2, 8, 8))) for seed in count())
    first_of_each = (next(filter(is_ready, islice(game, 15)), None) for game in games)
    return list(islice(filter(None, first_of_each), 12))


def share_fired(rival=EMPTY, config=FIGHTER, **threat):
    def fires(position):
        opposite = Position(rival, position.pairs, open_placements(rival))
        placement = fight.choose(position._replace(**threat), opposite, config)
        return len(fired(position.field, position.pairs[0], placement).steps) >= 3

    return mean(map(fires, small_chains()))


@pytest.mark.parametrize("seed", "abc")
def test_the_builder_fires_a_long_chain_before_it_runs_out_of_room(seed):
    for _, chain in building(seed, BUILDER.budget):
        assert not is_lost(chain.field)
        if len(chain.steps) >= 8:
            return
    pytest.fail("no chain of 8 in 50 pairs")


def test_under_tsu_rules_the_builder_scores_100_000_in_colors_that_a_position_brings():
    field = ("O", "G", "B", "Y", "", "")
    for placed in range(50):
        pairs = dealt_pairs(TSU.deck, "BGYO", Stream(1), placed, 3)
        chain = resolve(place(field, pairs[0], best_move(field, pairs, rules=TSU).run(), TSU), TSU)
        field = chain.field
        if len(chain.steps) >= 8:
            break
    assert chain.points >= 100_000


@pytest.mark.parametrize("round_ms", [0, 300_000])
def test_under_tsu_rules_a_fighter_counters_at_any_target(round_ms):
    field = parse_field(".GYBO./.PGYBO/.PGYBO/.PGYBO")
    waiting = 4000 // TSU.scoring.margin.target_at(round_ms)
    position = Position(
        field, ("PP", "BY", "GY"), open_placements(field), waiting, rules=TSU, round_ms=round_ms
    )
    assert len(fired(field, "PP", fight.choose(position, None, STRONGEST["tsu"])).steps) == 5


@pytest.mark.parametrize("colors", [4, 5])
def test_each_color_has_one_future_that_begins_without_it(colors):
    palette = set(range(1, colors + 1))
    futures = invented_futures(8, 9, COLORS[:colors], drought=6)
    lacking = [palette - set().union(*future[:6]) for future in futures]
    assert lacking == [{color} for color in sorted(palette)] + [set()] * (8 - colors)
    assert all(set().union(*future[6:]) == palette for future in futures[:colors])


@pytest.mark.parametrize("style", ["build", "fight"])
def test_the_only_move_that_survives_is_found(style):
    field = ("", "#" * 12, "#" * 8 + "PPP", "#" * 12, "", "")
    placement = best_move(field, ("BP", "GY"), style).run()
    assert not is_lost(fired(field, "BP", placement).field)


@pytest.mark.parametrize("style", ["build", "fight"])
def test_a_doomed_field_still_gets_a_legal_move(style):
    field = ("", "#" * 12, "#" * 11, "#" * 12, "", "")
    assert best_move(field, ("BP",), style).run() in open_placements(field)


def test_only_the_offered_placements_are_picked():
    offered = (Placement(2, UP), Placement(3, RIGHT))
    position = Position(THREE_CHAIN, ("PP", "YO"), offered, waiting=30)
    assert fight.choose(position, None, FIGHTER) in offered


def test_a_small_chain_is_kept_while_nothing_presses():
    assert share_fired() <= SELDOM


def test_it_is_fired_to_cancel_garbage_that_is_about_to_fall():
    assert share_fired(waiting=30) >= MOSTLY


def test_it_is_fired_to_finish_a_rival_with_no_room():
    assert share_fired(rival=NEARLY_DEAD) >= MOSTLY


def test_only_a_bot_that_reads_its_rival_counters_a_chain_that_is_still_playing_out():
    assert share_fired(coming=30, pairs_to_counter=1) >= MOSTLY
    assert (
        share_fired(coming=30, pairs_to_counter=1, config=FIGHTER._replace(reads_rival=False))
        <= SELDOM
    )


def test_with_time_to_spare_it_builds_on_before_it_counters():
    assert (
        share_fired(coming=30, pairs_to_counter=7) <= share_fired(coming=30, pairs_to_counter=1) / 2
    )


def test_a_rivals_ready_chain_is_read():
    def ready(field):
        return fight.ready_garbage(
            Position(field, ("PO", "YO"), open_placements(field)), FIGHTER.rival_budget
        )

    assert ready(THREE_CHAIN) >= 15
    assert ready(NEARLY_DEAD) == 0
