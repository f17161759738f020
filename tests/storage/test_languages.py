import subprocess
import sys

import pytest

from snowcastle import i18n
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.languages import languages, load_catalogue, match_language

HEADER = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=CHARSET\\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n<5 ? 1 : 2;\\n"

"""
ENTRIES = """msgid "Back"
msgstr "Zurück"

msgid "Close"
msgstr ""

#, fuzzy
msgid "Quit"
msgstr "Vielleicht"

msgid "{count} wave"
msgid_plural "{count} waves"
msgstr[0] "{count} a"
msgstr[1] "{count} b"
msgstr[2] "{count} c"

msgctxt "level"
msgid "First Snow"
msgstr "Erster Schnee"
"""


def add_language(home, text, encoding="utf-8", name="xx.po"):
    (home / "locale").mkdir(parents=True, exist_ok=True)
    (home / "locale" / name).write_bytes(text.encode(encoding))


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_players_file_translates_what_it_has_and_leaves_the_rest(
    home, monkeypatch, encoding, newline
):
    add_language(home, (HEADER + ENTRIES).replace("\n", newline), encoding)
    assert "xx" in languages()
    monkeypatch.setattr(i18n, "_catalogue", load_catalogue("xx"))
    assert list(map(i18n.tr, ("Back", "Close", "Quit", ""))) == ["Zurück", "Close", "Quit", ""]
    forms = [i18n.ngettext("{count} wave", "{count} waves", count)[-1] for count in (1, 3, 9)]
    assert forms == ["a", "b", "c"]
    assert list(map(i18n.level_text, ("First Snow", "Back"))) == ["Erster Schnee", "Back"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('msgid "Wave {number}"\nmsgstr "Welle {nummer}"', "line 6 has {nummer}"),
        ('msgid "Wave {number}"\nmsgstr "Welle {number:s}"', "line 6 has {number:s}"),
        ('msgid "Wave {number}"\nmsgstr "Welle {number"', "line 6 has a stray brace"),
        ("Welle", "line 6"),
        ('msgid "Wave"\nmsgstr Welle', "line 7 needs its text in straight quotes"),
        ('msgid "Wave"\nmsgstr "Welle', "line 7 needs its text in straight quotes"),
        ('msgid "Wave"\nmsgstr ""\n"Welle', "line 8 needs its text in straight quotes"),
        ('#, fuzzy\nmsgid "Wave"\nmsgstr "Welle"', "empty, or marked as fuzzy"),
    ],
)
def test_a_file_that_would_break_a_screen_is_refused_with_its_line(home, text, cause):
    add_language(home, HEADER + text)
    with pytest.raises(UnusableFile, match=cause):
        load_catalogue("xx")


@pytest.mark.parametrize(
    "header",
    [
        "",
        "Plural-Forms: ",
        "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;",
        "Plural-Forms: nplurals=3; plural=1/n;",
    ],
)
def test_three_plural_forms_without_a_usable_rule_are_refused(home, header):
    add_language(home, f'msgid ""\nmsgstr "{header}\\n"\n\n{ENTRIES}')
    with pytest.raises(UnusableFile, match="Plural-Forms, at the top, needs a rule"):
        load_catalogue("xx")


def test_a_header_in_small_letters_is_read_too(home):
    add_language(home, HEADER.replace("Content-Type", "content-type").replace("-F", "-f") + ENTRIES)
    assert load_catalogue("xx").ngettext("{count} wave", "{count} waves", 9) == "{count} c"


def test_a_file_is_known_by_its_name_in_any_case_and_no_stray_copy_takes_its_place(home):
    add_language(home, HEADER + 'msgid "Back"\nmsgstr "Retour"', name="DE.PO")
    for name in ("._de.po", "de.old.po", "pt-BR.po"):
        add_language(home, HEADER + ENTRIES, name=name)

    assert languages() == ["de", "de.old", "en", "es", "pt_br", "ru"]
    assert load_catalogue(match_language("de_AT.UTF-8")).gettext("Back") == "Retour"
    assert match_language("pt_BR.UTF-8") == "pt_br"


def test_a_players_english_is_read_from_the_start(home):
    add_language(home, HEADER + 'msgid "Back"\nmsgstr "Return"', name="en.po")
    code = "from snowcastle.system.language import *; use_language('en'); print(i18n.tr('Back'))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "Return\n"
