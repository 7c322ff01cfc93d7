"""Python's types as TypeScript declarations of the JSON that msgspec makes of them."""

import dataclasses
import inspect
import json
import re
import types
import typing
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec

_SCALARS: Mapping[object, str] = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    None: "null",
    types.NoneType: "null",
    object: "unknown",
}
_ARRAYS = (list, Sequence)
_OBJECTS = (dict, Mapping)


def union(members: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(members)) or "never"


def key(name: str) -> str:
    return name if name.isidentifier() else json.dumps(name)


def object_type(name: str, members: Iterable[str], comment: str | None = None) -> str:
    lines = [f"/** {comment} */"] if comment else []
    body = [f"  {member};" for member in members]
    return "\n".join([*lines, f"export type {name} = {{", *body, "};"])


class Declarations:
    """One `.d.ts` file. A class is declared in the file that `home_of` names, and imported."""

    def __init__(self, path: str, home_of: Callable[[type], "Declarations"]) -> None:
        self.path = path
        self.imports: dict[Declarations, set[str]] = {}
        self.blocks: dict[str, str] = {}
        self._home_of = home_of
        self._classes: dict[str, type] = {}

    def type_of(self, hint: Any) -> str:
        origin, args = get_origin(hint) or hint, get_args(hint)
        if origin in _SCALARS:
            return _SCALARS[origin]
        if isinstance(hint, TypeVar):
            return hint.__name__
        if origin is Literal:
            return union(map(json.dumps, args))
        if origin in (Union, types.UnionType):
            return union(map(self.type_of, args))
        if origin is tuple and args[-1] is not Ellipsis:
            return f"[{', '.join(map(self.type_of, args))}]"
        if origin is tuple or origin in _ARRAYS:
            item = self.type_of(args[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin in _OBJECTS and args[1] is object:
            # A game's view or event, whose keys only that game declares.
            return "unknown"
        if origin in _OBJECTS:
            return f"Record<string, {self.type_of(args[1])}>"
        return self._reference(origin, args)

    def members_of(self, cls: type, *, optional: Iterable[str] = ()) -> list[str]:
        hints, may_be_absent = get_type_hints(cls), {*optional}
        may_be_absent |= getattr(cls, "__optional_keys__", set())
        return [
            f"{key(name)}{'?' * (name in may_be_absent)}: {self.type_of(hints[name])}"
            for name in _field_names(cls)
        ]

    def _reference(self, cls: type, args: Sequence[Any]) -> str:
        if not isinstance(cls, type):
            raise TypeError(f"{cls!r} has no TypeScript form.")
        home, name = self._home_of(cls), cls.__name__.lstrip("_")
        home._declare(name, cls)
        if home is not self:
            self.imports.setdefault(home, set()).add(name)
        return f"{name}<{', '.join(map(self.type_of, args))}>" if args else name

    def _declare(self, name: str, cls: type) -> None:
        if name in self._classes:
            if self._classes[name] is not cls:
                raise TypeError(f"{self.path} would declare two types named {name}.")
            return
        self._classes[name] = cls
        members = self.members_of(cls)
        if issubclass(cls, tuple):
            self.blocks[name] = f"export type {name} = [{', '.join(members)}];"
            return
        config = getattr(cls, "__struct_config__", None)
        if config and config.tag:
            members.insert(0, f"type: {json.dumps(config.tag)}")
        parameters = [f"{each.__name__} = unknown" for each in getattr(cls, "__parameters__", ())]
        heading = f"{name}<{', '.join(parameters)}>" if parameters else name
        self.blocks[name] = object_type(heading, members, _summary_of(cls))


def _field_names(cls: type) -> Sequence[str]:
    if issubclass(cls, msgspec.Struct):
        return cls.__struct_fields__
    if dataclasses.is_dataclass(cls):
        return [field.name for field in dataclasses.fields(cls)]
    if typing.is_typeddict(cls) or hasattr(cls, "_fields"):
        return list(get_type_hints(cls))
    raise TypeError(f"{cls!r} has no TypeScript form.")


def _summary_of(cls: type) -> str | None:
    written = vars(cls).get("__doc__")
    # A dataclass with no docstring is given its signature as one.
    if not written or written.startswith(f"{cls.__name__}("):
        return None
    return re.sub(r"\s+", " ", inspect.cleandoc(written).partition("\n\n")[0])
