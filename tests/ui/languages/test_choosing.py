import re

import pytest

from snowcastle.runs.options import MODE_PACKAGES
from snowcastle.storage import notices
from snowcastle.storage.settings import settings_file
from snowcastle.ui.app import create_app


def test_settings_changes_the_language_at_once_and_for_next_time(driver):
    driver.click_on("Settings")
    driver.wait(0.3)
    steps = ("Language", "Optionen"), ("Sprache", "Settings"), ("Language", "Ajustes")
    for label, title in steps:
        driver.click_on(label)
        assert driver.sees(title)
    assert driver.sees("Español")
    driver.restart()
    assert driver.sees("Salvad a Pookie")


@pytest.mark.parametrize("mode", MODE_PACKAGES)
def test_no_english_stays_on_a_run_whose_language_changes(driver, mode):
    def english():
        words = set(re.findall("[A-Za-z]{3,}", " ".join(driver.words())))
        return words - {"Rosie", "Theo", "Pookie", "Enter", "Esc", "Tab"}

    screen = driver.play(mode)
    driver.wait(0.5)
    assert english()
    screen.pause()
    driver.app.change_settings(language="ru")
    driver.wait(0.1)
    assert driver.sees("Пауза")
    screen.overlays.clear()
    driver.wait(7)  # a banner that was up runs its course
    assert not english()


def test_the_flag_is_not_stored_and_gives_way_to_settings(driver, monkeypatch):
    driver.app.change_settings(language="es")
    with_flag = lambda *more, **options: create_app(*more, **options, language="de")  # noqa: E731
    monkeypatch.setattr("snowcastle.ui.app.create_app", with_flag)
    driver.restart()
    driver.app.change_settings(rumble=False)
    assert driver.sees("Rettet Pookie")
    assert settings_file().load().language == "es"
    driver.app.change_settings(language="en")
    driver.wait(0.1)
    assert driver.sees("Save the Pookie")


def test_a_broken_catalogue_is_reported_and_leaves_english(driver, home):
    (home / "locale").mkdir(parents=True)
    (home / "locale" / "fr.po").write_text("Bonjour")
    driver.app.change_settings(language="fr")
    driver.app.open_settings()
    driver.wait(0.3)
    assert "fr.po" in notices.oldest()
    assert {"Language", "fr"} <= set(driver.words())
