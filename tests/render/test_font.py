import string

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from snowcastle.render.font import (
    can_draw,
    glyph,
    larger_glyph,
    shortened,
    shown,
    text_width,
    wrapped,
)
from snowcastle.render.sprites import cut_out

ALPHABETS = ("áéíóúüñ¡¿«»ªº", "äöüßẞ„“‚‘–\u00a0", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя«»—№…")


@pytest.mark.parametrize(
    ("typed", "capitals"),
    [
        ("Μαρία", "ΜΑΡΙΑ"),
        ("Άννα", "ΑΝΝΑ"),
        ("Ευφροΐ", "ΕΥΦΡΟΪ"),
        ("Zoé", "ZOÉ"),
        ("Ѓорѓи", "ЃОРЃИ"),
    ],
)
def test_only_greek_loses_its_accent_in_capitals(typed, capitals):
    assert shown(typed, "small") == shown(typed, "big") == capitals
    assert shown(typed, "body") == typed


@pytest.mark.parametrize("font", ["small", "body", "big"])
@pytest.mark.parametrize("pair", ["8B", "0O", "0D", "80", "83", "5S", "6G", "2Z", "UV", "1I"])
def test_characters_that_are_often_confused_differ_in_several_pixels(font, pair):
    one, other = ({*zip(*glyph(each, font).mask.nonzero(), strict=True)} for each in pair)
    assert len(one ^ other) >= 3


@pytest.mark.parametrize(
    "name",
    ["Zoë", "Łukasz", "Şükrü", "Győző", "Nguyễn", "Ελένη", "Γιώργος", "Юлия", "Їжак", "Ђорђе"],
)
def test_names_of_many_alphabets_have_glyphs(name):
    assert can_draw(name)


def test_an_accent_is_drawn_however_it_was_typed():
    assert glyph("é", "body").mask.sum() == glyph("e", "body").mask.sum() + 2
    assert text_width("e\u0301", "body") == text_width("é", "body")


def test_an_unknown_character_is_a_box_and_no_error():
    assert not can_draw("雪")
    assert (glyph("雪", "big").mask == glyph("□", "big").mask).all()


def test_wrapping_and_shortening_keep_to_their_width():
    lines = wrapped("The Pookie peeks out /a/very/long/path/with/no/spaces/in/it", 70)

    assert (
        "".join(lines).replace(" ", "") == "ThePookiepeeksout/a/very/long/path/with/no/spaces/in/it"
    )
    assert max(text_width(line, "body") for line in lines) <= 70
    assert shortened("Bartholomew", 30) == "Barth…"


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_spanish_german_and_russian_can_be_written(alphabet):
    assert [each for each in alphabet + alphabet.upper() if not can_draw(each)] == []


@pytest.mark.parametrize("font", ["small", "body", "big"])
def test_larger_letters_are_twelve_pixels_high_at_twice_the_size_and_no_wider(font):
    for letter in filter(
        str.isalnum, shown(string.ascii_letters + string.digits + ALPHABETS[2], font)
    ):
        plain, larger = glyph(letter, font), larger_glyph(letter, font)
        assert 2 * len(larger.mask) >= 12, letter
        assert larger.mask.shape[1] == plain.mask.shape[1]
        assert larger.top + len(larger.mask) == plain.top + len(plain.mask)


@pytest.mark.parametrize("button", ["xbox.a", "xbox.lefttrigger", "playstation.leftstick"])
def test_letters_on_a_pads_buttons_are_twelve_pixels_high_at_twice_the_size(button):
    pixels = np.asarray(cut_out(f"pads/{button}"))
    letter = larger_glyph({"xbox.a": "A"}.get(button, "L"), "small").mask
    places = sliding_window_view(pixels.view(np.uint32)[..., 0], letter.shape)
    places = places.reshape(-1, *letter.shape)

    assert any(((each == each[letter][0]) == letter).all() for each in places)
