"""Which language the players read: the one that they chose, or else the system's."""

import ctypes
import locale
import os
import sys
from gettext import NullTranslations

from snowcastle import i18n
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.languages import SOURCE_LANGUAGE, load_catalogue, match_language

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

_in_use = ""
"""Empty at first, so that a player's own en.po is read too."""


def use_language(wanted: str) -> bool:
    """True if it changed. A name with no catalogue, such as "auto", means the system's."""
    global _in_use
    matches = map(match_language, (wanted, *system_languages()))
    language = next(filter(None, matches), SOURCE_LANGUAGE)
    if language == _in_use:
        return False
    _in_use = language
    i18n.use_catalogue(NullTranslations())
    try:
        i18n.use_catalogue(load_catalogue(language))
    except UnusableFile as error:
        notices.post(str(error))
    return True


def language_name() -> str:
    """In that language. One whose catalogue gives none goes by its file's name."""
    # Translators: the name of your language, as Settings shows it.
    name = i18n.pgettext("language", "English")
    return _in_use if name == "English" and _in_use not in ("", SOURCE_LANGUAGE) else name


def system_languages() -> list[str]:
    """Most wanted first. The variables are gettext's, and count on every system."""
    if named := next(filter(None, map(os.environ.get, _VARIABLES)), None):
        return named.split(":")
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        from pyglet.libs.darwin import cocoapy

        first = cocoapy.ObjCClass("NSLocale").preferredLanguages().firstObject()
        return [cocoapy.cfstring_to_string(first)]
    return []
