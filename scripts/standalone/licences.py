"""Gathers the licence notices of everything that the standalone build carries."""

import importlib.metadata
import re
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_NOTICE = re.compile(r"\.dist-info/(.*/)?(licen[cs]e|copying|notice)", re.IGNORECASE)
_SHORTEST_NOTICE = 200
"""In bytes. PySDL2's only points to a file that it does not ship."""
_COMPILED_IN = {
    "pymunk": "Chipmunk2D, Copyright (c) Scott Lembcke and Howling Moon Software, is under the\n"
    "MIT licence, whose terms are those given for pymunk above."
}
"""What a library carries and its own notices leave out."""
_RULE = "=" * 80


def libraries(name: str = "snowcastle") -> set[str]:
    """What a package needs on this system, directly or not."""
    found = set()
    for requirement in map(Requirement, importlib.metadata.requires(name) or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            found |= {str(canonicalize_name(requirement.name)), *libraries(requirement.name)}
    return found


def notices() -> str:
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text}\n" for title, text in _notices())


def _notices() -> Iterator[tuple[str, str]]:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next((path for each in folders for path in each.glob("LICENSE*.txt")), None)
    yield f"Python {sys.version.split()[0]}", _read(python) if python else str(copyright)
    for name in sorted(libraries()):
        library = importlib.metadata.distribution(name)
        title = f"{library.name} {library.version}"
        files = [file for file in library.files or () if _NOTICE.search(file.as_posix())]
        for file in files:
            yield f"{title}: {file}", _read(Path(file.locate()))
        if sum(Path(file.locate()).stat().st_size for file in files) < _SHORTEST_NOTICE:
            yield title, "\n".join(_stated_licence(library))
        if name in _COMPILED_IN:
            yield f"In {title}", _COMPILED_IN[name]


def _stated_licence(library: importlib.metadata.Distribution) -> list[str]:
    """For a package that ships no notice, but names its licence."""
    fields = ("License", "License-Expression", "Classifier", "Author", "Home-page", "Project-URL")
    return [
        f"{field}: {value}"
        for field in fields
        for value in library.metadata.get_all(field) or ()
        if field != "Classifier" or value.startswith("License")
    ]


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
