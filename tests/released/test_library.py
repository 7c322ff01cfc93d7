import inspect
import json
import operator

import pytest

import orbcade
from tests.released.files import FOLDER, assert_as_released, read_json, read_lines
from tests.released.public import describe, play_through, public_view

LIBRARY = read_json("library.json")


def test_every_public_name_is_still_there():
    assert set(LIBRARY["names"]) <= set(orbcade.__all__)
    assert all(hasattr(orbcade, name) for name in LIBRARY["names"])
    for name in ("SettingsError", "NotationError", "IllegalMoveError", "RecordError"):
        assert issubclass(getattr(orbcade, name), orbcade.OrbcadeError)


@pytest.mark.parametrize(("name", "released"), LIBRARY["signatures"].items())
def test_a_signature_gains_only_optional_parameters(name, released):
    parameters = inspect.signature(operator.attrgetter(name)(orbcade)).parameters.values()
    found = [str(parameter.replace(annotation=parameter.empty)) for parameter in parameters]
    kinds = [parameter.kind.name for parameter in parameters]
    pairs = [list(pair) for pair in zip(found, kinds, strict=True)]
    assert [pair for pair in pairs if pair in released] == released
    assert all("=" in text for text, kind in pairs if [text, kind] not in released)


@pytest.mark.parametrize("game", ["battle", "duel", "lab", "sort"])
def test_seeds_deal_the_same_games(game):
    for deal in read_lines(f"deals-{game}.jsonl"):
        play = orbcade.start(game, seed=deal["seed"], **deal["options"])
        found = {"settings": dict(play.record.settings), "view": public_view(game, play.view())}
        assert_as_released({**deal, **found}, deal)


@pytest.mark.parametrize(
    "case", read_lines("games.jsonl"), ids=lambda case: f"{case['game']}-{case['seed']}"
)
def test_the_same_moves_play_the_same_game(case):
    found = play_through(case["game"], case["seed"], case["options"], case["moves"])
    assert_as_released(found, case["end"])


@pytest.mark.parametrize("case", LIBRARY["refusals"], ids=lambda case: case["error"])
def test_a_refusal_is_of_the_same_class(case):
    error = getattr(orbcade, case["error"])
    if "move" not in case:
        with pytest.raises(error):
            orbcade.start(case["game"], **case["options"])
        return
    play = orbcade.start(case["game"], **case["options"])
    with pytest.raises(error):
        play.move(case["move"])
    assert play.record.moves == ()


@pytest.mark.parametrize(("name", "released"), LIBRARY["records"].items())
def test_a_record_file_loads_and_is_saved_the_same(name, released, tmp_path):
    play = orbcade.load(FOLDER / name)
    assert_as_released(describe(play), released)
    assert orbcade.Record.from_json(play.record.to_json()) == play.record
    play.save(tmp_path / "again.json")
    assert_as_released(json.loads((tmp_path / "again.json").read_bytes()), read_json(name))


@pytest.mark.parametrize("change", [{"version": 99}, {"rules_version": 99}, {"format": "other"}])
def test_a_record_of_no_known_version_is_refused(change):
    text = json.dumps(read_json("record-sort.json") | change)
    with pytest.raises(orbcade.RecordError):
        orbcade.load(orbcade.Record.from_json(text))
