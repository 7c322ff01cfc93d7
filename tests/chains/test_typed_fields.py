import pytest
from hypothesis import given
from hypothesis import strategies as st

from orbcade.core.errors import NotationError
from orbcade.games.chains.notation import draw_field, format_field, parse_field, parse_pairs
from orbcade.games.chains.rule_sets import TSU
from orbcade.games.chains.typed_fields import read_field

FIELD = ".B..../OB#Y.G"
fields = st.tuples(*[st.text("PBGYO#", max_size=13)] * 6).filter(any)


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        (".B..../OB#Y.G", ""),
        (".B..../RBOY.G", "o_garbage"),
        (".B....\r\nRBoY.G\r\n", "o_garbage"),
        ("_B____\nRB@Y_G", ""),
        ("0B0000\nRB#Y0G", ""),
        (" B    \nRB#Y G\n", "spaces"),
        (" B\nRB#Y G", "spaces"),
        (" B    /RB#Y G", "spaces"),
        ("     B\n    RB#Y G", "spaces"),
        ("  B\nR B # Y   G", "spaces"),
        ("| B    |\n|RB#Y G|\n+------+", "spaces"),
        ("050000\n451607", "digits"),
        ("50000451607", "digits"),
        ("０５００００\n４５１６０７", "digits"),
        (" 5\n4516 7", "spaces digits"),
        ("空青空空空空\n赤青邪黄空緑", ""),
        ("　青\n赤青O黄　緑", "spaces o_garbage"),
        (".,B,.,.,.,.\nR, B, #, Y, ., G,", ""),
        (",B,,,,\r\nR,B,#,Y,,G\r\n", ""),
        (",,,,,\n,B,,,,\nR,B,#,Y,,G\n,,,,,\n,,,,,\n", ""),
        ("sep=;\n;B;;;;;;\nR;B;#;Y;;G;;", ""),
        ("\tB\t\t\t\t\nR\tB\t#\tY\t\tG", ""),
        (".B....,RB#Y.G", ""),
        (".B...., RB#Y.G,", ""),
        (".B.... RB#Y.G", ""),
        (".B....RB#Y.G", ""),
        ('".B...."\n"RB#Y.G");', ""),
        ('[\n  " B    ",\n  "RB#Y G"\n]', "spaces"),
        ("[[0, 5, 0, 0, 0, 0], [4, 5, 1, 6, 0, 7]]", "digits"),
        ("```\n.B....\nOB#Y.G\n```", ""),
        ("# chain\n.B....\n#2 of my three\nOB#Y.G", "comments"),
        ("// Row by row\n.B.... // 2\nOB#Y.G\n# 1", "comments"),
    ],
)
def test_a_field_reads_however_it_is_written(text, notes):
    field, made = read_field(text)
    assert (format_field(field), [note.code for note in made]) == (FIELD, notes.split())


@pytest.mark.parametrize("text", ["     B\n    YYYGGP", "  B\nY Y Y G G P"])
def test_a_full_row_shows_where_the_columns_are(text):
    assert format_field(read_field(text).field) == ".B..../YYYGGP"


def test_o_alone_stays_orange_with_a_note_unless_told_otherwise():
    field, (note,) = read_field("GG....\nOOOOOO")
    assert (format_field(field), note.code) == ("GG..../OOOOOO", "o_orange")
    assert read_field("GG....\nOOOOOO", o_is_garbage=True) == (parse_field("GG..../######"), ())


def test_stored_notation_still_reads_both_r_and_o_as_orange():
    assert format_field(parse_field("RO....")) == "OO...."


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("BBB../YYYGGG", "field_width"),
        ("BBB..\nYYYGGG", "field_width"),
        ("BBBGG/YYYGGG", "field_width"),
        ("BBBGGGY", "field_width"),
        ("B,B,B,G,G", "field_width"),
        ("B     B\nYYYGGG", "field_width"),
        ("#BX...\nYYYGGG", "field_letter"),
        ("# B X . . .\nYYYGGG", "field_letter"),
        ("#REF!,B,B,G,G,Y\nY,Y,Y,G,G,G", "field_letter"),
        ("442300", "field_letter"),
        ("BB1...", "field_letter"),
        ("  B\nYY GGG", "field_floating"),
        ("# only a comment", "field_missing"),
        ("#.....\n" * 14, "field_height"),
    ],
)
def test_a_slip_is_refused_and_never_guessed_at(text, code):
    with pytest.raises(NotationError) as refusal:
        read_field(text)
    assert refusal.value.code == code


@given(fields)
def test_our_own_text_and_drawings_read_back(field):
    assert read_field(format_field(field)).field == field
    assert read_field(draw_field(field, TSU)).field == field


@given(st.lists(st.sampled_from([*"PBGY.#/\n\t ", "......", "# ", "//", "BBBBBB"]), max_size=14))
def test_whatever_the_strict_notation_accepts_keeps_its_reading(parts):
    try:
        field = parse_field("".join(parts))
    except NotationError:
        return
    assert read_field("".join(parts)) == (field, ())


def test_pairs_may_be_kanji():
    assert parse_pairs("赤緑 紫黄") == ("OG", "PY")
