import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbcade import IllegalMoveError, NotationError, OrbcadeError
from orbcade.games.battle.notation import Drag, format_board, parse_drag
from orbcade.games.battle.positions import parse_board, read_position
from orbcade.games.battle.sizes import SIZES

ROWS = ["DEVTVT", "EVLVED", "DDETLT", "LTVDVD", "TDELTD", "TLVDLL"]
BOARD = "".join(ROWS)
PAD_ROWS = ["GGHLLB", "BDLLDD", "BHGBHH", "RHDBLH", "RLBRHH"]
PATTERN = BOARD.translate(str.maketrans("ETVDL", "RBLDH"))


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        BOARD.lower(),
        "/".join(ROWS),
        " / ".join(ROWS) + "/",
        "\r\n".join(ROWS) + "\r\n\r\n",
        "\n\n".join(",".join(row) for row in ROWS),
        "\n".join("\t".join(row) for row in ROWS),
        "\n".join("| " + " | ".join(row) + " |" for row in ROWS),
        "# from Tuesday\n" + format_board(BOARD),
        "\n".join(BOARD),
        BOARD[:20] + "\n" + BOARD[20:],
        BOARD[:18] + "\n" + BOARD[18:],
        json.dumps([list(row) for row in ROWS], indent=2),
        "".join(chr(ord(letter) + 0xFEE0) for letter in BOARD),
        f"https://pad.dawnglare.com/?height=6&width=6&patt={PATTERN}&replay=0|1|2",
        f"pad.dawnglare.com/?patt={PATTERN.lower()}#top",
        f"Try this: <https://pad.dawnglare.com/?patt={PATTERN}>\n",
        f"?patt={PATTERN}",
        f"https://pad.dawnglare.com/?height=6&amp;width=6&amp;patt={PATTERN}",
        f"See [this board](https://pad.dawnglare.com/?patt={PATTERN})!",
        f"See https://pad.dawnglare.com/?patt={PATTERN}.\n> See ?patt={PATTERN}",
        f"`?patt={PATTERN}`",
        f"Can you solve pad.dawnglare.com/?patt={PATTERN}?",
        f"**pad.dawnglare.com/?patt={PATTERN}**",
        f"||pad.dawnglare.com/?patt={PATTERN}||...",
        f"[url]pad.dawnglare.com/?tags[]=1&patt={PATTERN}[/url]",
        f"pad.dawnglare.com/?patt={PATTERN}。",
        "\n".join(f"> {row}" for row in ROWS),
        f"**“{BOARD}”**",
        f"```text\n{format_board(BOARD)}\n```",
        f"```{BOARD}```",
        "sep=;\n" + "\n".join(";".join(row) for row in ROWS),
        "// from Tuesday\n" + json.dumps(ROWS),
        f"Seed: 7\n\n{format_board(BOARD)}",
        f"Board:\n{format_board(BOARD)}",
        json.dumps({"seed": "board: 7", "board": BOARD, "date": None}),
        json.dumps({"board": ROWS}, indent=2),
        f"http://localhost:8000/battle/practice?v=1&board={BOARD}&enemy=toad",
    ],
)
def test_a_board_reads_in_any_case_and_layout(text):
    assert parse_board(text) == BOARD


@pytest.mark.parametrize(
    "title", ["Tuesday", "Level 3", "Best", "DAY 12", "7층 보드", "Floor 2, hard:", "see x.org/a"]
)
@pytest.mark.parametrize("letters", [BOARD, "\n".join(ROWS), PATTERN])
def test_a_title_is_skipped_with_a_note(title, letters):
    for text in (f"{title}\n{letters}", f"{letters}\n\n{title}"):
        position = read_position(text)
        assert (position.board, [note.code for note in position.notes]) == (BOARD, ["battle_title"])


@pytest.mark.parametrize(
    "title", ["test", "help", "HELP ME", "SAMPLE", "puzzle", "problems", "DEMO"]
)
@pytest.mark.parametrize("rows", [["RGBLDH"] * 5, ["RGBLH"] * 4, ["RGBLDHJ" * 6]], ids=len)
def test_a_word_of_orb_letters_beside_a_whole_board_is_a_title(title, rows):
    for lines in ([title, *rows], [*rows, title], [f"{title} {'/'.join(rows)}"]):
        position = read_position("\n".join(lines))
        assert position.board == parse_board("".join(rows))
        assert title in str(position.notes[0])


@pytest.mark.parametrize("title", ["helper", "Helper", "melted", "reset", "hello", "red pet"])
@pytest.mark.parametrize("gap", ["\n", " ", "/", ""])
def test_a_word_as_long_as_a_row_is_no_sixth_row(title, gap):
    letters = gap.join(PAD_ROWS)
    for text in (f"{title}\n{letters}", f"{letters}\n{title}", f"{title} {letters}"):
        position = read_position(text)
        assert position.board == parse_board("".join(PAD_ROWS)), text
        assert [str(note) for note in position.notes] == [
            f"'{title}' was taken for a title, and skipped."
        ]


@pytest.mark.parametrize(
    ("lines", "notes"),
    [
        (["HELPER", *PAD_ROWS], ["battle_title_read"]),
        (["delete", *ROWS[1:]], ["battle_title_read"]),
        (["rgbldh", *PAD_ROWS], []),
        (["Devtvt", *map(str.lower, ROWS[1:])], []),
        ([BOARD[:30], BOARD[30:]], []),
        (ROWS, []),
    ],
)
def test_a_line_that_may_be_a_row_is_one_and_a_doubt_is_noted(lines, notes):
    position = read_position("\n".join(lines))
    assert (len(position.board), [note.code for note in position.notes]) == (36, notes)


@pytest.mark.parametrize(
    ("text", "board", "notes"),
    [
        ("RBLDG/HJPTE/RBLDG/HJPTE", "ETVDLSJPMX" * 2, []),
        ("ETVDLSJPMX" * 3, "ETVDLSJPMX" * 3, []),
        ("Boss 2: " + "rgh" * 14, "ELS" * 14, ["battle_title"]),
        ("?patt=" + "RGH" * 14, "ELS" * 14, ["battle_size_guessed"]),
        ("?layout=" + "01234567" * 3 + "000000", "ELTVDSJP" * 3 + "E" * 6, []),
        ("ETDL" * 5, "ETDL" * 5, ["battle_letters_guessed"]),
        ("ETDL" * 9, "ETDL" * 9, []),
    ],
)
def test_other_sizes_and_letters_are_read(text, board, notes):
    position = read_position(text)
    assert (position.board, [note.code for note in position.notes]) == (board, notes)
    assert parse_board(board) == board


def test_a_route_steps_all_eight_ways_and_a_bad_path_leaves_the_board():
    layout = "?layout=" + "012345" * 5
    assert read_position(layout + "&route=27,61345270").path == (14, 8, 14, 13, 14, 7, 14, 9, 14)
    for link, said in (
        (layout + "&route=05,3", "Step 2 of the route is off"),
        (layout + "&route=up", "A route is"),
        (f"?patt={PATTERN[:30]}&replay=5|6", "from cell 5 to 6"),
    ):
        position = read_position(link)
        assert (len(position.board), position.path) == (30, None)
        assert said in str(position.notes[0])


def test_dawnglare_light_is_volt_and_heart_is_leaf():
    assert parse_board("?patt=" + "RBLDHH" * 6) == "ETVDLL" * 6


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "has 0 orbs"),
        (BOARD[:31], "has 31 orbs"),
        (BOARD + "E", "has 37 orbs"),
        ("/".join(ROWS[:4]), "6 by 4"),
        ("/".join(row[:5] for row in ROWS), "5 by 6"),
        ("\n".join(["Devqvt", *ROWS[1:]]), "Row 1, column 4"),
        ("\n".join([ROWS[0][:5], *ROWS[1:]]), "Row 1 has 5 orbs"),
        ("\n".join([*ROWS[:5], "TLV"]), "Row 6 has 3 orbs"),
        ("\n".join([*ROWS[:5], "TLVQDLL"]), "holds 'Q'"),
        ("My board\n" + BOARD[:8] + "Q" + BOARD[9:], "Row 2, column 3"),
        (" ".join(["DEVQVT", *ROWS[1:]]), "Row 1, column 4"),
        ("How do I solve this?", "is not a board"),
        ("https://pad.dawnglare.com/?s=AbCdEf0", "stored Dawnglare link"),
        ("pad.dawnglare.com/?height=6&width=7", "holds no board"),
        ("Look: https://example.org/a/b", "holds no board"),
        ("?layout=" + "0" * 29 + "8", "Character 30"),
        ("?layout=012", "has 3 orbs"),
        ("/".join(["ETVDLETVD"] * 4), "9 by 4"),
        ("/".join([ROWS[0], ROWS[1] + "E", ROWS[2][1:], *ROWS[3:]]), "Row 2 has 7 orbs"),
        (BOARD[:8] + "G" + BOARD[9:], "Row 2, column 3 holds 'G'"),
        (f"?patt={PATTERN[:29]}", "has 29 orbs"),
        (f"?width=7&height=6&patt={PATTERN}", "7 by 6, takes 42"),
        (f"?width=9&height=4&patt={PATTERN}", "9 by 4"),
        (f"?patt={PATTERN}\n?patt={PATTERN[::-1]}", "holds 2 boards"),
        ("\n".join(json.dumps({"board": BOARD[n:] + BOARD[:n]}) for n in range(3)), "3 boards"),
        pytest.param("?" * 64_000, "is not a board", id="long"),
        (f"?patt=V{PATTERN[1:]}", "holds 'V'"),
    ],
)
def test_a_wrong_board_is_refused_with_its_cause(text, said):
    with pytest.raises(NotationError, match=said):
        parse_board(text)


@pytest.mark.parametrize("text", ["0,1,7", " 0, 1, 7 ", "[0, 1, 7]", "0 1 7"])
def test_a_path_reads_as_typed(text):
    assert parse_drag(text) == Drag((0, 1, 7), (0, 0))


def test_times_count_from_the_first_swap():
    assert parse_drag("0,1@50,7@190,8").times == (0, 140, 140)


@pytest.mark.parametrize(
    ("text", "error", "said"),
    [
        ("", NotationError, "lists cells"),
        ("0,x", NotationError, "Step 2"),
        ("35,36", NotationError, "Step 2"),
        ("-1,0", NotationError, "Step 1"),
        ("5,6", IllegalMoveError, "from cell 5 to 6"),
        ("0,7", IllegalMoveError, "from cell 0 to 7"),
        ("0,0", IllegalMoveError, "from cell 0 to 0"),
        ("0,1@9,2@8", IllegalMoveError, "back in time"),
    ],
)
def test_a_wrong_path_is_refused_with_its_place(text, error, said):
    with pytest.raises(error, match=said):
        parse_drag(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [*ROWS, *"/\n,@#&?0179ß", "patt=", "width=", "layout=0", "&route=", "&replay=", ":"]
        )
        | st.text()
    )
)
def test_garbage_raises_only_named_errors(pieces):
    with contextlib.suppress(OrbcadeError):
        assert len(parse_board("".join(pieces))) in {size.cells for size in SIZES.values()}
    with contextlib.suppress(OrbcadeError):
        drag = parse_drag("".join(pieces))
        assert len(drag.times) == len(drag.path) - 1
