"""No screen has text that is cut off, overlaps or is too small, in any language."""

import random
import re

import pytest

from snowcastle.gui import widgets
from snowcastle.gui.screen import Overlay
from snowcastle.render.font import shortened
from snowcastle.render.hud import Box
from snowcastle.storage.languages import languages
from tests.ui.languages.tours import TOURS
from tests.window.driver import WindowDriver
from tests.window.proofreader import Proofreader

NAMES_AND_KEYS = {"Rosie", "Theo", "Scene", "Snowcastle", "Enter", "Esc", "Tab", "Alt", "View"}
AS_TYPED = "--cheats", ".toml"


def english_on(app):
    """Among Cyrillic letters, it stands out."""
    for text, *_ in (*app.hud.written, *app.world.written):
        is_path = "/" in text or "\\" in text
        words = " ".join(word for word in text.split() if not word.startswith(AS_TYPED))
        if not is_path and set(re.findall("[A-Z][a-z]{2,}|[a-z]{3,}", words)) - NAMES_AND_KEYS:
            yield f"{text!r} is not translated"


@pytest.mark.parametrize("handheld", [False, True], ids=["keyboard", "gamepad and larger text"])
def test_every_screen_holds_its_text(handheld, monkeypatch, tmp_path):
    with WindowDriver((1280, 800 if handheld else 720)) as driver:
        if handheld:
            driver.plug_in_pad()
        reader = Proofreader(driver, monkeypatch)
        for language in languages():
            for name, tour in TOURS.items():
                random.seed(1)
                driver.app.open_launcher()
                monkeypatch.setenv("SNOWCASTLE_HOME", str(tmp_path / language / name))
                driver.app.change_settings(language=language, larger_text=handheld)
                for place in tour(driver):
                    driver.app.world.written.clear()
                    reader.read(f"{language}, {place}", scrolls=place == "CampaignMap")
                    if language == "ru":
                        reader.faults |= dict.fromkeys(english_on(driver.app), place)
    assert not reader.faults, "\n".join(f"{at}: {fault}" for fault, at in reader.faults.items())


MISTAKES = {
    "lies on 'Two'": lambda hud: (hud.text("One", 9, 9), hud.text("Two", 15, 11)),
    "touches 'Two'": lambda hud: hud.text("Two", 10 + hud.text("One", 9, 9), 9),
    "lies on an icon": lambda hud: (hud.text("Coins", 9, 9), hud.centred("ui/coin", 20, 11)),
    "is cut to": lambda hud: hud.text(shortened("A long name", 20), 9, 9),
    "is broken": lambda hud: hud.paragraph("Schneeballschlacht", 9, 9, 40),
    "outside the window": lambda hud: hud.text("Far out", hud.width - 9, 9),
    "'Much too wide' spills": lambda hud: (
        widgets.panel(hud, Box(5, 5, 30, 40)),
        hud.text("Much too wide", 9, 15),
    ),
    "'down' spills": lambda hud: (
        widgets.panel(hud, Box(5, 5, 90, 40)),
        hud.paragraph("Far\ndown", 9, 35, 80),
    ),
    "reaches the border": lambda hud: (
        widgets.panel(hud, Box(5, 15, 90, 40)),
        hud.text("Él", 9, 20, font="big", scale=2),
    ),
    "letters of 6 px": lambda hud: (setattr(hud, "scale", 1), hud.text("Tiny", 9, 9)),
}


def test_each_kind_of_mistake_is_noticed(driver, monkeypatch):
    driver.app.change_settings(larger_text=True)
    reader, page = Proofreader(driver, monkeypatch), Overlay(driver.app)
    driver.screen.open(page)
    for complaint, draw in MISTAKES.items():
        page.draw = lambda draw=draw: draw(driver.app.hud)
        reader.faults.clear()
        reader.read("the test's page")
        assert {complaint in fault for fault in reader.faults} == {True}, reader.faults
