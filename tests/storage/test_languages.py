import pytest

from snowcastle import i18n
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.languages import languages, load_catalogue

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


def add_language(home, text, encoding="utf-8"):
    (home / "locale").mkdir(parents=True)
    (home / "locale" / "xx.po").write_bytes(text.encode(encoding))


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
    ],
)
def test_a_file_that_would_break_a_screen_is_refused_with_its_line(home, text, cause):
    add_language(home, HEADER + text)
    with pytest.raises(UnusableFile, match=cause):
        load_catalogue("xx")
