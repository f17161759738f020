"""A made-up language that shows which text has gone through the catalogue.

It is English in full-width letters, which the fonts draw as plain ones. The canvas is given plain
letters again, so the driver's `sees`, `find` and `click_on` work in English as ever.
"""

import re
import string
import sys
import traceback
from gettext import NullTranslations

from extract_text import extract
from snowcastle import i18n
from snowcastle.render.canvas import Canvas
from snowcastle.storage import couple
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.paths import data_folder

_WIDE = "".join(chr(ord(letter) + 0xFEE0) for letter in string.ascii_letters)
_TO_PSEUDO = str.maketrans(string.ascii_letters, _WIDE)
_TO_ENGLISH = str.maketrans(_WIDE, string.ascii_letters)
_PLACE = re.compile(r"(\{[^{}]*\})")
_PATH = re.compile(r"[\w:.-]*[/\\][\w./\\-]{3,}|[\w.-]+\.(toml|png|txt|bak)[\w.-]*", re.ASCII)
_WORD = re.compile(r"[A-Za-z]+")


def english(text):
    return text.translate(_TO_ENGLISH)


def pseudo(text):
    parts = _PLACE.split(text)
    parts[::2] = (part.translate(_TO_PSEUDO) for part in parts[::2])
    return PseudoText("".join(parts))


class PseudoText(str):
    """A test may compare it with English, as in `item.label == "Back"`. The game may not."""

    def __eq__(self, other):
        if isinstance(other, str) and _is_asked_by_a_test():
            return english(self) == english(other)
        return str.__eq__(self, other)

    def __ne__(self, other):
        if isinstance(other, str) and _is_asked_by_a_test():
            return english(self) != english(other)
        return str.__ne__(self, other)

    def __contains__(self, part):
        return (
            english(part) in english(self)
            if _is_asked_by_a_test()
            else str.__contains__(self, part)
        )

    def __hash__(self):
        return hash(english(self))

    def format(self, *values, **named):
        return PseudoText(str.format(self, *values, **named))


class PseudoLanguage(NullTranslations):
    def __init__(self, monkeypatch):
        super().__init__()
        self._allowed, self._folder = set(), str(data_folder())
        self._drawn, self._asked, self._key_names = {}, {}, set()
        monkeypatch.setattr(i18n, "_catalogue", self)
        self._watch_the_canvas(monkeypatch)
        self._watch_for_foreign_text(monkeypatch)

    def allow(self, *texts):
        """Text that is no part of the game: a test's own title or file name, or a player's."""
        self._allowed.update(text.lower() for text in texts)

    def faults(self):
        drawn = [
            f"{place} drew {english(text)!r}, where {' '.join(words)!r} missed the catalogue"
            for text, place in self._drawn.items()
            if (words := self._untranslated_words(text))
        ]
        asked = [
            f"{place} translated {english(message)!r}, "
            + ("twice" if _is_pseudo(message) else "which extraction does not find")
            for (context, message), place in self._asked.items()
            if extract().get(message, context) is None and message.lower() not in self._allowed
        ]
        return drawn + asked

    def gettext(self, message):
        return self._translate(None, message)

    def ngettext(self, singular, plural, count):
        self._translate(None, singular)
        return pseudo(singular if count == 1 else plural)

    def pgettext(self, context, message):
        if context == i18n.LEVEL_CONTEXT and not _is_pseudo(message):
            return pseudo(message)  # a player's own level is in no catalogue
        return self._translate(context, message)

    def _translate(self, context, message):
        message = str.__str__(message)
        if (context, message) not in self._asked:
            self._asked[context, message] = _place_in_the_game()
        return pseudo(message)

    def _untranslated_words(self, text):
        # A long path is wrapped in mid-word.
        text = " ".join(part for part in text.split() if len(part) < 8 or part not in self._folder)
        # Word by word, since what is drawn may have been wrapped or cut short.
        excuses = self._allowed | (self._key_names if _is_pseudo(text) else set())
        return [
            word
            for word in _WORD.findall(_PATH.sub("", text))
            if not (len(word) == 1 and (word.isupper() or len(text) == 1))
            and not any(word.lower() in excuse for excuse in excuses)
        ]

    def _watch_the_canvas(self, monkeypatch):
        draw = Canvas.text

        def text(canvas, words, *arguments, **options):
            words = str.__str__(words)
            if words not in self._drawn and not _is_on_a_key_cap():
                self._drawn[words] = _place_in_the_game()
            return draw(canvas, english(words), *arguments, **options)

        monkeypatch.setattr(Canvas, "text", text)

    def _watch_for_foreign_text(self, monkeypatch):
        """Players' names, keys' names, and the complaints shared with the command line."""
        from snowcastle.system.input import Prompt
        from snowcastle.ui.coop.couple.name_entry import NameEntry

        def after(owner, name, take_note):
            original = getattr(owner, name)

            def spy(*arguments, **options):
                result = original(*arguments, **options)
                take_note(result, *arguments)
                return result

            monkeypatch.setattr(owner, name, spy)

        defaults = couple.Couple()
        self.allow(defaults.pookie_name, *(player.name for player in defaults.players))
        after(couple, "tidy_name", lambda name, _: self.allow(name))
        after(NameEntry, "_write", lambda _, entry, name: self.allow(name))
        after(UnusableFile, "__init__", lambda _, error, *more: self.allow(f"it {error}"))
        after(
            Prompt, "__init__", lambda _, prompt, *more: self._key_names.add(prompt.label.lower())
        )


def _is_pseudo(text):
    return not set(text).isdisjoint(_WIDE)


def _is_asked_by_a_test():
    return not sys._getframe(2).f_globals["__name__"].startswith("snowcastle.")


def _is_on_a_key_cap():
    return sys._getframe(2).f_code.co_name == "prompt"


def _place_in_the_game():
    """The nearest caller among the screens."""
    for frame, line in traceback.walk_stack(sys._getframe()):
        if (module := frame.f_globals["__name__"]).startswith("snowcastle.ui"):
            return f"{module}:{line}"
    return "snowcastle.gui"
