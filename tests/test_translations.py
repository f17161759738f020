"""The game's own catalogues are complete, and safe to show."""

import functools
import re

import polib
import pytest

from extract_text import extract
from snowcastle import i18n
from snowcastle.cli import main
from snowcastle.render.font import can_draw
from snowcastle.runs.home import day_at_home
from snowcastle.storage.paths import LOCALE
from snowcastle.system.language import use_language

PLURAL_FORMS = {"es": 2, "de": 2, "ru": 3}
each_language = pytest.mark.parametrize("language", PLURAL_FORMS)


@functools.cache
def entries(language):
    return polib.pofile(LOCALE / f"{language}.po").translated_entries()


def places(text):
    return set(re.findall(r"\{[^{}]*\}", text))


@each_language
def test_places_and_plural_forms_survive_and_the_fonts_have_every_letter(language):
    for entry in entries(language):
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert len(forms) == (PLURAL_FORMS[language] if entry.msgid_plural else 1), entry.msgid
        wanted = places(entry.msgid_plural or entry.msgid)
        for index, text in enumerate(forms):
            # A form for exactly one may spell it out. Russian's first also serves 21.
            is_one = entry.msgid_plural and index == 0 and language != "ru"
            assert (places(entry.msgid) if is_one else wanted) <= places(text) <= wanted, text
            assert can_draw(re.sub(r"\{[^{}]*\}|\n", "", text)), text


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        ("es", ["0 oleadas", "1 oleada", "2 oleadas"]),
        ("de", ["0 Wellen", "1 Welle", "21 Wellen"]),
        ("ru", ["0 волн", "1 волна", "3 волны", "5 волн", "11 волн", "21 волна", "112 волн"]),
    ],
)
def test_plurals_follow_the_language(language, wanted):
    use_language(language)
    for words in wanted:
        count = int(words.split()[0])
        assert i18n.ngettext("{count} wave", "{count} waves", count).format(count=count) == words


@pytest.mark.parametrize(
    ("variables", "chosen", "back"),
    [
        ({"LANG": "de_AT.UTF-8"}, "auto", "Zurück"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "ru_RU.UTF-8"}, "auto", "Назад"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "ca:es:en"}, "auto", "Volver"),
        ({"LANG": "de_DE.UTF-8"}, "en", "Back"),
        ({"LANG": "de_DE.UTF-8"}, "removed", "Zurück"),
        ({"LANG": "ja_JP.UTF-8"}, "auto", "Back"),
        ({"LANG": "C"}, " ES-mx", "Volver"),
    ],
)
def test_the_systems_language_is_used_unless_another_is_chosen(
    monkeypatch, variables, chosen, back
):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    use_language(chosen)
    assert i18n.tr("Back") == back


def test_the_command_line_stays_english_and_names_the_languages(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("LANGUAGE", "de")
    assert main(["--language", "ru", "check", str(tmp_path / "gone.toml")]) == 1
    assert "cannot be read" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["play", "coop", "--language", "elvish"])
    assert '"elvish" is not one of de, en, es, ru' in capsys.readouterr().err


@each_language
def test_no_message_is_missing_or_stale(language):
    wanted = {(each.context, each.id) for each in extract() if each.id}
    present = {
        (each.msgctxt, (each.msgid, each.msgid_plural) if each.msgid_plural else each.msgid)
        for each in entries(language)
    }
    assert not wanted - present, "missing"
    assert not present - wanted, "stale"


@pytest.mark.parametrize(("language", "mark"), [("en", "."), ("es", ","), ("de", ","), ("ru", ",")])
def test_fractions_have_the_languages_decimal_mark_and_names_keep_their_dots(language, mark):
    use_language(language)

    assert i18n.decimal(7.50) == f"7{mark}5"
    assert i18n.tr("{name} {seconds:g}").format(name="v1.2", seconds=0.8) == f"v1.2 0{mark}8"


def test_homes_banner_and_postcard_are_translated():
    level = day_at_home().state.level
    use_language("de")

    assert i18n.level_text(level.name) == "Zuhause"
    assert i18n.level_text(level.intro) != level.intro
