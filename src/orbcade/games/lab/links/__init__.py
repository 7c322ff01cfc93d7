"""Reading a typed field or a link, and writing links. Nothing is ever fetched."""

import re
import unicodedata
from dataclasses import replace
from urllib.parse import parse_qsl, unquote

from orbcade.core.errors import NotationError, quoted
from orbcade.core.text import tidy
from orbcade.games.chains.field import HEIGHT
from orbcade.games.chains.notation import check_height
from orbcade.games.chains.rule_sets import STANDARD, TSU, RuleSet
from orbcade.games.chains.typed_fields import Note, read_field
from orbcade.games.lab.links import ishikawa, nexus, own, puyop
from orbcade.games.lab.study import Study, rules_for

MAX_TEXT_LENGTH = 4000
PUYOP = "puyop.com"

_NEXUS = "puyonexus.com"
_SEEDED_PAIRS_WRITTEN = 16
_ISHIKAWA_HOSTS = ("ishikawapuyo.net", "ips.karou.jp")
_LINK = re.compile(
    r"(?P<scheme>https?://)?(?:www\.)?(?P<host>[^/?#\s]*)(?P<path>[^?#]*)\??(?P<query>[^#]*)",
    re.IGNORECASE,
)
# The offline edition has its address after "#", in a folder of any name.
_OFFLINE_SITE = re.compile(rf"^[^#\s]*(?:#|%23)/?{own.PATH.lstrip('/')}")
_FIELD_VALUE = re.compile(r"[?&](?:field|columns)=[^&]*")
_BRACKETED = re.compile(r"<(https?://[^>]*)>", re.IGNORECASE)
_IN_A_MESSAGE = re.compile(
    r"(https?://(?:\(\d+(?:, ?\d+)+\)|[^\s\"'“”>)])*).*(\n\s*\S)?", re.IGNORECASE
)

_ROW_13 = Note("row_13", "The field has a 13th row, so it is played by Tsu rules.")
_NOT_THE_SITES_RULES = Note(
    "site_rules", "That simulator plays by Tsu rules: for its answers, add --rules tsu."
)


def read_study(
    text: str,
    rules: RuleSet | None = None,
    *,
    site_rules: RuleSet = STANDARD,
    typed_rules: RuleSet = STANDARD,
    o_is_garbage: bool = False,
) -> Study:
    """A typed field, one of the Lab's links, or one of the three sites'.

    Unless `rules` are given, a 13th row calls for Tsu rules. Otherwise the Lab's link names its
    own, a site's link gets `site_rules`, and a typed field `typed_rules`.
    """
    # Fields are read in normal form, where one character can become 18.
    if len(text) > MAX_TEXT_LENGTH or len(unicodedata.normalize("NFKC", text)) > MAX_TEXT_LENGTH:
        raise NotationError(
            "lab_too_long",
            "A field or a link has at most {most} characters.",
            most=MAX_TEXT_LENGTH,
        )
    # A field comes first, since a comment in it may hold a link.
    try:
        field, notes = read_field(text, o_is_garbage=o_is_garbage)
        study = Study(field, rules=typed_rules, notes=notes)
    except NotationError:
        if (linked := _linked(text)) is None:
            raise
        study = linked
    return _under(study, rules) if rules else _under_usual_rules(study, site_rules)


def _linked(text: str) -> Study | None:
    unwrapped = _unwrapped(tidy(text)).replace("&amp;", "&")
    link = _LINK.match(_escaped(_OFFLINE_SITE.sub(own.PATH, unwrapped)))
    assert link, "every part of the pattern may be empty"
    host, path = link["host"].lower(), unquote(link["path"])
    query = dict(parse_qsl(link["query"], keep_blank_values=True))
    if host == _NEXUS:
        return replace(nexus.read(path, query), site=host)
    if host == PUYOP:
        return replace(puyop.read(path), site=host)
    if host in _ISHIKAWA_HOSTS:
        return replace(ishikawa.read(path, unquote(link["query"])), site=host)
    if path == own.PATH:
        return own.read(query)
    if link["scheme"] or host.endswith((".com", ".net", ".jp")):
        raise NotationError(
            "link_site",
            "Links like {link} cannot be read; the Lab reads its simulator's, and those of "
            "puyonexus.com, puyop.com and ishikawapuyo.net.",
            link=quoted(host + path),
        )
    return None


def _under(study: Study, rules: RuleSet) -> Study:
    if study.site and max(map(len, study.field)) > HEIGHT + rules.hidden_rows:
        raise NotationError(
            "link_row_13", "The link has a ball in row 13, and the standard rules have 12 rows."
        )
    check_height(study.field, rules)
    return replace(study, rules=rules)


def _under_usual_rules(study: Study, site_rules: RuleSet) -> Study:
    usual = site_rules if study.site else study.rules
    rules, notes = rules_for(study.field, usual), study.notes
    if rules != usual:
        notes += (_ROW_13,)
    elif study.site and rules != TSU:
        notes += (_NOT_THE_SITES_RULES,)
    return replace(study, rules=rules, notes=notes)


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
        PUYOP: puyop.write(study),
        _NEXUS: nexus.write(study),
    }
