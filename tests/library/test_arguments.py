"""An argument that the library cannot honor is refused by name, and never reread or ignored."""

import pytest

import orbcade
from orbcade import Duel, SettingsError


@pytest.mark.parametrize("value", ["no", "", 2, [False]])
@pytest.mark.parametrize(
    ("function", "position", "name"),
    [
        *[(orbcade.solve_level, "AB/BA/-", name) for name in ("pour", "top_first", "columns")],
        (orbcade.resolve_field, "OO....", "o_is_garbage"),
        (orbcade.solve_puzzle, "OO....", "o_is_garbage"),
    ],
)
def test_a_switch_is_true_or_false(function, position, name, value):
    with pytest.raises(SettingsError, match=f"{name} must be one of True, False"):
        function(position, **{name: value})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "versus", "lead": 2}, "lead is always 0"),
        ({"mode": "solo", "difficulty": "hard"}, "difficulty is always 'auto'"),
        ({"mode": "campaign"}, "campaign has only the standard rules"),
    ],
)
def test_what_tsu_rules_would_overrule_is_refused(options, cause):
    with pytest.raises(SettingsError, match=cause):
        orbcade.start("duel", rules="tsu", **options)
    if "mode" not in options:
        with pytest.raises(SettingsError, match=cause):
            Duel(None, rules="tsu", **options)


@pytest.mark.parametrize(("name", "default"), [("colors", 5), ("preview", 1)])
def test_an_overruled_default_passes_only_where_stored_games_are_dealt_again(name, default):
    play = orbcade.start("duel", seed="1", rules="tsu", **{name: default})
    assert play.record.settings == orbcade.start("duel", seed="1", rules="tsu").record.settings
    with pytest.raises(SettingsError, match=f"{name} is always"):
        Duel(None, rules="tsu", **{name: default})


def test_what_tsu_rules_have_anyway_may_be_named():
    named = Duel(None, rules="tsu", seed=1, colors=4, preview=2)
    assert named.side() == Duel(None, rules="tsu", seed=1).side()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Duel(None, seed=7.0), "seed must be text or a whole number"),
        (lambda: Duel(None).side("0"), "Seat '0' is not in play"),
        (lambda: orbcade.start(["sort"]), "There is no game"),
        (lambda: orbcade.Record.from_json({}), "not an Orbcade record"),
    ],
)
def test_a_value_of_the_wrong_type_gets_a_named_error(call, cause):
    with pytest.raises(orbcade.OrbcadeError, match=cause):
        call()
