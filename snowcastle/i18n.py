"""The gettext catalogue through which all of the players' text goes.

Translate a whole sentence where it is shown, then fill it in: `tr("Wave {number}").format(...)`.
"""

from gettext import NullTranslations

LEVEL_CONTEXT = "level"

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(message: str) -> str:
    """Not named `_`, which code uses for values that it ignores."""
    # gettext keeps a catalogue's header under the empty string.
    return message and _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a word that means several things, such as "Back" or "Close"."""
    return _catalogue.pgettext(context, message)


def level_text(text: str) -> str:
    """A level's name or words. Their own context keeps a player's level named "Back" as typed."""
    return text and _catalogue.pgettext(LEVEL_CONTEXT, text)


def N_(message: str) -> str:  # noqa: N802 (the name that Babel looks for)
    """Marks a constant for extraction. Pass it to `tr` where it is shown."""
    return message
