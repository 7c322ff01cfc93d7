"""Rounds under Tsu rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import orbcade
from orbcade.games.chains.field import DOWN, EMPTY, Placement, heights_of, open_placements
from orbcade.games.chains.notation import parse_field
from orbcade.games.chains.rule_sets import TSU
from orbcade.games.duel import GAME
from orbcade.games.duel.bots.pace import Pace
from orbcade.games.duel.side import Attack
from orbcade.games.duel.steering import steer
from tests.duel.test_match import Duel

FIVE_CHAIN = parse_field(".GYBO./.PGYBO/.PGYBO/PPGYBO")


def tsu(seed="test", **options):
    return Duel(seed, **{"mode": "versus", "rules": "tsu"} | options)


def fire(duel, field, pair="OO", seat=0):
    """Drop a pair into column 3, and give the event of its chain's end."""
    duel.set(seat, field=field, queue=(pair, *duel[seat].queue[1:]))
    duel.drop(seat)
    return duel.play(f"deliver {seat}", duel[seat].clock)[0]


def test_both_seats_get_the_same_four_colors_and_see_two_ahead():
    duel, dealt = tsu(), []
    for _ in range(40):
        left, right = GAME.view(duel.match, 0)["sides"]
        assert (left["colors"], left["next"]) == (right["colors"], right["next"])
        dealt.append((left["colors"], *left["next"]))
        for seat in (0, 1):
            duel.set(seat, field=EMPTY)
            duel.drop(seat)
    assert [seen[2] for seen in dealt[:-2]] == [seen[0] for seen in dealt[2:]]
    assert set("".join(seen[0] for seen in dealt)) == set("PBGY")


def test_a_seed_means_the_same_pairs_forever():
    side = orbcade.start("duel", seed="1", rules="tsu").view()["sides"][0]
    assert [side["colors"], *side["next"]] == ["YY", "YG", "PY"]


def test_a_chain_scores_its_points_and_the_remainder_carries_on():
    duel = tsu()
    pops = [fire(duel, parse_field("#.BB.."), "BB") for _ in range(4)]
    assert [(pop["points"], pop["sent"]) for pop in pops] == [(40, 0), (40, 1), (40, 0), (40, 1)]
    assert duel[0].stats.score == 160


def test_an_all_clear_adds_30_to_the_first_step_of_the_next_chain_only():
    duel = tsu()
    cleared = fire(duel, parse_field("..BB.."), "BB")
    assert (cleared["all_clear"], cleared["sent"]) == (True, 0)
    duel.drop(0)
    assert GAME.view(duel.match, 0)["sides"][0]["all_clear"]
    duel.set(0, field=FIVE_CHAIN, queue=("PY", "PY", "PY"))
    duel.drop(0)
    assert [step.garbage for step in duel[0].firing.chain.steps][:2] == [31, 4]
    assert not duel[0].has_all_clear


def test_each_step_is_exchanged_at_the_target_of_its_moment():
    duel = tsu()
    duel.set(0, field=FIVE_CHAIN, queue=("PB", "PB", "PB"), round_at=duel[0].clock - 92_000)
    duel.drop(0)
    *early, last = duel[0].firing.chain.steps
    carry = sum(step.points for step in early) % 70
    assert sum(step.garbage for step in early) == sum(step.points for step in early) // 70
    assert last.garbage == (carry + last.points) // 52


def test_at_most_30_fall_after_a_pair_and_the_rest_can_be_cancelled():
    duel = tsu()
    duel.set(0, waiting=(Attack(0, 70),))
    duel.drop(0)
    assert sorted(heights_of(duel[0].field)) == [5, 5, 5, 5, 5, 7]
    assert GAME.view(duel.match, 0)["sides"][0]["waiting"] == 40
    answer = fire(duel, FIVE_CHAIN, "PB")
    assert (answer["cancelled"], answer["dropped"], duel[0].waiting) == (40, 0, ())


def test_part_of_a_row_falls_in_distinct_columns_drawn_from_the_seed():
    def fallen(seed):
        duel = tsu(seed)
        duel.set(0, waiting=(Attack(0, 9),))
        duel.drop(0)
        return tuple(column.count("#") for column in duel[0].field)

    drops = [fallen(str(seed)) for seed in range(12)]
    assert all(sorted(drop) == [1, 1, 1, 2, 2, 2] for drop in drops)
    assert len(set(drops)) > 4
    assert fallen("0") == drops[0]


def test_garbage_fills_row_13():
    duel = tsu()
    duel.set(0, field=("#" * 11, *EMPTY[1:]), waiting=(Attack(0, 24),))
    duel.drop(0)
    assert len(duel[0].field[0]) == 13


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from([0, 10, 11, 12, 13]), min_size=6, max_size=6).filter(
        lambda h: h[2] < 12
    )
)
def test_steering_reaches_just_the_placements_that_need_no_clock(heights):
    """With gravity left out, the pair has all the time that it needs."""
    first = tsu()[0].pair
    seen, frontier = {first}, [first]
    for pair in frontier:
        moved = [steer(pair, heights, action, pair.at) for action in ("left", "right", "cw", "ccw")]
        for after in moved:
            if after not in seen:
                seen.add(after)
                frontier.append(after)
    field = tuple("#" * height for height in heights)
    assert {pair.placement for pair in seen} == set(open_placements(field, TSU))


def test_a_bot_climbs_onto_a_full_column_and_never_rests_its_pivot_above_row_13():
    routes = Pace(100, 50).routes(tsu()[0].pair, (0, 12, 11, 0, 0, 0))
    assert Placement(0, 0) in routes
    assert Placement(1, DOWN) not in routes


def test_the_rule_set_overrules_what_it_leaves_no_choice_in():
    duel = tsu(colors=4, preview=2, lead=3, difficulty="hard")
    assert duel.settings == tsu().settings
    assert not duel.settings["custom"]
    assert GAME.unused_settings(duel.settings) == ("difficulty",)
    duel.lose(1)
    duel.go_on()
    assert duel[0].field == EMPTY


@pytest.mark.parametrize(
    ("options", "timings"),
    [({}, (267, 267, 33, 1167)), ({"speed": "medium"}, (1000, 240, 33, 1167))],
)
def test_the_speed_is_steady_unless_another_is_chosen(options, timings):
    names = ("first_row_ms", "fastest_row_ms", "soft_ms", "step_ms")
    assert tuple(tsu(**options).settings[name] for name in names) == timings


def test_the_campaign_keeps_the_standard_rules_and_its_category():
    campaign = tsu(mode="campaign").settings
    assert (campaign["rules"], GAME.unused_settings(campaign)) == ("standard", ("rules",))


def test_a_room_takes_the_rules_as_a_pick():
    assert "rules" in GAME.manifest.rooms.picks
    assert tsu(**GAME.manifest.rooms.options).match.rules.rule_set is TSU


def test_a_record_replays_with_no_bot():
    play = orbcade.start("duel", seed="1", rules="tsu", difficulty="hard", opponent=5)
    at = 2400
    while play.outcome is None:
        at += 500
        play.move("advance", at=at)
    again = orbcade.load(orbcade.Record.from_json(play.record.to_json()))
    assert (again.outcome, again.view()) == (play.outcome, play.view())
