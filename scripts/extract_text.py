"""Writes resources/locale/snowcastle.pot: all the players' text, for translators to start from.

It comes from the code's `tr`, `N_`, `ngettext` and `pgettext`, the content tables and the levels.
"""

import functools
import json
import tomllib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from snowcastle.i18n import LEVEL_CONTEXT
from snowcastle.storage.paths import CONTENT, LEVELS, LOCALE

_ROOT = Path(__file__).resolve().parent.parent
_KEYWORDS: Any = {"tr": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_TEXT_KEYS = {"title", "blurb", "about", "tip", "lesson"}
CONTENT_KEYS = _TEXT_KEYS | {"titles", "lines", "team_names", "verb"}
"""Every string at or under one of these keys is text."""
LEVEL_KEYS = _TEXT_KEYS | {"name", "twist", "intro", "outro"}


@functools.cache
def extract() -> Catalog:
    catalogue = Catalog(project="Snowcastle", header_comment="# Snowcastle's text.", fuzzy=False)
    for path, method, options in _sources():
        place = path.relative_to(_ROOT).as_posix()
        found = extract_from_file(method, path, _KEYWORDS, ["Translators:"], options)
        for line, message, comments, context in found:
            catalogue.add(message, None, [(place, line)], auto_comments=comments, context=context)
    return catalogue


def extract_toml(
    file: IO[bytes], keywords: object, comment_tags: object, options: dict[str, Any]
) -> Iterator[tuple[int, str, Any, list[str]]]:
    """A Babel extractor. Its options are the `keys` that hold text, and maybe a `context`."""
    source, context = file.read().decode("utf-8"), options.get("context")
    for text in _texts(tomllib.loads(source), options["keys"]):
        start = source.find(json.dumps(text, ensure_ascii=False))
        line = source.count("\n", 0, max(0, start)) + 1
        yield (line, "pgettext", (context, text), []) if context else (line, "tr", text, [])


def _extract_home(
    file: IO[bytes], *_: object, **__: object
) -> Iterator[tuple[int, str, Any, list[str]]]:
    """Home is played as a level, so its name and greeting are shown as a level's."""
    home = tomllib.load(file)
    for key in ("title", "intro"):
        yield 1, "pgettext", (LEVEL_CONTEXT, home[key]), []
    for name in home["pet_names"].values():
        yield 1, "pgettext", ("name", name), []


def _texts(value: object, keys: Collection[str], is_text: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _texts(each, keys, is_text or key in keys)
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, keys, is_text)
    elif is_text and isinstance(value, str) and value:
        yield value


def _sources() -> Iterator[tuple[Path, Any, dict[str, Any]]]:
    for path in sorted((_ROOT / "snowcastle").rglob("*.py")):
        # The tests extract too, and tokenising the rest is slow.
        if path.stem == "i18n" or b"i18n" in path.read_bytes():
            yield path, "python", {}
    for path in sorted(CONTENT.rglob("*.toml")):
        yield path, extract_toml, {"keys": CONTENT_KEYS}
    yield CONTENT / "coop" / "home.toml", _extract_home, {}
    for path in sorted(LEVELS.glob("*.toml")):
        yield path, extract_toml, {"keys": LEVEL_KEYS, "context": LEVEL_CONTEXT}


def main() -> None:
    template = LOCALE / "snowcastle.pot"
    LOCALE.mkdir(exist_ok=True)
    with template.open("wb") as file:
        write_po(file, extract(), width=100)
    print(f"{len(extract())} messages in {template}")


if __name__ == "__main__":
    main()
