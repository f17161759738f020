"""Our three pixel fonts. Accented letters are composed from a base letter and its marks."""

import functools
import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

import numpy as np

from snowcastle.render.shapes import Mask
from snowcastle.storage.paths import RESOURCES

Font = Literal["small", "body", "big"]
"""small: capitals 5 pixels high. body: mixed case, 7. big: bold capitals, 7."""

CAP_HEIGHT: dict[Font, int] = {"small": 5, "body": 7, "big": 7}
LINE_HEIGHT: dict[Font, int] = {"small": 8, "body": 11, "big": 11}
SPACE: dict[Font, int] = {"small": 2, "body": 3, "big": 3}

# Characters that are drawn as another one, in pairs.
_TWINS = (
    "АA ВB ЕE КK МM НH ОO РP СC ТT ХX ІI ЈJ ЅS аa еe оo рp сc уy хx іi јj ѕs "
    "ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX ΓГ ΠП ΦФ οo νv ÐĐ ’' ‘' “\" ”\" –- −- ❤♥ "
    "‚, ‹< ›> º° ẞß ´'"
)
_LOOKALIKES = {pair[0]: pair[1] for pair in _TWINS.split()}
# Full-width forms, as East Asian keyboards type them.
_LOOKALIKES |= {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
_DOTLESS = {"i": "ı", "і": "ı"}
_MARKS_ABOVE = {
    "\u0300": "#.. .#.",
    "\u0301": "..# .#.",
    "\u0302": ".#. #.#",
    "\u0303": ".#.# #.#.",
    "\u0304": "###",
    "\u0306": "#..# .##.",
    "\u0307": "#",
    "\u0308": "#.#",
    "\u0309": "## .#",
    "\u030a": ".#. #.# .#.",
    "\u030b": ".#.# #.#.",
    "\u030c": "#.# .#.",
    "\u031b": "...#",
}
_MARKS_BELOW = {"\u0323": ". #", "\u0326": ".# #.", "\u0327": ".# ##", "\u0328": "..#. ..##"}
_UNKNOWN = "□"
# Greek that is written all in capitals drops its stress accent, but keeps a diaeresis.
_TONOS = re.compile("([\u0391-\u03a9]\u0308?)\u0301")


@dataclass(frozen=True)
class Glyph:
    mask: Mask
    top: int
    """Rows from the top of a capital down to the mask; accents make it negative."""


@functools.lru_cache(2048)
def shown(text: str, font: Font) -> str:
    """The characters that are drawn for a text."""
    if font != "body":
        text = _TONOS.sub(r"\1", unicodedata.normalize("NFD", text.upper()))
    return unicodedata.normalize("NFC", text)


def can_draw(text: str) -> bool:
    return all(
        character in " \u00a0" or _compose(character, font)
        for font in CAP_HEIGHT
        for character in shown(text, font)
    )


@functools.lru_cache(2048)
def glyph(character: str, font: Font) -> Glyph:
    if character.isspace():
        return Glyph(np.zeros((1, SPACE[font]), bool), 0)
    return _compose(character, font) or glyph(_UNKNOWN, font)


def larger_glyph(character: str, font: Font) -> Glyph:
    """One row taller and no wider, on the same baseline, so that every layout still holds."""
    plain, baseline = glyph(character, font), CAP_HEIGHT[font]
    if not character.isalnum() and len(plain.mask) < baseline:
        return plain
    # These rows lie within a lower-case letter too. Doubling one with a bar in it would look bold.
    rows = [row - plain.top for row in (baseline - 2, baseline - 4, baseline - 3)]
    inked = (row for row in rows if 0 <= row < len(plain.mask))
    row = min(inked, key=lambda row: (plain.mask[row, 1:] & plain.mask[row, :-1]).sum(), default=0)
    return Glyph(np.insert(plain.mask, row, plain.mask[row], axis=0), plain.top - 1)


@functools.lru_cache(4096)
def text_width(text: str, font: Font = "small") -> int:
    return max(0, sum(glyph(each, font).mask.shape[1] + 1 for each in shown(text, font)) - 1)


def widest_width(text: str, font: Font = "small") -> int:
    """The room for a number that changes, whichever digits it comes to have."""
    widest = max("0123456789", key=lambda digit: text_width(digit, font))
    return text_width(re.sub(r"\d", widest, text), font)


def headroom(text: str, font: Font) -> int:
    """The rows that accents need above the capitals, with the row that larger text adds."""
    return max([0, *(1 - glyph(each, font).top for each in shown(text, font))])


def shortened(text: str, width: int, font: Font = "small") -> str:
    """The text, or as much of it as fits before an ellipsis."""
    if text_width(text, font) <= width:
        return text
    return _fitting(text, width - text_width("…", font) - 1, font).rstrip() + "…"


@functools.lru_cache(512)
def wrapped(text: str, width: int, font: Font = "body") -> tuple[str, ...]:
    lines: list[str] = []
    for rest in text.split("\n"):
        while len(line := _fitting(rest, width, font)) < len(rest):
            line = rest[: len(line) + 1].rpartition(" ")[0] or line or rest[0]
            lines.append(line)
            rest = rest[len(line) :].lstrip()
        lines.append(rest)
    return tuple(lines)


def _fitting(text: str, width: int, font: Font) -> str:
    used = -1
    for index, character in enumerate(text):
        used += text_width(character, font) + 1
        if used > width:
            return text[:index]
    return text


def _compose(character: str, font: Font) -> Glyph | None:
    base, *marks = list(unicodedata.normalize("NFD", character))
    if any(mark in _MARKS_ABOVE for mark in marks):
        base = _DOTLESS.get(base, base)
    composed = _plain(_LOOKALIKES.get(base, base), font)
    for mark in marks:
        if composed is None or mark not in _MARKS_ABOVE | _MARKS_BELOW:
            return None
        composed = _with_mark(composed, mark)
    return composed


def _plain(character: str, font: Font) -> Glyph | None:
    if character in _typed(font):
        return _typed(font)[character]
    if font == "big":
        thin = _plain(character, "body")
        return thin and _emboldened(thin)
    capital = _LOOKALIKES.get(character.upper(), character.upper())
    if font == "body" and capital != character and (small := _plain(capital, "small")):
        # Most Cyrillic lower case is a small capital.
        return Glyph(small.mask, CAP_HEIGHT["body"] - CAP_HEIGHT["small"])
    return None


def _emboldened(thin: Glyph) -> Glyph:
    has_stem = (thin.mask[2:] & thin.mask[1:-1] & thin.mask[:-2]).any(axis=0)
    return Glyph(thin.mask.repeat(1 + has_stem, axis=1), thin.top)


def _with_mark(base: Glyph, mark: str) -> Glyph:
    accent = _mask((_MARKS_ABOVE | _MARKS_BELOW)[mark].split())
    width = max(base.mask.shape[1], accent.shape[1])

    def centred(mask: Mask, gap_below: int = 0) -> Mask:
        spare = width - mask.shape[1]
        return np.pad(mask, ((0, gap_below), (spare // 2, spare - spare // 2)))

    if mark in _MARKS_BELOW:
        return Glyph(np.vstack([centred(base.mask), centred(accent)]), base.top)
    return Glyph(np.vstack([centred(accent, 1), centred(base.mask)]), base.top - len(accent) - 1)


def _mask(rows: list[str] | tuple[str, ...]) -> Mask:
    return np.array([[cell == "#" for cell in row] for row in rows])


@functools.cache
def _typed(font: Font) -> dict[str, Glyph]:
    """A font file has blocks: a line of characters, then their glyphs side by side."""
    glyphs = {}
    for block in (RESOURCES / "fonts" / f"{font}.txt").read_text("utf-8").strip().split("\n\n"):
        characters, *rows = block.splitlines()
        drawings = zip(*map(str.split, rows), strict=True)
        for character, drawing in zip(characters, drawings, strict=True):
            mask = _mask(drawing)
            inked = np.flatnonzero(mask.any(axis=1))
            glyphs[character] = Glyph(mask[inked[0] : inked[-1] + 1], int(inked[0]))
    return glyphs
