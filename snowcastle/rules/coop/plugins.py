"""Lets a table pick a small module by name: `{ does = "trap", radius = 24 }`."""

import functools
import operator
from collections import defaultdict
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Discriminator, GetCoreSchemaHandler, GetPydanticSchema, Tag

_CLASSES: dict[str, dict[str, type]] = defaultdict(dict)


@dataclass(frozen=True, kw_only=True)
class Plugin:
    """A module's settings. The classes in `hooks` add its behaviour."""

    does: str
    """The name of the module."""

    def __init_subclass__(cls) -> None:
        package, module = cls.__module__.split(".")[-2:]
        _CLASSES[package][module] = cls


def from_package(package: str) -> GetPydanticSchema:
    """Annotates a `Plugin`, so that it is read as the class of the module that it names."""

    def schema(_: object, handler: GetCoreSchemaHandler) -> Any:
        choices = (Annotated[cls, Tag(name)] for name, cls in _CLASSES[package].items())
        union = functools.reduce(operator.or_, choices)
        return handler.generate_schema(Annotated[union, Discriminator(_module_name)])

    return GetPydanticSchema(schema)


def _module_name(row: object) -> object:
    return row.get("does") if isinstance(row, dict) else getattr(row, "does", None)
