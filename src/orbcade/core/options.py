"""Declared, bounded values: what a player may pick, and what a record may hold."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from orbcade.core.errors import SettingsError, quoted

Value: TypeAlias = bool | int | str
Settings: TypeAlias = Mapping[str, Value]


@dataclass(frozen=True, slots=True)
class Choice:
    """One of a few values. A switch is a choice of False and True."""

    name: str
    values: tuple[Value, ...]
    default: Value
    omit_default: bool = False
    """Settings leave it out while it has its default. An option that is added after a release
    needs this, so that games from before and after it still compare equal."""

    def check(self, value: object) -> Value:
        for allowed in self.values:
            # The type matters because True == 1.
            if type(value) is type(allowed) and value == allowed:
                return allowed
        raise SettingsError(
            "bad_choice",
            "{name} must be one of {values}, not {value}.",
            name=self.name,
            values=", ".join(map(str, self.values)),
            value=quoted(value),
        )


@dataclass(frozen=True, slots=True)
class Whole:
    """A whole number in a closed range."""

    name: str
    least: int
    most: int
    default: int
    omit_default: bool = False

    def check(self, value: object) -> Value:
        if type(value) is int and self.least <= value <= self.most:
            return value
        raise SettingsError(
            "bad_number",
            "{name} must be a whole number from {least} to {most}, not {value}.",
            name=self.name,
            least=self.least,
            most=self.most,
            value=quoted(value),
        )


@dataclass(frozen=True, slots=True)
class Text:
    """Text of a bounded length, such as a position."""

    name: str
    longest: int
    default: str = ""
    omit_default: bool = False

    def check(self, value: object) -> Value:
        if isinstance(value, str) and len(value) <= self.longest:
            return value
        raise SettingsError(
            "bad_text",
            "{name} must be text of at most {longest} characters.",
            name=self.name,
            longest=self.longest,
        )


Option: TypeAlias = Choice | Whole | Text


def resolve(options: Iterable[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Check the given values, and fill in the default of each one left out."""
    declared = {option.name: option for option in options}
    for name in given:
        if name not in declared:
            raise SettingsError(
                "unknown_option",
                "There is no option {name}; the options are: {known}.",
                name=quoted(name),
                known=", ".join(declared) or "none",
            )
    values = {}
    for name, option in declared.items():
        value = option.check(given[name]) if name in given else option.default
        if not (option.omit_default and value == option.default):
            values[name] = value
    return values
