import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbcade.core.errors import NotationError
from orbcade.games.sort.notation import format_level, parse_tubes
from orbcade.games.sort.pasting import read_pasted
from orbcade.games.sort.reading import Hints, read_level
from tests.sort.positions import small_positions

SPELLINGS = [
    "ABAB/BABA/-/-",
    " abab / baba / - / - ",
    "AbaB/bABa//",
    "ABAB/BABA/\n-/-\n",
    "ABAB/BABA/____/....",
    "ABAB BABA - -",
    "ABAB,BABA,,",
    "```text\nABAB\nBABA\n-\n-\n```\n",
    '```json\n// level 12\n["ABAB", "BABA", "", ""]\n```',
    "ABAB|BABA|-|-",
    "\ufeff# my level\r\nABAB\r\nBABA\r\n\r\n  # spares\r\n-\r\n-\r\n",
    "ABAB\t\nBABA\t\n\t\n\t",
    "A B A B\nB A B A\n-\n- - - -",
    "1212\n2121\n-\n-",
    "1 2 1 2\n2 1 2 1\n0 0 0 0\n0 0 0 0",
    "0101/1010/-/-",
    "10,11,10,11\n11,10,11,10\n,,,\n,,,",
    "red blue red blue\nblue Red BLUE red\nempty\nempty",
    "red,blue,red,blue;blue,red,blue,red;;",
    "dark red; sea  blue; dark red; sea blue\nsea blue;dark red;sea blue;dark red\n;;;\n;",
    'sep=,\n"x y","z","x y","z",\n"z","x y","z","x y",\n"",""\n,',
    "빨강\t파랑\t빨강\t파랑\n파랑\t빨강\t파랑\t빨강\n\t\t\t\n\t\t\t",
    "Красный, синий, красный, синий\nСИНИЙ, красный, синий, красный\n,\n,",
    "thé té the\u0301 té\nte\u0301 thé té thé\n–\n—",
    "赤青赤青/青赤青赤/-/-",
    "ＡＢＡＢ／ＢＡＢＡ／－／－",
    "🔴🔵🔴🔵\n🔵🔴🔵🔴\n-\n-",
    "❤️💙❤💙\n💙❤️💙❤️\n-\n-",
    "Tube 1: A B A B\nTube 2: B A B A\nTube 3:\nTube 4:",
    "Tube 1:\nABAB\nTube 2:\nBABA\nTube 3:\n-\nTube 4:",
    "Level 12:\nABAB\nBABA\n-\n-",
    "Level 1:\nTube 1: ABAB\nTube 2: BABA\nTube 3:\nTube 4:",
    "1. ABAB\n2. BABA\n3. -\n4.",
    '[["a","b","a","b"],["b","a","b","a"],[],[]]',
    "[[1,2,1,2],[2,1,2,1],[0,0,0,0],[0,0,0,0]]",
    "[[0,1,0,1],[1,0,1,0],[],[null,null]]",
    '# saved\n{"name": "[[[[[[[[[", "capacity": 4, "tubes": ["ABAB", "BABA", "", "-"]}',
    '{"tubes": [["#f00","#00f","#F00","#00f"],["#00f","#f00","#00f","#f00"],[],[]]}',
    '{"id": "x", "level": "ABAB/BABA/-/-", "solution": [[1, 3]], "par": 8}',
]


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_reads_as_the_same_level(text):
    tubes = read_level(text).tubes
    one, other = sorted(set(tubes[0]), key=tubes[0].index)
    assert tubes == ((one + other) * 2, (other + one) * 2, "", "")


def test_case_keeps_colors_apart_when_there_are_balls_enough_for_both():
    assert read_level("AaAa/aAaA/-")[:2] == (("ABAB", "BABA", ""), {"A": "A", "B": "a"})
    mixed = read_level("x X Red red\nX x red RED\nx x X X\n-")
    assert sorted(mixed.names.values()) == ["Red", "X", "x"]


def test_a_known_name_gets_its_own_color():
    reading = read_level("plum,Light Blue\nLight Blue,red\nred,plum\n,")
    assert reading.names == {"F": "red", "A": "plum", "G": "Light Blue"}


def test_a_bare_number_is_a_label_only_in_a_list():
    assert read_level("1:\n2: AB\n3: BA").tubes == ("", "AB", "BA")
    assert read_level("121.\n212.\n12..").tubes == ("ABA", "BAB", "AB")


def test_a_half_played_level_may_have_one_ball_a_line():
    assert read_level("red\nred\nblue\nblue").tubes == ("F", "F", "B", "B")


@pytest.mark.parametrize(
    "text", ["BAB/A/ABA/B", "-BAB/---A/-ABA/---B", "B,A,B,\nA,,,\nA,B,A,\nB,,,"]
)
def test_top_first_flips_tubes_and_their_padding(text):
    assert read_level(text, Hints(top_first=True)).tubes == ("BAB", "A", "ABA", "B")
    assert read_level("AAB/B/ABB/A", Hints(top_first=True)).tubes == ("BAA", "B", "BBA", "A")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("red red red blue\nblue red red blue\n-", "red has 5 balls, blue has 3"),
        ("red red red red blue\nblue red blue\n-", "red has 5 balls, blue has 3"),
        ("red blue red blue\nblue red bleu red\n-", "blue has 3 balls, bleu has 1"),
        ("AAAA/ABAB/-", "A has 6 balls, B has 2"),
        ("AaAa/aAaB/BBB/-", "A has 3 balls"),
        ("AAAB/BBBA/CCCC/DDDDD/-", "D has 5 balls"),
        ("ABABA/BAB/-", "Tube 1 has 5 balls"),
        ("A-AB/BABA/B/-", "Tube 1 has a gap"),
        ("0121\n0212\n0012", "Tube 1 has a gap"),
        ("R R B R\nB R\n- -", r"different heights \(4, 2, 2\)"),
        ("red blue red blue\nblue red blue\n-", "needs 4 balls, but red has 3"),
        ("???A/??B/-", "7 balls in 2 known colors"),
        ("ABAB\nBABA\n\n\n", "blank lines are skipped"),
        ("AB/BA" + "/-" * 19, "21 tubes"),
        ("/".join(color * 2 for color in "ABCDEFGHIJKLMNOPQ"), "17 colors"),
        ("A" * 9 + "/-", "2 to 8 balls, not 9"),
        ("A/B/C/-", "2 to 8 balls, not 1"),
        ("", "no balls"),
        ("# nothing\n-/-", "no balls"),
        ('# one\n[["A", "B"],\n ["B" "A"]]', "line 3, column 7"),
        ('{"tubes": 3}', "list of tubes"),
        ('[["A", "A"], [true]]', "Tube 2 must be a list"),
        ('{"capacity": 5, "tubes": ["AB", "BA", ""]}', "which is 2"),
        ("[" * 19_000, "nested more than 8 deep"),
        ("A" * 20_001, "at most 20000 characters"),
        ("\ufdfa" * 10_000, "at most 20000 characters"),
        (" " * 19_990 + "AA\nBB\nC", "C has 1"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_fault_is_named(text, said):
    with pytest.raises(NotationError, match=said):
        read_level(text)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(small_positions())
def test_our_notation_reads_back_unchanged(tubes):
    assert read_level(format_level(tubes)).tubes == tubes


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.text('AaBb01 ,;/|\t\n\r-_.:#"[]{}\\\0\u0301\u200d', max_size=24) | st.text(max_size=12))
def test_any_text_gives_a_sound_level_or_a_named_error(text):
    try:
        tubes, _, capacity, *_ = read_level(text)
    except NotationError:
        return
    balls = "".join(tubes)
    assert parse_tubes(format_level(tubes)) == tubes
    assert max(2, *map(len, tubes)) <= capacity <= 8
    assert len(balls) % capacity == 0
    assert "?" in balls or all(balls.count(color) % capacity == 0 for color in balls)


@pytest.mark.parametrize(
    ("text", "level", "capacity"),
    [
        ("red red red blue\nblue red red blue\n-", "FFFB/BFFB/-", 4),
        ("red red blue blue\nblue red red bleu\n-", "FFBB/BFFA/-", 4),
        ("AAB/B/-", "AAB/B/-", 2),
        ("A/B/C", "A/B/C", 2),
    ],
)
def test_the_editor_is_given_a_level_whose_balls_do_not_add_up(text, level, capacity):
    pasted = read_pasted(text, top_first=False)
    assert (pasted["level"], pasted["capacity"]) == (level, capacity)
    with pytest.raises(NotationError):
        read_level(text)


@pytest.mark.parametrize(
    "text", ["AAAAAAAAB/AB/-", "\n".join(f"x{n}, y{n}" for n in range(9)) + "\nx0", "A-B/BA/-"]
)
def test_a_level_that_the_editor_cannot_hold_is_still_refused(text):
    with pytest.raises(NotationError):
        read_pasted(text, top_first=False)
