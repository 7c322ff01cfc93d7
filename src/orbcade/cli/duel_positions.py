"""Reading the position that a `duel` command is given, and the rules that it is played by."""

import argparse
import re
from typing import NamedTuple

from orbcade.cli.output import Result, with_notes
from orbcade.cli.positions import add_position_arguments
from orbcade.core.errors import NotationError
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD, RuleSet
from orbcade.games.chains.typed_fields import read_field
from orbcade.games.lab.links import MAX_TEXT_LENGTH, read_study
from orbcade.games.lab.study import MAX_PAIRS, Study

_ROW = r"[pbgyor.#](?:[ \t]*+[pbgyor.#]){5}(?![^\s/])"
"""Six cells, however they are spaced."""
_FIELD = rf"[\s/]*+{_ROW}(?:[ \t]*+[/\n][\s/]*+{_ROW})*+/?"
_LINK = r"(?=\S*?(?:\?|/s/))\S++"
_MORE = r"(?P<pairs>(?:[ \t,;]++\w{2,3}\b)++[,;]?)?(?:\s++(?P<goal>(?:c|[\w-]++:(?!//)).*+))?\s*+"
_POSITION_AND_MORE = re.compile(rf"\s*+(?P<position>-|{_FIELD}|{_LINK}){_MORE}", re.IGNORECASE)
_ONLY_MORE = re.compile(_MORE, re.IGNORECASE)
_GAP = re.compile(r"\s+(?=\S)")


class Parts(NamedTuple):
    position: str
    pairs: str | None = None
    goal: str | None = None


def add_study_arguments(parser: argparse.ArgumentParser, what: str, usual_rules: str = "") -> None:
    add_position_arguments(parser, what)
    parser.add_argument(
        "--rules",
        choices=RULE_SETS,
        help=f"(default: standard, but tsu for a field with a 13th row{usual_rules})",
    )
    parser.add_argument(
        "--o-is-garbage", action="store_true", help="read a field's O as garbage, not as orange"
    )


def study_in(position: str, args: argparse.Namespace, site_rules: RuleSet = STANDARD) -> Study:
    rules = RULE_SETS.get(args.rules)
    return read_study(position, rules, site_rules=site_rules, o_is_garbage=args.o_is_garbage)


def about(study: Study, result: Result) -> Result:
    """Add the rules that an answer holds under, and the notes on reading its position."""
    ruled = Result({**result.data, "rules": study.rules.name}, result.describe)
    return with_notes(ruled, [note.sentence for note in study.notes])


def split_position(text: str) -> Parts:
    """A field or a link, then the pairs and the goal that follow it, if any do."""
    if found := _POSITION_AND_MORE.fullmatch(text):
        return Parts(found["position"], found["pairs"], found["goal"])
    if len(text) > MAX_TEXT_LENGTH or _is_field(text):
        return Parts(text)
    # A field in other letters ends at the last gap that leaves a field before it.
    for gap in list(_GAP.finditer(text))[: -MAX_PAIRS - 2 : -1]:
        more = _ONLY_MORE.fullmatch(f" {text[gap.end() :]}")
        if more and _is_field(text[: gap.start()]):
            return Parts(text[: gap.start()], more["pairs"], more["goal"])
    return Parts(text)


def _is_field(text: str) -> bool:
    try:
        read_field(text)
    except NotationError:
        return False
    return True
