"""The gettext catalogue through which all of the players' text goes.

Translate a whole sentence where it is shown, then fill it in: `tr("Wave {number}").format(...)`.
"""

from gettext import NullTranslations

LEVEL_CONTEXT = "level"

_catalogue = NullTranslations()
_decimal_mark = "."


class _Decimal(float):
    def __format__(self, spec: str) -> str:
        return format(float(self), spec).replace(".", _decimal_mark)


class _Message(str):
    """Fills in fractions with the language's decimal mark."""

    def format(self, /, *values: object, **named: object) -> str:
        marked = {name: _marked(value) for name, value in named.items()}
        return super().format(*map(_marked, values), **marked)


def _marked(value: object) -> object:
    return _Decimal(value) if isinstance(value, float) else value


def _message(text: str) -> str:
    return text if _decimal_mark == "." else _Message(text)


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue, _decimal_mark
    _catalogue = catalogue
    # Translators: what stands between a whole number and its fraction, as in 1.5.
    _decimal_mark = pgettext("decimal mark", ".")


def decimal(value: float, places: int = 2) -> str:
    """A number that stands outside a sentence, with no trailing zeros."""
    return f"{_Decimal(round(value, places)):g}"


def tr(message: str) -> str:
    """Not named `_`, which code uses for values that it ignores."""
    # gettext keeps a catalogue's header under the empty string.
    return message and _message(_catalogue.gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    return _message(_catalogue.ngettext(singular, plural, count))


def pgettext(context: str, message: str) -> str:
    """For a word that means several things, such as "Back" or "Close"."""
    return _message(_catalogue.pgettext(context, message))


def level_text(text: str) -> str:
    """A level's name or words. Their own context keeps a player's level named "Back" as typed."""
    return text and _catalogue.pgettext(LEVEL_CONTEXT, text)


def N_(message: str) -> str:  # noqa: N802 (the name that Babel looks for)
    """Marks a constant for extraction. Pass it to `tr` where it is shown."""
    return message
