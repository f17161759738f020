"""Translations, as .po files named after their language: the game's own, and the player's."""

import io
import re
import string
from gettext import GNUTranslations, NullTranslations, c2py
from pathlib import Path

import polib

from snowcastle.storage.files import MEGABYTE, UnusableFile, read_text
from snowcastle.storage.paths import LOCALE, data_folder, visible_files

SOURCE_LANGUAGE = "en"
"""The text in the code, which needs no file."""
_QUOTED_LINE = re.compile(r'(msg[\w\[\]]+\s*)?"([^"\\]|\\.)*+"')


def languages() -> list[str]:
    return sorted({SOURCE_LANGUAGE, *_paths()})


def match_language(name: str) -> str | None:
    """Of `languages()`, the one for a name such as "de", "pt-BR" or "de_AT.UTF-8"."""
    whole, known = _plain(name), languages()
    with_region = re.split("[.@]", whole)[0]
    names = whole, with_region, with_region.partition("_")[0]
    return next((each for each in names if each in known), None)


def load_catalogue(language: str) -> NullTranslations:
    """One of `languages()`, for `i18n.use_catalogue`. What it leaves out stays English."""
    path = _paths().get(language)
    return read_catalogue(path) if path else NullTranslations()


def read_catalogue(path: Path) -> GNUTranslations:
    text = read_text(path, 4 * MEGABYTE)
    try:
        _check_quotes(text)
        # The line break keeps polib from taking a very short text for a file's name.
        entries = polib.pofile(text + "\n", encoding="utf-8")
        if not (translated := entries.translated_entries()):
            raise ValueError("every entry is empty, or marked as fuzzy (needs work)")
        for entry in translated:
            _check_places(entry)
        entries.metadata = {
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": f"nplurals=0; plural={_plural_rule(entries)};",  # the count is unread
        }
        return GNUTranslations(io.BytesIO(entries.to_binary()))
    except (OSError, ValueError) as error:
        raise UnusableFile(path, f"is not a usable translation: {error}") from error


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "_")


def _paths() -> dict[str, Path]:
    """A player's file replaces the game's for the same language."""
    folders = LOCALE, data_folder() / "locale"
    paths = (path for folder in folders for path in visible_files(folder, "*.[pP][oO]"))
    return {_plain(path.stem): path for path in paths}


def _check_quotes(text: str) -> None:
    """polib drops a value's first and last character, whether or not they are quotes."""
    for number, line in enumerate(text.splitlines(), 1):
        if re.match(r'\s*(msg|")', line) and not _QUOTED_LINE.fullmatch(line.strip()):
            raise ValueError(
                f'line {number} needs its text in straight quotes, with \\" for a quote inside it'
            )


def _plural_rule(entries: polib.POFile) -> str:
    header = {name.lower(): value for name, value in entries.metadata.items()}
    if "plural-forms" not in header and all(len(each.msgstr_plural) <= 2 for each in entries):
        return "n != 1"
    rule = header.get("plural-forms", "").partition("plural=")[2].partition(";")[0]
    try:
        form_of = c2py(rule)
        for count in range(101):  # a rule that divides by zero must fail here, not in play
            form_of(count)
    except (ValueError, ZeroDivisionError) as error:
        example = "nplurals=2; plural=(n != 1);"
        raise ValueError(f'Plural-Forms, at the top, needs a rule such as "{example}"') from error
    return rule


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
