"""Whatever is sent or uploaded, to the real games too, only named errors come out."""

import contextlib
import json
from datetime import date

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from starlette.requests import HTTPConnection

from orbcade.core.errors import OrbcadeError
from orbcade.core.registry import Registry
from orbcade.games import GAMES
from orbcade.protocol import codec, requests
from orbcade.server.access import Lan, Local, Public
from orbcade.sessions.codes import clean_code
from orbcade.sessions.import_export.checking import Destination, check_export, check_record
from orbcade.sessions.limits import Rate
from orbcade.sessions.nicknames import clean_nickname
from tests.toys import TOYS

SHARES_FIXTURES = [HealthCheck.function_scoped_fixture, HealthCheck.too_slow]

EDGES = [0, 1, -1, 2**31, 2**48, 2**63, 10**30, 0.5, "", "\0", "\ud800", "'", "$.[", "%", "{x}"]
texts = st.text(st.characters(), max_size=12)
scalars = st.one_of(st.sampled_from(EDGES), st.none(), st.booleans(), st.integers(0, 9), texts)
junk = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def mostly(likely):
    """Garbage that is refused by the parser would test only the parser."""
    return st.integers(0, 7).flatmap(lambda roll: likely if roll < 7 else junk)


def plausible_fields(known_ids, code):
    one_of = st.sampled_from
    names = one_of(["goal", "roped", "length", "rival", "lead", "a.b", "moves_made"])
    values = st.dictionaries(names, scalars, max_size=2)
    return {
        "game": one_of(["climb", "race"]),
        **dict.fromkeys(("id", "game_id"), one_of(known_ids)),
        "code": st.just(code) | texts,
        "name": one_of(["line", "theme"]),
        "text": one_of(["1", "step", "undo", "redo", "restart", "hint", "forfeit 0"]) | texts,
        "seed": one_of(["s", "daily-2026-03-10", "daily-0000-00-00"]) | texts,
        "result": one_of(["won", "open"]),
        "key": st.just("k"),
        "ranked_by": st.lists(names, max_size=2),
        "before": st.tuples(st.integers(0, 2**48), one_of(known_ids)),
        **dict.fromkeys(("options", "settings", "args", "where"), values),
        **dict.fromkeys(
            ("daily", "day", "last"), one_of(["today", "0001-01-01", "9999-12-31", "2026-02-30"])
        ),
        **dict.fromkeys(
            (
                "turn",
                "at",
                "seat",
                "first",
                "first_to",
                "count",
                "upto",
                "limit",
                "days",
                "section",
            ),
            one_of([0, 1, 2, 2**48]),
        ),
        **dict.fromkeys(
            ("resume", "ready", "here", "watch", "rated", "is_after_game"), st.booleans()
        ),
        **dict.fromkeys(("nickname", "value", "replaces"), texts),
    }


def requests_of(kind, plausible):
    fields = [field for field in msgspec.structs.fields(kind) if field.name != "ref"]
    required, optional = (
        {field.name: mostly(plausible[field.name]) for field in fields if field.required == needed}
        for needed in (True, False)
    )
    return st.tuples(
        st.just(kind.__struct_config__.tag), st.fixed_dictionaries(required, optional=optional)
    )


def send(tab, kind, fields):
    tab.link.send(json.dumps({"type": kind, "ref": 0, **fields}))
    # A message too broken to read is answered with no reference.
    answer = tab.take(lambda message: message.get("ref", -1) in (0, None))
    assert answer.get("code") not in (
        "server_fault",
        "search_failed",
        "store_failed",
        "store_unread",
    )
    tab.inbox.clear()


def test_every_handler(start_app):
    unlimited = Rate(10**9, 0)
    app = start_app(
        messages_per_connection=unlimited, messages_per_address=unlimited, countdown_ms=0
    )
    tab, rival = app.tab(), app.tab()
    known_ids = [tab.finish("33"), tab.ask("new", game="race")["id"]]
    code = rival.ask("host", game="race")["code"]
    rival.ask("join", code=code, key="rival")
    rival.ask("ready")
    plausible = plausible_fields(known_ids, code)
    places = [
        ("new", {"game": "climb"}),
        ("new", {"game": "race"}),
        ("join", {"code": code, "key": "k"}),
    ]

    for kind in requests.REQUEST_TYPES:

        @settings(max_examples=25, suppress_health_check=SHARES_FIXTURES)
        @given(st.sampled_from(places), requests_of(kind, plausible))
        def check(place, request):
            for step in (place, ("resume", {}), request):
                send(tab, *step)

        check()
    assert tab.finish("33")


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.name)
def test_practice_on_any_settings_of_a_real_game(start_app, game):
    tab = start_app(games=Registry(game)).tab()
    names = [option.name for option in (*game.manifest.options, *game.manifest.prepared)]

    @settings(max_examples=60, suppress_health_check=SHARES_FIXTURES)
    @given(st.dictionaries(st.sampled_from(names), scalars, max_size=2))
    def check(changes):
        usual = game.manifest.tutorial.settings if game.manifest.tutorial else {}
        send(tab, "practice", {"game": game.name, "seed": "s", "settings": {**usual, **changes}})

    check()


@given(st.binary(max_size=40) | junk.map(json.dumps))
def test_the_message_parser(data):
    with pytest.raises(OrbcadeError):
        codec.parse(data)
    assert codec.ref_of(data) is None


def places_in(document):
    for key in document if isinstance(document, dict) else range(len(document)):
        yield document, key
        if isinstance(document[key], dict | list):
            yield from places_in(document[key])


@pytest.mark.parametrize("path", ["/export", "/records/{id}"])
def test_a_file_with_any_value_replaced(app, tab, tmp_path, path):
    good = app.browser().get(path.format(id=tab.finish("33", daily="today"))).body
    destination = Destination([game.package for game in TOYS], 1, date(2026, 3, 10), 0)
    upload = tmp_path / "upload"

    @settings(max_examples=250, suppress_health_check=SHARES_FIXTURES)
    @given(st.data(), junk)
    def check(data, value):
        document = json.loads(good)
        places = list(places_in(document))
        parent, key = places[data.draw(st.integers(0, len(places) - 1))]
        parent[key] = value
        upload.write_text(json.dumps(document))
        with contextlib.suppress(OrbcadeError):
            if path == "/export":
                check_export(upload, destination)
            else:
                check_record(upload, destination)

    check()


@given(texts)
def test_typed_text(typed):
    assert all(map(str.isalnum, clean_code(typed)))
    with contextlib.suppress(OrbcadeError):
        nickname = clean_nickname(typed)
        assert clean_nickname(nickname).encode() == nickname.encode()


@given(st.binary(max_size=30) | st.from_regex(rb"[\[\]:.,%0-9a-f]{1,20}", fullmatch=True))
def test_headers(value):
    headers = [(name, value) for name in (b"host", b"x-forwarded-for")]
    scope = {"type": "http", "path": "/", "headers": headers, "client": ("127.0.0.1", 1)}
    request = HTTPConnection(scope)
    for access in (Local(), Lan("192.0.2.7"), Public("example.org")):
        welcome = access.knows_host(request) and access.knows_origin(
            request, value.decode("latin-1")
        )
        assert not welcome
        assert access.address_of(request)
