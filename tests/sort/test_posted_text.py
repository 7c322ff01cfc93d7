"""Levels as people post them: each way of writing one reads right, and none hides a mistake."""

import json
from random import Random

import pytest

from orbcade.core.errors import NotationError
from orbcade.games.sort.pasting import read_pasted
from orbcade.games.sort.reading import Hints, read_level
from tests.sort.skins import relettered

ENGLISH = "red blue green yellow purple orange pink gray brown lime cyan navy"
NAMES = [ENGLISH.split(), list("RBGYPOKAWLCN"), [str(number) for number in range(1, 13)]]


def lines(tubes, line="{balls}", glue=" ", empty="-"):
    rows = [glue.join(tube) or empty for tube in tubes]
    return "\n".join(line.format(n=n, balls=row) for n, row in enumerate(rows, 1))


def padded(tubes, mark):
    height = max(map(len, tubes))
    return [tube + [mark] * (height - len(tube)) for tube in tubes]


def upright(tubes, mark):
    return [list(row) for row in zip(*padded(tubes, mark), strict=True)][::-1]


def header(name, count):
    return ",".join(f"{name} {number}" for number in range(1, count + 1))


def filled(tubes):
    return [tube for tube in tubes if tube]


FORMS = {
    "post": lambda t: f"Stuck on level 437, help!\n\n{lines(t, '{n}) {balls}', ', ')}\n\nThanks",
    "labels": lambda t: f"Level 105\n{lines(t, 'Tube {n} {balls}', empty='empty')}",
    "labels above": lambda t: lines(t, "Tube {n}:\n{balls}"),
    "bullets": lambda t: lines(t, "* {balls}", empty="(empty)"),
    "spanish": lambda t: f"Nivel 3\n{lines(t, 'Tubo {n}: {balls}', ', ', 'vacío')}",
    "russian": lambda t: f"Уровень 3\n{lines(t, 'Колба {n} - {balls}', empty='пусто')}",
    "korean": lambda t: lines(t, "{n}번: {balls}", empty="비어 있음"),
    "count": lambda t: f"{len(t)}\n{lines(filled(t))}",
    "two counts": lambda t: f"{len(t) - 2}\n2\n{lines(filled(t))}",
    "spares in words": lambda t: f"{lines(filled(t))}\nand two empty tubes",
    "spares times": lambda t: f"{lines(filled(t))}\nempty x2",
    "python": lambda t: f"tubes = {t!r}  # bottom first",
    "java": lambda t: f"Color[][] all = {{\n{lines(padded(t, 'AIR'), '{{{balls}}},', ', ')}\n}};",
    "yaml": lambda t: f"tubes:\n{lines(t, '  - [{balls}]', ', ', '')}",
    "open brackets": lambda t: lines(t, "{n}: [{balls}", empty=""),
    "json keys": lambda t: json.dumps({"id": 7, "flasks": [{"layers": tube} for tube in t]}),
    "own word for room": lambda t: lines(padded(t, "E")),
    "sheet": lambda t: (
        f"Tube,{header('Slot', len(t[0]))}\n{lines(padded(t, ''), '{n},{balls}', ',')}"
    ),
    "titled sheet": lambda t: f"My level,,\n,,\n{lines(t, glue=',', empty=',,')}",
    "top first": lambda t: f"From top to bottom:\n{lines([tube[::-1] for tube in t])}",
    "sheet of columns": lambda t: f"{header('Tube', len(t))}\n{lines(upright(t, ''), glue=',')}",
    "table of columns": lambda t: lines(upright(t, " "), "| {balls} |", " | "),
    "columns": lambda t: lines(upright(t, "_")),
    "sheet with a remark": lambda t: lines(padded(t, ""), "{balls},", ",") + "spare",
    "slashes": lambda t: lines(t, glue="/"),
    "dashes": lambda t: lines(t, glue="-", empty="empty"),
    "sentences": lambda t: lines(t, "{balls}.", ", ", "empty"),
}


def levels(count):
    for seed in range(count):
        rng = Random(seed)
        colors, capacity = rng.choice([(4, 4), (7, 4), (12, 4), (6, 5), (5, 3)])
        balls = rng.sample(NAMES[seed % 3][:colors] * capacity, colors * capacity)
        yield rng, [*(balls[start::colors] for start in range(colors)), [], []]


def in_letters(tubes):
    order = list(dict.fromkeys(ball for tube in tubes for ball in tube))
    return tuple("".join(chr(ord("A") + order.index(ball)) for ball in tube) for tube in tubes)


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_level(form):
    for _, tubes in levels(6):
        text = FORMS[form](tubes)
        assert relettered(read_level(text).tubes) == in_letters(tubes), text


@pytest.mark.parametrize("form", FORMS)
def test_one_wrong_ball_is_named_with_the_right_capacity_in_each_form(form):
    for rng, tubes in levels(6):
        tube = rng.choice(filled(tubes))
        wrong = rng.choice([ball for each in tubes for ball in each if ball != tube[1]])
        tube[1], capacity = wrong, len(tube)
        said = f"needs {capacity} balls, but {wrong} has {capacity + 1} balls"
        with pytest.raises(NotationError, match=said):
            read_level(FORMS[form](tubes))


@pytest.mark.parametrize(
    ("text", "level", "codes"),
    [
        ("ABAB/BABA/-/-", "ABAB/BABA/-/-", ""),
        ("1200\n2100\n1200\n2100", "AB/BA/AB/BA", "room_word columns_fit none_full"),
        ("ABCA\nBCAB\nCABC", "ABCA/BCAB/CABC", "no_room"),
        ("ABAB BABA EEEE", "ABAB/BABA/EEEE", "no_room may_be_empty"),
        ("ABAB BABA EEEE EEEE", "ABAB/BABA/-/-", "room_word"),
        ("5\nABCA\nBCAB\nCABC", "ABCA/BCAB/CABC/-/-", "skipped counted"),
        ("AAB\nACA\nBAC\nCBA\n-", "AAB/ACA/BAC/CBA/-", "several_tubes"),
        ("a,b\nb,a\n-\n,\n,", "AB/BA/-/-/-", "blank_rows"),
        ("|B| |A| | |\n|A| |B| | |\n'-' '-' '-'\n 1   2   3", "AB/BA/-", "columns"),
        ("? ? a b\n? c b a\n? ? c c\n-", "??AB/?CBA/??CC/-", ""),
        ("x x a b\nx c b a\nx x c c\n-", "??AB/?CBA/??CC/-", "hidden_word"),
        ("Tube 1: ABAB\nTube 2: BABA\nTube 3 is empty", "ABAB/BABA/-", "labels skipped counted"),
        ("ABAB\nBABA\nTubes 3 and 4 are empty", "ABAB/BABA/-/-", "skipped counted"),
        ("1: AABA\n2: BBBA\n3-4: empty", "AABA/BBBA/-/-", "labels"),
        ("BCDE\nEDBC\nABCD\n\nA--\nE--\nA--", "AEB/BDC/CBD/DCE/AEA/-/-", "columns"),
        ("a x2, b, a\n3 b, a\n-", "AABA/BBBA/-", "runs"),
        ("a,b,a,b,,hard\nb,a,b,a\n,,,", "ABAB/BABA/-", "skipped blank_rows"),
        ("# top to bottom\nAABA\nBBBA\n-", "AABA/BBBA/-", "says_top_first"),
        ("Ball sort/water sort\nAABA\nBBBA\n-", "AABA/BBBA/-", "skipped"),
        ("Who can do this ball sort??\nAABA\nBBBA\n-", "AABA/BBBA/-", "skipped"),
        ("Ball sort https://example.com/a/sort\nAABA\nBBBA\n-", "AABA/BBBA/-", "skipped"),
        ("BA??/ABC?/CC??/-", "??AB/?CBA/??CC/-", "top_first"),
    ],
)
def test_every_guess_has_a_note(text, level, codes):
    pasted = read_pasted(text)
    assert (pasted["level"], [note["code"] for note in pasted["notes"]]) == (level, codes.split())


@pytest.mark.parametrize(
    "text",
    [
        "AAB/B",
        "red red red blue\nblue red",
        "ABAB\nBABA\nCCC",
        "3 3\nr b r\nb r r",
        "[[1,2,1,2],[2,1,2,2],[],[]]",
        "Level 7\nred blue red blue\nblue red bleu red\nempty\nempty",
    ],
)
def test_a_mistake_is_not_explained_away_by_dropping_balls(text):
    with pytest.raises(NotationError):
        read_level(text)


@pytest.mark.parametrize(
    ("title", "is_top_first"),
    [
        ("Listed from the top", True),
        ("(first letter is the top ball)", True),
        ("left = top", True),
        ("bottom ball last", True),
        ("위에서부터", True),
        ("top is on the right, bottom on the left", False),
        ("top ball last and bottom ball first", False),
        ("Top level 12 (bottom to top)", False),
    ],
)
def test_a_title_tells_which_end_comes_first(title, is_top_first):
    level = read_pasted(f"{title}\nAABA\nBBBA\n-")["level"]
    assert level == ("ABAA/ABBB/-" if is_top_first else "AABA/BBBA/-")


def test_the_player_s_hints_settle_what_the_text_leaves_open():
    assert read_level("1200\n2100\n1200\n2100", Hints(columns=True)).tubes == (
        "ABAB",
        "BABA",
        "",
        "",
    )
    assert read_level("AB/BA", Hints(spare=2)).tubes == ("AB", "BA", "", "")
    assert read_level("AB/BA/AB/BA/-", Hints(capacity=2)).capacity == 2


def test_a_named_color_is_drawn_as_named():
    pasted = read_pasted("black, dark red, red\nred, black, dark red\ndark red, red, black\n-")
    tint_of = {name: pasted["tints"].get(letter) for letter, name in pasted["names"].items()}
    assert tint_of == {"black": "#1c1c22", "dark red": "#840d21", "red": None}


NAMED = "red,blue,red,blue\nblue,red,blue,red\n"


@pytest.mark.parametrize(
    ("text", "empties", "code"),
    [
        ("ABAB\nBABA\nempty, empty", 2, "several_empty"),
        ("ABAB/BABA/empty, empty, empty", 3, "several_empty"),
        ("ABAB\nBABA\n- -", 2, "several_empty"),
        ("red blue red blue\nblue red blue red\nempty, empty", 2, "several_empty"),
        (f"Level 3\n{NAMED}empty, empty", 2, "several_empty"),
        (f'Level 3\n{NAMED}"empty","empty","",""', 2, "several_empty"),
        *[
            (NAMED + line, 2, "several_empty")
            for line in ("vacío, vacío", "empty tube and empty tube", "[], []", "empty x2")
        ],
        # The first release read this as one tube's slots, and a text keeps its reading.
        (f"{NAMED}empty, empty", 1, "one_empty"),
        ("AB\nBA\nempty, empty", 1, "one_empty"),
        ("1: ABAB\n2: BABA\n3: empty, empty", 1, "counted"),
        (f"{NAMED}empty, empty, empty, empty", 1, None),
    ],
)
def test_several_empties_on_a_line_are_never_silently_one_tube(text, empties, code):
    reading = read_level(text)
    codes = [None, *(each["code"] for each in reading.notes)]
    assert (len(reading.tubes), reading.tubes.count(""), codes[-1]) == (2 + empties, empties, code)
