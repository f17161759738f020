"""All the players' text can be found by the script that writes the translators' template."""

import ast
import io
import string
from pathlib import Path

import pytest

import snowcastle
from extract_text import CONTENT_KEYS, extract, extract_toml
from snowcastle.render.font import can_draw

TRANSLATING = {"tr", "N_", "ngettext", "pgettext"}


def mistakes(source):
    tree = ast.parse(source)
    later = (ast.FunctionDef, ast.Lambda)
    deferred = {
        each for node in ast.walk(tree) if isinstance(node, later) for each in ast.walk(node)
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in TRANSLATING:
            first = node.args[0]
            formatted = isinstance(first, ast.Call) and getattr(first.func, "attr", "") == "format"
            if formatted or isinstance(first, ast.JoinedStr | ast.BinOp):
                yield node.lineno, "is put together before it is translated"
            elif node.func.id != "tr" and not isinstance(first, ast.Constant):
                yield node.lineno, "needs a literal"
            elif node.func.id != "N_" and node not in deferred:
                yield node.lineno, "is translated on import, before the language is known"


@pytest.mark.parametrize(
    "source",
    [
        "lambda: tr(f'Wave {n}')",
        "lambda: tr('Wave ' + n)",
        "lambda: tr('{}'.format(n))",
        "N_(x)",
        "tr('A')",
    ],
)
def test_a_call_that_extraction_would_miss_is_noticed(source):
    assert list(mistakes(source))


def test_the_game_has_no_such_call():
    sources = {
        path: path.read_text("utf-8") for path in Path(snowcastle.__file__).parent.rglob("*.py")
    }
    found = [
        f"{path.name}:{line} {problem}"
        for path, source in sources.items()
        if "i18n import" in source
        for line, problem in mistakes(source)
    ]
    assert not found


def test_every_message_can_be_drawn_and_names_its_places():
    for message in extract():
        for text in message.id if message.pluralizable else [message.id]:
            places = [name for _, name, _, _ in string.Formatter().parse(text) if name is not None]
            assert all(name[:1].isalpha() for name in places), message.locations
            assert can_draw(
                text.replace("\n", " ").replace("{", "").replace("}", "").replace("_", "")
            ), message.locations


def test_tables_give_their_text_at_any_depth_and_nothing_else():
    table = b'[a]\nsprite = "b"\ntitle = "Wall"\n[[a.phases]]\ntip = "Run"\n[lines]\nhit = ["Eep!"]'
    found = extract_toml(io.BytesIO(table), None, None, {"keys": CONTENT_KEYS})
    assert [(line, text) for line, _, text, _ in found] == [(3, "Wall"), (5, "Run"), (7, "Eep!")]


def test_code_tables_and_levels_are_all_extracted():
    assert extract().get("{count} wave").pluralizable
    assert extract().get("Pigtails")
    assert extract().get("First Snow", context="level")
