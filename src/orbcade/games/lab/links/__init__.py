"""Reading a typed field or a link, and writing links. Nothing is ever fetched."""

import re
from dataclasses import replace
from urllib.parse import parse_qsl, unquote

from orbcade.core.errors import NotationError, quoted
from orbcade.core.text import tidy
from orbcade.games.chains.notation import parse_field
from orbcade.games.lab.links import ishikawa, nexus, own, puyop
from orbcade.games.lab.study import Study

MAX_TEXT_LENGTH = 4000

_SEEDED_PAIRS_WRITTEN = 16
_ISHIKAWA_HOSTS = ("ishikawapuyo.net", "ips.karou.jp")
_LINK = re.compile(
    r"(?P<scheme>https?://)?(?:www\.)?(?P<host>[^/?#\s]*)(?P<path>[^?#]*)\??(?P<query>[^#]*)",
    re.IGNORECASE,
)
_SIGN_OF_A_LINK = re.compile(rf"://|\.(com|net|jp)/|{own.PATH}", re.IGNORECASE)
# The offline edition has its address after "#", in a folder of any name.
_OFFLINE_SITE = re.compile(rf"^[^#\s]*(?:#|%23)/?{own.PATH.lstrip('/')}")
_FIELD_VALUE = re.compile(r"[?&](?:field|columns)=[^&]*")
_BRACKETED = re.compile(r"<(https?://[^>]*)>", re.IGNORECASE)
_IN_A_MESSAGE = re.compile(r"(https?://[^\s\"'“”>)]*).*(\n\s*\S)?", re.IGNORECASE)


def is_link(text: str) -> bool:
    return bool(_SIGN_OF_A_LINK.search(text))


def read_study(text: str) -> Study:
    """A field in the game's notation, one of the Lab's links, or one of the three sites'."""
    if len(text) > MAX_TEXT_LENGTH:
        raise NotationError(
            "lab_too_long",
            "A field or a link has at most {most} characters.",
            most=MAX_TEXT_LENGTH,
        )
    unwrapped = _unwrapped(tidy(text)).replace("&amp;", "&")
    link = _LINK.match(_escaped(_OFFLINE_SITE.sub(own.PATH, unwrapped)))
    assert link, "every part of the pattern may be empty"
    host, path = link["host"].lower(), unquote(link["path"])
    query = dict(parse_qsl(link["query"], keep_blank_values=True))
    if host == "puyonexus.com":
        return nexus.read(path, query)
    if host == "puyop.com":
        return puyop.read(path)
    if host in _ISHIKAWA_HOSTS:
        return ishikawa.read(path, unquote(link["query"]))
    if path == own.PATH:
        return own.read(query)
    if link["scheme"] or host.endswith((".com", ".net", ".jp")):
        raise NotationError(
            "link_site",
            "Links like {link} cannot be read; the Lab reads its simulator's, and those of "
            "puyonexus.com, puyop.com and ishikawapuyo.net.",
            link=quoted(host + path),
        )
    return Study(parse_field(text))


def _unwrapped(text: str) -> str:
    """A link without the words, quotes or brackets that mail and chat put around it."""
    if found := _BRACKETED.search(text):
        return "".join(found[1].split())
    found = _IN_A_MESSAGE.search(text)
    if found and found[2]:
        # The next line may be the rest of the link or a remark, and both would decode.
        raise NotationError("link_lines", "More lines follow the link; give one link on one line.")
    return found[1] if found else text.strip(" \t\n<>\"'“”")


def _escaped(link: str) -> str:
    """In a field typed into a link, `#` is garbage, and does not begin a fragment."""
    return _FIELD_VALUE.sub(lambda value: value[0].replace("#", "%23"), link)


def write_links(study: Study) -> dict[str, str]:
    """A link for each site, with as much of the study as that site's format holds."""
    if study.seed:
        study = replace(study, pairs=study.pairs[: len(study.placements) + _SEEDED_PAIRS_WRITTEN])
    return {
        "ishikawapuyo.net": ishikawa.write(study),
        "puyop.com": puyop.write(study),
        "puyonexus.com": nexus.write(study),
    }
