"""Tubes inside brackets or quotes, as in JSON of any shape or a program's source."""

import re
from collections import defaultdict
from collections.abc import Iterator

_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_TOKEN = re.compile(r""""[^"\n]*+"|'[^'\n]*+'|[][(){}]""")
_COMMENT = re.compile(r"/\*.{0,400}?\*/|(?://|(?<!\S)#(?=\s))[^\n]*", re.DOTALL)


def bracketed_lists(text: str) -> Iterator[list[str]]:
    """Lists of what innermost brackets or quotes of one kind hold: those that are side by side in
    one outer pair, and then all that are equally deep. Text that is cut short gives none."""
    text = _COMMENT.sub("", text)
    siblings: dict[tuple[str, int], list[str]] = defaultdict(list)
    cousins: dict[tuple[str, int], list[str]] = defaultdict(list)
    opened: list[int] = []
    latest = -1
    for token in _TOKEN.finditer(text):
        kind, start = token[0][0], token.start()
        if kind in _CLOSERS:
            opened.append(latest := start)
            continue
        if kind in _CLOSERS.values():
            if not opened or _CLOSERS[text[start := opened.pop()]] != kind:
                return
            if start != latest:
                continue
        elif text[token.end() : token.end() + 1] == ":":
            continue
        inside = " ".join(text[start + 1 : token.end() - 1].split())
        siblings[kind, opened[-1] if opened else -1].append(inside)
        cousins[kind, len(opened)].append(inside)
    if not opened:
        lists = {tuple(each): None for each in (*siblings.values(), *cousins.values())}
        yield from (list(each) for each in sorted(lists, key=len, reverse=True) if len(each) > 1)
