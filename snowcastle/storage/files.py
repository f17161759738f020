"""Reads TOML files into dataclasses, and refuses bad ones with a sentence."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from snowcastle.i18n import tr
from snowcastle.storage import notices
from snowcastle.storage.codec import BadData, Resolver, decode, did_you_mean, no_such

T = TypeVar("T")

MEGABYTE = 2**20

# tomllib takes minutes over a dotted key of many thousand parts.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*){32}""")
_TEXT = re.compile(
    r"""
      "{3} (?: [^"\\] | \\.? | "(?!"") )*+ "{0,5}
    | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n] | \\[^\n] )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)
"""TOML's four kinds of string, and its comments. Full stops in these are no part of a key."""
_SAID_OF_THE_FILE = re.compile(r"(is|was|has|holds|comes|can|cannot) ")


class UnusableFile(Exception):
    """The message names the file and the cause, and is fit to show to a player."""

    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    @classmethod
    def unreadable(cls, path: Path | str, error: OSError) -> "UnusableFile":
        return cls(path, tr("cannot be read ({reason}).").format(reason=error.strerror))

    @classmethod
    def unwritable(cls, path: Path | str, error: OSError) -> "UnusableFile":
        return cls(path, tr("cannot be written ({reason}).").format(reason=error.strerror))

    @classmethod
    def too_large(cls, path: Path | str, max_bytes: int) -> "UnusableFile":
        cause = tr("is larger than the limit of {size} KB.")
        return cls(path, cause.format(size=max_bytes // 1024))

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"

    @property
    def clause(self) -> str:
        """The cause with a subject, to follow a remark about the file.

        Only English leaves the subject out: a translation gives each cause as a whole clause.
        """
        return f"it {self.cause}" if _SAID_OF_THE_FILE.match(self.cause) else self.cause


def load(kind: type[T], path: Path) -> T:
    return decode_file(kind, parse_toml(read_text(path), path), path)


def read_text(path: Path, max_bytes: int = MEGABYTE // 2) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
        if len(raw) > max_bytes:
            raise UnusableFile.too_large(path, max_bytes)
        return raw.decode("utf-8-sig")
    except OSError as error:
        raise UnusableFile.unreadable(path, error) from error
    except UnicodeDecodeError:
        raise UnusableFile(path, tr("is not UTF-8 text. Save it again as UTF-8.")) from None


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text) and _ENDLESS_KEY.search(_TEXT.sub('""', text)):
        raise UnusableFile(path, tr("is nested too deeply."))
    try:
        return tomllib.loads(text)
    except ValueError as error:
        cause = tr("is not valid TOML: {error}.").format(error=error)
        raise UnusableFile(path, f"{cause} {_typing_hint(text, error)}".rstrip()) from None
    except RecursionError:
        raise UnusableFile(path, tr("is nested too deeply.")) from None


def _typing_hint(text: str, error: ValueError) -> str:
    """What phones, chats and web pages do to copied text, which an author may not see."""
    place = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(place[1]) - 1] if place else ""
    if line.startswith("```"):
        return tr("Remove the ``` lines that were copied with it.")
    if re.search("[“”„‘’«»]", line):
        return tr('Use straight quotes ("), not curly ones.')
    return tr("The line has a no-break space: type its spaces again.") if "\xa0" in line else ""


def as_text(file_name: str) -> str:
    """A file's name need not be valid text, and could then not be written to a text file."""
    return file_name.encode(errors="replace").decode()


def decode_file(kind: type[T], data: object, path: Path, resolve: Resolver | None = None) -> T:
    try:
        return decode(kind, data, resolve)
    except BadData as error:
        raise UnusableFile(path, str(error)) from None


def require_known(path: Path, what: str, names: Iterable[str], known: Iterable[str]) -> None:
    for name in names:
        if name not in known:
            raise UnusableFile(path, f"{no_such(what, name)}.{did_you_mean(name, known)}")


def mention_unknown(path: Path, what: str, names: Iterable[str], known: Iterable[str]) -> None:
    """For a slip in a player's own file that need not cost them the rest of it."""
    try:
        require_known(path, what, names, known)
    except UnusableFile as error:
        notices.post_once(f"{path.name}: {error.cause}")
