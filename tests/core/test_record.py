import json
import pickle
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orbcade.core.errors import RecordError
from orbcade.core.moves import Move
from orbcade.core.record import MAX_RECORD_BYTES, Record
from orbcade.core.timeline import new_record, replay
from tests.fourth_game import GAME

RECORD = replace(new_record(GAME, {}, "씨앗"), moves=(Move("1", 500), Move("2", 900)))
PRETTY = json.dumps(json.loads(RECORD.to_json()), indent=2, ensure_ascii=False)

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


def edited(**changes):
    return json.dumps(json.loads(RECORD.to_json()) | changes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_record_saved_by_an_editor_reads_the_same(encoding):
    assert Record.from_json(PRETTY.replace("\n", "\r\n").encode(encoding)) == RECORD


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "not_a_record"),
        (b"\x89PNG\r\n", "not_a_record"),
        (b"[]", "not_a_record"),
        (b"[" * 100_000, "not_a_record"),
        (b" " * (MAX_RECORD_BYTES + 1), "record_too_large"),
        (RECORD.to_json()[:-9], "record_not_json"),
        (edited(version=2), "record_too_new"),
        (edited(rules_version=2), "record_too_new"),
        (edited(version=True), "record_field"),
        (edited(id="../up"), "record_field"),
        (edited(seed=""), "record_field"),
        (edited(moves=[[0, 0]]), "record_move_shape"),
        (edited(moves=[[0, 0, "4"]]), "record_move"),
        (edited(moves=[[9, 0, "1"], [8, 0, "1"]]), "record_move"),
        (edited(settings={"orbs": 10}), "record_settings"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_record_is_refused_by_name(data, code):
    with pytest.raises(RecordError) as refusal:
        replay(GAME, Record.from_json(data))
    assert refusal.value.code == code


@given(st.sampled_from(sorted(json.loads(RECORD.to_json()))), JSON_VALUES)
def test_any_edit_replays_or_is_a_record_error(field, value):
    try:
        record = Record.from_json(edited(**{field: value}))
        timeline = replay(GAME, record)
    except RecordError:
        return
    assert timeline.length == len(record.moves)


def test_an_option_added_later_takes_its_default():
    assert replay(GAME, Record.from_json(edited(settings={}, moves=[]))).state.orbs == 21


def test_an_error_comes_back_whole_from_a_worker():
    error = pickle.loads(pickle.dumps(RecordError("code", "At {line}: {text}", line=3, text="{x}")))
    assert (type(error), error.code, str(error)) == (RecordError, "code", "At 3: {x}")
    assert error.details == {"line": 3, "text": "{x}"}
