"""How a kind of file is written and read: TOML with a version, between two comments.

A file that we write opens with a comment that promises a closing comment, so one that was cut
short is recognised even when it still parses. A file with neither line was typed by hand.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import tomli_w

from snowcastle.i18n import tr
from snowcastle.storage.codec import Resolver, encode
from snowcastle.storage.files import MEGABYTE, UnusableFile, decode_file, parse_toml, read_text

T = TypeVar("T")

OPENING = "# Snowcastle saved this file. It is whole only if it ends with the line: # end"
CLOSING = "# end"
_LONG = 100
"""A longer list is written in pieces of this many items."""

Migration = Callable[[dict[str, Any]], dict[str, Any]]


class NewerFile(UnusableFile):
    """Written by a later version of the game, and therefore left untouched."""


@dataclass(frozen=True)
class Format(Generic[T]):
    kind: type[T]
    migrations: Sequence[Migration] = ()
    """One step a version: the first turns version 1 into version 2."""
    max_bytes: int = MEGABYTE // 2
    resolve: Resolver | None = None
    """Checks the names of content."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def read(self, path: Path) -> T:
        """Just this file, with no backup to fall back on. Raises `UnusableFile`."""
        return self.decode(parse_document(read_text(path, self.max_bytes), path), path)

    def decode(self, document: dict[str, Any], path: Path) -> T:
        """Upgrades what `parse_document` found. Raises `UnusableFile`."""
        data = dict(document)
        version = data.pop("version", None)
        if not re.fullmatch(r"[1-9][0-9]{0,8}", str(version)):
            cause = tr('has no version. Add the line "version = {version}".')
            raise UnusableFile(path, cause.format(version=self.version))
        if int(version) > self.version:
            raise NewerFile(path, tr("comes from a newer Snowcastle, so it is left as it is."))
        try:
            for migrate in self.migrations[int(version) - 1 :]:
                data = migrate(data)
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
            cause = tr("is not as version {version} wrote it ({error}).")
            raise UnusableFile(path, cause.format(version=version, error=repr(error))) from None
        return decode_file(self.kind, data, path, self.resolve)

    def text(self, value: T) -> str:
        body = tomli_w.dumps({"version": self.version, **encode(value)})
        return f"{OPENING}\n{body}\n{CLOSING}\n"

    def readable_text(self, value: T, path: Path) -> str:
        """Raises `UnusableFile` rather than give a text that `read` would refuse."""
        text = self.text(value)
        self.check(encode(value), text, path)
        return text

    def check(self, data: dict[str, Any], text: str, path: Path) -> T:
        """Judges an encoded value and its text as `read` will, short of parsing the text."""
        if len(text.encode()) > self.max_bytes:
            raise UnusableFile.too_large(path, self.max_bytes)
        return decode_file(self.kind, data, path, self.resolve)

    def pieces(self, data: dict[str, Any]) -> Iterator[str]:
        """The text for an encoded value, made a table at a time so that the work can be spread."""
        yield f"{OPENING}\n"
        yield from _table_by_table({"version": self.version, **data})
        yield f"\n{CLOSING}\n"


def parse_document(text: str, path: Path) -> dict[str, Any]:
    """A whole file's plain data, of whatever version. Raises `UnusableFile`."""
    lines = [line.strip() for line in text.split("\n")]
    if OPENING in lines and CLOSING not in lines:
        raise UnusableFile(path, tr("was cut short."))
    return parse_toml(text, path)


def _table_by_table(table: dict[str, Any], prefix: str = "") -> Iterator[str]:
    """tomli_w would render a whole team of Lane Wars at once, to see if it fits on a line."""
    inner = {key: value for key, value in table.items() if _holds_tables(value)}
    plain = {key: value for key, value in table.items() if key not in inner}
    long = [key for key, value in plain.items() if isinstance(value, list) and len(value) > _LONG]
    yield tomli_w.dumps({key: value for key, value in plain.items() if key not in long})
    for key in long:
        yield from _part_by_part(key, plain[key])
    for key, value in inner.items():
        name = prefix + tomli_w.dumps({key: {}})[1:-2]  # quoted where it has to be
        is_array = isinstance(value, list)
        for each in value if is_array else [value]:
            yield f"\n[[{name}]]\n" if is_array else f"\n[{name}]\n"
            yield from _table_by_table(each, f"{name}.")


def _part_by_part(key: str, items: list[Any]) -> Iterator[str]:
    yield tomli_w.dumps({key: []}).removesuffix("]\n")
    for start in range(0, len(items), _LONG):
        text = tomli_w.dumps({"part": items[start : start + _LONG]})
        yield text.removeprefix("part = [").removesuffix("\n]\n")
    yield "\n]\n"


def _holds_tables(value: object) -> bool:
    if isinstance(value, list):
        return bool(value) and all(isinstance(item, dict) for item in value)
    return isinstance(value, dict)
