"""One type-driven codec between dataclasses and plain data, for everything we read or write.

TOML has no null, so a field that can be None must default to None.
"""

import dataclasses
import difflib
import functools
import hashlib
import json
import typing
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BeforeValidator, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, from_json

from snowcastle.i18n import tr

T = TypeVar("T")

Resolver = Callable[[str, str], str]
"""Given a table and a stored name in it, returns today's name or raises `ValueError`."""

_CONFIG = ConfigDict(extra="forbid", allow_inf_nan=False, ser_json_inf_nan="constants")
_LONGEST_QUOTE = 40

ANY_CASE = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)
"""Annotates a choice of words that players may type, so that "AZERTY" and "Hard" are understood."""


class BadData(Exception):
    """Data that does not fit its type. The message names the key and the cause."""


def decode(kind: type[T], data: object, resolve: Resolver | None = None) -> T:
    try:
        value: T = _adapter(typing.cast(Any, kind)).validate_python([data], context=resolve)[0]
    except ValidationError as error:
        # A misspelt key also makes the right one go missing; the misspelling is the cause.
        first = min(error.errors(), key=lambda details: details["type"] == "missing")
        raise BadData(_explain(kind, data, first)) from None
    return value


def encode(value: object) -> dict[str, Any]:
    adapter = _adapter(typing.cast(Any, type(value)))
    data: dict[str, Any] = adapter.dump_python(
        [value], mode="json", exclude_none=True, by_alias=True
    )[0]
    return data


def encode_later(value: object) -> Callable[[], dict[str, Any]]:
    """`encode` in two halves, of which the first is the quickest way to copy a value."""
    copy = _adapter(typing.cast(Any, type(value))).dump_json(
        [value], exclude_none=True, by_alias=True
    )
    return lambda: from_json(copy)[0]


def prepare(kind: type) -> None:
    """Does now the slow part of the first `encode` or `decode` of that type."""
    _adapter(typing.cast(Any, kind))


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(encode(value), sort_keys=True).encode()).hexdigest()[:16]


def did_you_mean(typed: str, names: typing.Iterable[str]) -> str:
    """A hint to append to a message, or nothing when no name is close."""
    nearest = difflib.get_close_matches(typed[:_LONGEST_QUOTE].lower(), list(names), 1, 0.4)
    return " " + tr('Did you mean "{name}"?').format(name=nearest[0]) if nearest else ""


def no_such(table: str, name: str) -> str:
    """`table` stays in English, as do the keys and names that an author types."""
    return tr('there is no {table} called "{name}"').format(table=table, name=name[:_LONGEST_QUOTE])


@functools.cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # pydantic takes a config for a list, and passes it down, but not for a bare dataclass.
    return TypeAdapter(list[kind], config=_CONFIG)


def _explain(kind: type, data: object, details: ErrorDetails) -> str:
    steps = details["loc"][1:]
    place = _place(data, steps)
    match details["type"]:
        case "missing" if isinstance(steps[-1], str):
            needs = tr('{place} needs the key "{key}".')
            whole = tr('the file needs the key "{key}".')
            return (needs if place else whole).format(place=place, key=steps[-1])
        case "unexpected_keyword_argument":
            hint = did_you_mean(str(steps[-1]), _keys(kind))
            return tr("{place} is not a known key.").format(place=place) + hint
        case "value_error":
            cause = str(details["ctx"]["error"])
        case _:
            found = repr(details["input"])[:_LONGEST_QUOTE]
            rule = details["msg"].replace("Input should", "should")  # pydantic's, in English
            cause = tr("{rule}, but is {found}").format(rule=rule, found=found)
    cause += "" if cause.endswith((".", "?")) else "."
    return f"{place}: {cause}" if place else cause


def _place(data: Any, steps: tuple[int | str, ...]) -> str:
    """The key's path as an author would count it, such as `waves[2].grace_seconds`."""
    place = ""
    for step in steps:
        if isinstance(data, dict) and step in data:
            place += f".{str(step)[:_LONGEST_QUOTE]}"
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            place += f"[{step + 1}]"
        else:  # pydantic also lists the branches of a union, which are in no file
            continue
        data = data[step]
    return place.removeprefix(".")


def _keys(kind: Any) -> set[str]:
    """Every field name in a type and the types within it."""
    bare = typing.get_origin(kind) or kind
    fields = typing.get_type_hints(bare) if dataclasses.is_dataclass(bare) else {}
    return set(fields).union(*map(_keys, [*fields.values(), *typing.get_args(kind)]))
