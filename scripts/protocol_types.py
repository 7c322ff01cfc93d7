"""Writes the page's `protocol.d.ts` files from Python's types: `python -m scripts.protocol_types`.

The shell's holds the requests, replies and pushes. Each game's holds its settings, view, events,
advice and tools, read from the annotations of its functions.
"""

import json
import posixpath
import types
from collections.abc import Iterable, Mapping
from importlib import resources
from pathlib import Path
from typing import Any, Union, get_args, get_origin, get_type_hints

import msgspec

from orbcade.core.game import Advice, Game, Tool
from orbcade.core.jobs import Job
from orbcade.core.options import Choice, Option, Whole
from orbcade.core.timeline import REDO, RESTART, UNDO
from orbcade.games import GAMES
from orbcade.protocol import replies
from orbcade.protocol.pushes import Push, Reply
from orbcade.protocol.requests import REQUEST_TYPES
from scripts.typescript import Declarations, key, object_type, union
from tests.fourth_game import GAME as FOURTH_GAME

HEADER = "// Written by scripts/protocol_types.py from Python's types. Do not edit."

ALL_GAMES = (*GAMES, FOURTH_GAME)

_SHELL = "orbcade"
_SENT_OVER_HTTP = (replies.Boot, replies.OpenedRecord, replies.ImportCounts)


def generate(games: Iterable[Game[Any]]) -> dict[Path, str]:
    """Each file's path and text."""
    files: dict[str, Declarations] = {}

    def home_of(cls: type) -> Declarations:
        owners = [package for package in files if f"{cls.__module__}.".startswith(f"{package}.")]
        return files[max(owners, key=len)]

    games = list(games)
    packages = [_SHELL, *(each for game in games for each in (game.package, *game.shared_packages))]
    for package in packages:
        path = Path(str(resources.files(package)), "web", "protocol.d.ts")
        files[package] = Declarations(path.as_posix(), home_of)
    _declare_protocol(files[_SHELL])
    for game in games:
        _declare_game(files[game.package], game)
    return {Path(file.path): _text_of(file) for file in files.values() if file.blocks}


def _declare_protocol(file: Declarations) -> None:
    requests = []
    for request in REQUEST_TYPES:
        optional = [field.name for field in msgspec.structs.fields(request) if not field.required]
        members = file.members_of(request, optional=optional)
        fields = "; ".join(member for member in members if not member.startswith("ref?"))
        fields = f"{{ {fields} }}" if fields else "Record<string, never>"
        reply = file.type_of(get_args(request.__orig_bases__[0])[0])
        requests.append(f"{request.__struct_config__.tag}: {{ fields: {fields}; reply: {reply} }}")
    file.blocks["Requests"] = object_type("Requests", requests, "By their `type`.")
    pushes = [
        f"{(get_origin(push) or push).__struct_config__.tag}: {file.type_of(push)}"
        for push in get_args(Push)
    ]
    file.blocks["Pushes"] = object_type(
        "Pushes<View = unknown, GameEvent = unknown>", pushes, "By their `type`."
    )
    for cls in (Reply, *_SENT_OVER_HTTP):
        file.type_of(cls)


def _declare_game(file: Declarations, game: Game[Any]) -> None:
    manifest = game.manifest
    declared = (*manifest.options, *manifest.prepared)
    settings = [_member(option, optional=option.omit_default) for option in declared]
    progress = [game.progress.answer] if game.progress else []
    review = [game.reviewer.answer] if game.reviewer else []
    events = get_args(get_args(_returned_by(game.apply))[1])[0]
    file.blocks["GameSettings"] = object_type("GameSettings", settings)
    undo = [f"{{ type: {union(map(json.dumps, (UNDO, REDO, RESTART)))} }}"] * manifest.undo
    file.blocks["GameEvent"] = f"export type GameEvent = {union([file.type_of(events), *undo])};"
    file.blocks["GameAdvice"] = object_type("GameAdvice", _queries(file, game.advice))
    file.blocks["GameTools"] = object_type("GameTools", _queries(file, game.tools))
    file.blocks["GameTypes"] = object_type(
        "GameTypes",
        [
            "settings: GameSettings",
            f"view: {file.type_of(_returned_by(game.view))}",
            "event: GameEvent",
            "advice: GameAdvice",
            "tools: GameTools",
            *(f"progress: {file.type_of(_returned_by(answer))}" for answer in progress),
            *(f"review: {file.type_of(get_args(_returned_by(answer))[0])}" for answer in review),
        ],
    )


def _queries(file: Declarations, queries: Mapping[str, Advice[Any] | Tool]) -> list[str]:
    members = []
    for name, query in queries.items():
        returned = _returned_by(query.answer)
        is_union = get_origin(returned) in (Union, types.UnionType)
        answers = [
            get_args(each)[0] if get_origin(each) is Job else each
            for each in (get_args(returned) if is_union else (returned,))
        ]
        params = "; ".join(_member(param, optional=True) for param in query.params)
        args = f"{{ {params} }}" if params else "Record<string, never>"
        members.append(
            f"{key(name)}: {{ args: {args}; answer: {union(map(file.type_of, answers))} }}"
        )
    return members


def _member(option: Option, *, optional: bool = False) -> str:
    if isinstance(option, Choice):
        values = union(map(json.dumps, option.values))
    else:
        values = "number" if isinstance(option, Whole) else "string"
    return f"{key(option.name)}{'?' * optional}: {values}"


def _returned_by(function: object) -> Any:
    hints = get_type_hints(function)
    if "return" not in hints:
        raise TypeError(f"{function!r} needs a return annotation, for the page's types.")
    return hints["return"]


def _text_of(file: Declarations) -> str:
    imports = []
    for home, names in file.imports.items():
        path = posixpath.relpath(home.path, posixpath.dirname(file.path))
        source = json.dumps(path.removesuffix(".d.ts") + ".js")
        imports.append(f"import type {{ {', '.join(sorted(names))} }} from {source};")
    blocks = [file.blocks[name] for name in sorted(file.blocks)]
    return "\n\n".join(filter(None, [HEADER, "\n".join(sorted(imports)), *blocks])) + "\n"


if __name__ == "__main__":
    for written, text in generate(ALL_GAMES).items():
        written.parent.mkdir(exist_ok=True)
        written.write_text(text, "utf-8", newline="\n")
        print(written)
