"""The short way for plain frames, held to the library's, and the order of messages along it."""

import asyncio
import json
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from orbcade.server.frames import read_frame, text_frame
from orbcade.server.socket_protocol import MOST_EXTRA_FRAMES
from tests.support.client import PATIENCE, eventually


def sent(text, opcode=Opcode.TEXT, *, fin=True):
    return Frame(opcode, text.encode(), fin).serialize(mask=True)


def move(ref, turn):
    return json.dumps({"type": "move", "ref": ref, "text": "0", "turn": turn})


@pytest.mark.parametrize("length", [0, 125, 126, 65_535, 65_536])
def test_a_text_is_framed_as_the_library_frames_it(length):
    assert text_frame("x" * length) == Frame(Opcode.TEXT, b"x" * length).serialize(mask=False)


@given(st.text(), st.integers(1, 40))
def test_a_whole_frame_is_read_and_a_part_is_not(text, times):
    frame = sent(text * times)
    assert read_frame(b"ab" + frame + b"cd", 2) == (text * times, 2 + len(frame))
    assert [read_frame(frame[:end], 0) for end in (0, 1, 3, 5, -1)] == [None] * 5


def test_any_other_frame_is_left_to_the_library():
    unmasked = Frame(Opcode.TEXT, b"text").serialize(mask=False) + bytes(200)
    not_utf8 = Frame(Opcode.TEXT, b"\xff").serialize(mask=True)
    others = [unmasked, not_utf8, sent("a", fin=False), sent("a", Opcode.BINARY)]
    assert [read_frame(frame, 0) for frame in others] == [None] * len(others)


def test_moves_keep_their_order_however_their_frames_arrive(tab):
    tab.ask("new", game="climb")
    frames = [sent(move(100 + turn, turn)) for turn in range(5)]
    split = move(105, 5)
    data = b"".join(frames) + sent(split[:9], fin=False) + sent(split[9:], Opcode.CONT)
    ends = [len(frames[0]), len(b"".join(frames[:3])), len(b"".join(frames[:4])) + 3, len(data)]
    for start, end, answered in zip([0, *ends], ends, (1, 3, 4, 6), strict=False):
        tab.link.socket.sendall(data[start:end])
        tab.expect("update", turn=answered)
    assert [tab.reply_to(100 + turn) for turn in range(6)] == [None] * 6


def test_no_request_overtakes_a_move_that_waits_for_the_database(app, tab):
    tab.ask("new", game="climb")
    is_held, released = threading.Event(), threading.Event()

    async def hold_the_database():
        def hold(_sql):
            is_held.set()
            released.wait(PATIENCE)

        app.state.database._writer.run(hold, is_long=True)

    app.on_loop(hold_the_database())
    eventually(is_held.is_set)
    refs = []
    for kind, fields in [("move", {"text": "1", "turn": 0}), ("resume", {}), ("resume", {})]:
        refs.append(tab.send(kind, **fields))
        app.on_loop(asyncio.sleep(0.01))
    released.set()
    assert [tab.reply_to(ref)["turn"] for ref in refs[1:]] == [1, 1]


def test_a_flood_of_pings_closes_only_its_own_socket(app, tab):
    flooding = app.tab()
    flooding.link.socket.sendall(sent("", Opcode.PING) * (MOST_EXTRA_FRAMES + 1))
    with pytest.raises(ConnectionClosed):
        flooding.expect("anything")
    assert tab.finish("33")
