import inspect
import json
import operator

import pytest

import orbcade
from tests.released.files import FIRST, assert_as_released, for_each
from tests.released.public import (
    describe,
    members_of,
    place_through,
    play_through,
    public_view,
    step_through,
)


def listed(key, name_of=lambda case: case[0]):
    """Runs a test with each entry under this key of each release's `library.json`."""

    def cases_of(release):
        cases = release.library.get(key, [])
        return cases.items() if isinstance(cases, dict) else cases

    return for_each(cases_of, name_of)


@listed("names", str)
def test_every_public_name_is_still_there(release, case):
    assert case in orbcade.__all__
    assert hasattr(orbcade, case)


@listed("members")
def test_a_class_keeps_its_members(release, case):
    name, members = case
    assert set(members.split()) <= set(dir(getattr(orbcade, name)))


def test_every_error_has_the_same_base():
    for name in ("SettingsError", "NotationError", "IllegalMoveError", "RecordError"):
        assert issubclass(getattr(orbcade, name), orbcade.OrbcadeError)


@listed("signatures")
def test_a_signature_gains_only_optional_parameters(release, case):
    name, released = case
    parameters = inspect.signature(operator.attrgetter(name)(orbcade)).parameters.values()
    found = [str(parameter.replace(annotation=parameter.empty)) for parameter in parameters]
    kinds = [parameter.kind.name for parameter in parameters]
    pairs = [list(pair) for pair in zip(found, kinds, strict=True)]
    assert [pair for pair in pairs if pair in released] == released
    assert all("=" in text for text, kind in pairs if [text, kind] not in released)
    positional = [pair for pair in released if pair[1].startswith("POSITIONAL")]
    assert pairs[: len(positional)] == positional


@for_each(lambda release: sorted(path.name for path in release.folder.glob("deals-*.jsonl")))
def test_seeds_deal_the_same_games(release, case):
    game = case.removeprefix("deals-").removesuffix(".jsonl")
    for deal in release.read_lines(case):
        play = orbcade.start(game, seed=deal["seed"], **deal["options"])
        view = public_view(release, game, play.view())
        found = {"settings": dict(play.record.settings), "view": view, "text": str(play)}
        assert_as_released({**deal, **found}, deal)


@for_each(lambda release: release.read_lines("games.jsonl"), "{0[game]}-{0[seed]}".format)
def test_the_same_moves_play_the_same_game(release, case):
    found = play_through(release, case["game"], case["seed"], case["options"], case["moves"])
    assert_as_released(found, case["end"])


@listed("calls", operator.itemgetter("function"))
def test_a_solver_answers_the_same(release, case):
    result = getattr(orbcade, case["function"])(**case["arguments"])
    assert_as_released(members_of(result), case["result"])


@listed("duels", lambda case: case["options"]["rules"])
def test_the_same_placements_play_the_same_duel(release, case):
    assert_as_released(place_through(case["options"], case["moves"]), case["end"])


@listed("environments", operator.itemgetter("id"))
def test_the_same_actions_get_the_same_observations_and_rewards(release, case):
    assert_as_released(step_through(case["id"], case["options"], case["actions"]), case["end"])


@listed("refusals", operator.itemgetter("error"))
def test_a_refusal_is_of_the_same_class(release, case):
    error = getattr(orbcade, case["error"])
    if "move" not in case:
        with pytest.raises(error):
            orbcade.start(case["game"], **case["options"])
        return
    play = orbcade.start(case["game"], **case["options"])
    with pytest.raises(error):
        play.move(case["move"])
    assert play.record.moves == ()


@listed("records")
def test_a_record_file_loads_and_is_saved_the_same(release, case, tmp_path):
    name, released = case
    play = orbcade.load(release.folder / name)
    assert_as_released(describe(release, play), released)
    assert orbcade.Record.from_json(play.record.to_json()) == play.record
    play.save(tmp_path / "again.json")
    assert_as_released(json.loads((tmp_path / "again.json").read_bytes()), release.read_json(name))


@pytest.mark.parametrize("change", [{"version": 99}, {"rules_version": 99}, {"format": "other"}])
def test_a_record_of_no_known_version_is_refused(change):
    text = json.dumps(FIRST.read_json("record-sort.json") | change)
    with pytest.raises(orbcade.RecordError):
        orbcade.load(orbcade.Record.from_json(text))
