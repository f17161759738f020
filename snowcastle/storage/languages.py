"""Translations, as .po files named after their language: the game's own, and the player's."""

import io
import re
import string
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

import polib

from snowcastle.storage.files import MEGABYTE, UnusableFile, read_text
from snowcastle.storage.paths import LOCALE, data_folder

SOURCE_LANGUAGE = "en"
"""The text in the code, which needs no file."""


def languages() -> list[str]:
    return sorted({SOURCE_LANGUAGE, *_paths()})


def match_language(name: str) -> str | None:
    """Of `languages()`, the one for a name such as "de", "pt-BR" or "de_AT.UTF-8"."""
    known = {_plain(language): language for language in languages()}
    return known.get(_plain(name)) or known.get(_plain(name).partition("_")[0])


def load_catalogue(language: str) -> NullTranslations:
    """One of `languages()`, for `i18n.use_catalogue`. What it leaves out stays English."""
    path = _paths().get(language)
    return read_catalogue(path) if path else NullTranslations()


def read_catalogue(path: Path) -> GNUTranslations:
    try:
        # The line break keeps polib from taking a very short text for a file's name.
        entries = polib.pofile(read_text(path, 4 * MEGABYTE) + "\n", encoding="utf-8")
        for entry in entries.translated_entries():
            _check_places(entry)
        entries.metadata["Content-Type"] = "text/plain; charset=UTF-8"
        catalogue = GNUTranslations(io.BytesIO(entries.to_binary()))
        for count in range(101):  # a plural rule that divides by zero must fail here, not in play
            catalogue.plural(count)  # type: ignore[attr-defined]
        return catalogue
    except (OSError, ValueError, IndexError, ZeroDivisionError) as error:
        raise UnusableFile(path, f"is not a usable translation: {error}") from error


def _plain(name: str) -> str:
    return re.split("[.@]", name.strip().lower().replace("-", "_"))[0]


def _paths() -> dict[str, Path]:
    """A player's file replaces the game's for the same language."""
    folders = LOCALE, data_folder() / "locale"
    return {path.stem: path for folder in folders for path in folder.glob("*.po")}


def _check_places(entry: polib.POEntry) -> None:
    """A place that the code does not fill would crash the screen that shows it."""
    known = _places(entry.msgid) | _places(entry.msgid_plural)
    for text in (entry.msgstr, *entry.msgstr_plural.values()):
        try:
            unknown = _places(text) - known
        except ValueError as error:
            raise ValueError(f"line {entry.linenum} has a stray brace") from error
        if unknown:
            raise ValueError(f"line {entry.linenum} has {min(unknown)}, which the English lacks")


def _places(text: str) -> set[str]:
    return {
        "{" + name + f"!{conversion}" * bool(conversion) + f":{spec}" * bool(spec) + "}"
        for _, name, spec, conversion in string.Formatter().parse(text)
        if name is not None
    }
