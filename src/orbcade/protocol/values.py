"""The bounded values that requests and export files are made of."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from orbcade.core.moves import MAX_MOVE_LENGTH, MAX_TIME_MS

MAX_PREFERENCES = 200

NO_PREFERENCE = "null"
"""The value of a preference that is not stored."""

Name: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.-]{1,64}\Z")]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_TIME_MS)]
Integer: TypeAlias = Annotated[int, Meta(ge=-MAX_TIME_MS, le=MAX_TIME_MS)]
MoveText: TypeAlias = Annotated[str, Meta(max_length=MAX_MOVE_LENGTH)]
UserText: TypeAlias = Annotated[str, Meta(max_length=200)]
Values: TypeAlias = Annotated[dict[Name, bool | Integer | str], Meta(max_length=32)]

PreferenceValue: TypeAlias = Annotated[str, Meta(max_length=4000)]
"""A JSON text, which only the page reads."""
