"""The sites' links below were spelled out from their formats, not made by the writers."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orbcade.core.errors import NotationError
from orbcade.games.chains.field import COLORS, DOWN, EMPTY, HEIGHT, LEFT, PLACEMENTS, RIGHT, UP
from orbcade.games.chains.rule_sets import STANDARD, TSU
from orbcade.games.lab.goals import QUOTA_KINDS, TARGETS, Goal, parse_goal, quota_goal
from orbcade.games.lab.links import read_study, write_links
from orbcade.games.lab.study import MAX_PAIRS, Study

NEXUS = "https://puyonexus.com/chainsim/?chain="
PUYOP = "http://www.puyop.com/s/"
ISHIKAWA = "https://ishikawapuyo.net/simu/pn.html?"
FIELD = ("O", "G", "B", "Y", "P#", "#O")
"""....#O over OGBYP#"""

fields = st.tuples(*[st.text(COLORS + "#", max_size=HEIGHT)] * 6)
goals = st.builds(
    Goal, st.integers(1, 18), st.booleans(), st.sampled_from(["", *TARGETS]), st.none()
) | st.builds(
    quota_goal,
    st.sampled_from(QUOTA_KINDS),
    st.integers(1, 63),
    st.sampled_from([*TARGETS]),
    exact=st.booleans(),
)


@st.composite
def studies(draw):
    pairs = draw(st.lists(st.text(COLORS, min_size=2, max_size=2), max_size=8))
    placements = draw(st.lists(st.sampled_from(PLACEMENTS), max_size=len(pairs)))
    return Study(draw(fields), tuple(pairs), tuple(placements), draw(st.none() | goals))


@pytest.mark.parametrize(
    "text",
    [
        "....#O/OGBYP#",
        "....#r\r\nr g b y p #\r\n",
        "\ufeff......\n....#O\n\nOGBYP#",
        f"{NEXUS}14475681",
        f"{NEXUS}{'0' * 70}14475681",
        "puyonexus.com/chainsim/?w=6&amp;h=12&amp;hr=1&amp;chain=14475681",
        "https://puyonexus.com/chainsim/??14475681",
        "See (https://puyonexus.com/chainsim/??(6,12)14475681) for it",
        "puyonexus.com/chainsim/??%286%2C12%2C1%2914475681",
        "https://puyonexus.com/chainsim/chainimage.php?w=6&h=12&chain=14475681",
        "# from https://example.com/fields\n....#O\nOGBYP#",
        f"<{NEXUS}1447\n5681>",
        f'"{NEXUS}14475681"\r\n\r\n',
        f"{PUYOP}NasK",
        f"{PUYOP}=61123456",
        f"{PUYOP}%3D61123456/",
        f"{PUYOP}NasK?utm_source=chat#top",
        f"Try this one: {PUYOP}NasK",
        f"[a chain]({PUYOP}NasK)",
        f"{ISHIKAWA}NasK",
        "HTTP://IPS.KAROU.JP/simu/pe.html?NasK",
        f"{ISHIKAWA}~000061123456",
        "/lab/sim?v=1&field=....%23O/OGBYP%23",
        "/lab/sim?field=....#O/OGBYP#&v=1#top",
        "http://192.168.1.9:8000/lab/sim?columns=O,G,B,Y,P%23,%23O",
        "https://ada.example/games/orbcade/#/lab/sim?v=1&field=....%23O/OGBYP%23",
        "ada.example/index.html?from=chat#/lab/sim?field=....#O/OGBYP#",
    ],
)
def test_every_spelling_of_a_field_reads_the_same(text):
    assert read_study(text) == Study(FIELD)


def test_a_13th_row_calls_for_tsu_rules_and_the_standard_ones_refuse_it():
    link = f"{NEXUS}{'1' * 73}"
    assert (read_study(link).rules, len(read_study(link).field[5])) == (TSU, 13)
    assert read_study(write_links(read_study(link))["puyop.com"]) == read_study(link)
    with pytest.raises(NotationError, match="a ball in row 13"):
        read_study(link, STANDARD)


def test_under_tsu_rules_a_seed_deals_the_colors_of_the_field_or_of_the_link():
    dealt = read_study("/lab/sim?rules=tsu&seed=7&field=OGBY..")
    assert set("".join(dealt.pairs)) == set(dealt.palette) == set("OGBY")
    assert read_study("/lab/sim?rules=tsu&seed=7&skip=2&colors=BGYO").pairs[:9] == dealt.pairs[2:11]


def test_a_dot_ends_a_short_row():
    assert read_study(f"{ISHIKAWA}~1.23.").field == ("GO", "B", "", "", "", "")


def test_puyop_moves():
    study = read_study(f"{PUYOP}_1akS70")
    assert study.pairs == ("OG", "PO", "GB")
    assert study.placements == ((0, RIGHT), (5, LEFT))


def test_ishikawa_moves():
    study = read_study(f"{ISHIKAWA}_c48yq1")
    assert study.pairs == ("OG", "PO", "GB")
    assert study.placements == ((2, UP), (5, DOWN))


@pytest.mark.parametrize(
    ("code", "goal"),
    [
        ("200", "clear"),
        ("210", "clear:O"),
        ("260", "clear:garbage"),
        ("270", "clear:colors"),
        ("u05", "chain:=5"),
        ("v0c", "chain:12"),
        ("w23", "chain:=3,clear:G"),
        ("x03", "chain:3,clear"),
        ("a03", "total-colors:=3"),
        ("d79", "total-balls:9:colors"),
        ("E02", "colors:=2"),
        ("H6c", "balls:12:garbage"),
        ("I32", "groups:=2:B"),
        ("R16", "size:6:O"),
    ],
)
def test_ishikawa_goals(code, goal):
    assert str(read_study(f"{ISHIKAWA}a_c1__{code}").goal) == goal


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("P...../......", "column 1 of row 1 from the top floats"),
        ("PPP.../BBBBB", "Row 2 from the top has 5 cells"),
        (f"{NEXUS}4000000", "column 6 of row 1 from the top floats"),
        ("https://puyonexus.com/chainsim/??(8,16)4", "8 x 16"),
        ("https://puyonexus.com/chainsim/image/Ab3dE.png", "picture"),
        ("https://puyonexus.com/chainsim/chainimage.php?id=Ab3dE", "picture"),
        ("/lab/sim?rules=fever", "rules cannot be 'fever'"),
        (f"/lab/sim?rules=standard&columns={'PB' * 6}P,,,,,", "13 rows high"),
        (f"{NEXUS}{'4' * 79}", "6 x 14"),
        (f"{NEXUS}4&w=8&h=16", "8 x 16"),
        (f"{NEXUS}42", "special piece ('2')"),
        ("https://puyonexus.com/chainsim/chain/Ab3dE", "database"),
        ("https://puyonexus.com/chainsim/", "holds no field"),
        (f"{PUYOP}Na\nsK", "More lines follow"),
        (f"{PUYOP}7", "special piece"),
        (f"{PUYOP}a!", "'!'"),
        (f"{PUYOP}_1a1", "cut short"),
        (f"{PUYOP}_1a1e", "Move 2 of the link puts a ball outside"),
        (f"{ISHIKAWA}a_c3", "special piece ('c3')"),
        (f"{ISHIKAWA}a_a1", "drops garbage"),
        (f"{ISHIKAWA}a_c1__G00", "asks for 0"),
        (f"{ISHIKAWA}a_c1__G85", "incomplete or unknown"),
        (f"{ISHIKAWA}a_c1__u0", "incomplete or unknown"),
        (f"{ISHIKAWA}a_c1__u00", "asks for 0"),
        ("https://example.com/s/NasK", "example.com"),
        ("/lab/sim?v=2", "newer version"),
        ("/lab/sim?pairs=PB&moves=1u,2u", "Placement 2 has no pair"),
        ("/lab/sim?pairs=PB&moves=1l", "not a placement inside"),
        ("/lab/sim?pairs=PB&moves=1u&at=2", "at cannot be '2'"),
        ("/lab/sim?pairs=PB&goal=score:9", "'score:9' is not supported"),
        pytest.param(f"/lab/sim?pairs={'PB,' * (MAX_PAIRS + 1)}", "251 pairs", id="many pairs"),
        pytest.param("." * 100_000, "at most 4000", id="long"),
    ],
)
def test_a_refusal_names_its_cause(text, words):
    with pytest.raises(NotationError) as refusal:
        read_study(text)
    assert words in str(refusal.value)


def test_a_seed_in_a_link_always_means_the_same_pairs():
    assert read_study("/lab/sim?v=1&seed=7").pairs[:4] == ("OP", "YG", "OO", "YG")
    assert read_study("/lab/sim?v=1&seed=7&skip=2").pairs[:2] == ("OO", "YG")


@given(studies())
def test_each_site_gets_back_what_its_format_holds(study):
    links = write_links(study)
    assert read_study(links["ishikawapuyo.net"]) == study
    assert read_study(links["puyop.com"]) == replace(study, goal=None)
    assert read_study(links["puyonexus.com"]) == Study(study.field)


def test_a_site_without_moves_gets_the_field_as_it_stands():
    link = write_links(read_study("/lab/sim?pairs=PB,GY&moves=1u,6d&at=1"))["puyonexus.com"]
    assert read_study(link).field == ("PB", *EMPTY[1:])


@given(goals)
def test_a_goal_survives_its_text(goal):
    assert parse_goal(str(goal)) == goal


@given(
    st.sampled_from(["", NEXUS, PUYOP, ISHIKAWA, "/lab/sim?", "/lab/sim?seed=1&skip="]),
    st.text() | st.lists(st.sampled_from([*"014acuWZ_~=.&%/²٣", "moves=", "columns=", "at="])),
)
def test_garbage_is_read_or_refused_by_name(start, rest):
    try:
        study = read_study(start + "".join(rest))
    except NotationError as refusal:
        assert refusal.code  # noqa: PT017
    else:
        assert read_study(write_links(study)["puyop.com"]).field == study.field


def test_a_text_is_too_long_if_it_grows_so_in_normal_form():
    # Each of these stands for 18 characters.
    with pytest.raises(NotationError, match=r"at most 4,?000 characters"):
        read_study("\ufdfa" * 4000)
