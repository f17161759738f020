"""Reads the screens' source, so that a misspelt sound fails here and not in play."""

import ast
from pathlib import Path

import snowcastle.ui
from snowcastle.system.audio import sounds_in


def literals(node):
    """The strings that an expression can yield, leaving out keys and conditions."""
    match node:
        case ast.Constant(str(name)):
            return [name]
        case ast.IfExp(_, first, second):
            return literals(first) + literals(second)
        case ast.Dict(_, items) | ast.Tuple(items) | ast.List(items):
            return [name for item in items for name in literals(item)]
    return []


def unknown_sounds(source):
    names = {"play": sounds_in("effects", "cues"), "music": sounds_in("music", "stings")}
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Attribute(owner, "play" | "music" as method), [first, *_]):
                if ast.unparse(owner).endswith("audio"):
                    yield from (name for name in literals(first) if name not in names[method])
            case ast.Assign([ast.Name(target)], value) | ast.AnnAssign(ast.Name(target), _, value):
                if target.endswith(("SOUND", "SOUNDS")):
                    known = names["play"] | names["music"]
                    yield from (name for name in literals(value) if name not in known)


def test_the_search_for_unknown_sounds_finds_them():
    source = """
HIT_SOUNDS = {"golem": "golem_smash", "gnome": "oboe"}
self.app.audio.play("hit" if kind == "ball" else "kazoo", 0.5)
audio.music("hit")
"""
    assert sorted(unknown_sounds(source)) == ["hit", "kazoo", "oboe"]


def test_every_sound_that_the_screens_name_exists():
    files = Path(snowcastle.ui.__file__).parent.rglob("*.py")

    assert [(f.name, name) for f in files for name in unknown_sounds(f.read_text("utf-8"))] == []
