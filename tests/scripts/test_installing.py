import sys
import sysconfig

import pytest

import bootstrap
from standalone import licences


@pytest.mark.parametrize(
    ("prefix", "kind", "is_replaced"),
    [
        (r"C:\Python312", "win-amd64", False),
        (r"C:\Python312", "win-arm64", True),
        (r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12", "win-amd64", True),
    ],
)
def test_a_store_or_arm_python_on_windows_is_not_built_on(prefix, kind, is_replaced, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "base_prefix", prefix)
        patch.setattr(sysconfig, "get_platform", lambda: kind)
        options = bootstrap.choice_of_python()

    assert ("--managed-python" in options and "x86_64" in options[-1]) == is_replaced


def test_the_notices_cover_python_and_what_is_needed_only_indirectly():
    text = licences.notices()

    assert {"pyglet", "cffi", "pydantic-core"} <= licences.libraries()
    assert "pytest" not in licences.libraries()
    assert "Python Software Foundation" in text
    assert "Copyright (c) 2006-2008 Alex Holkner" in text  # pyglet's
    assert "Paul Vincent Craven" in text  # arcade's
    assert "Scott Lembcke" in text  # Chipmunk2D's, inside pymunk
    assert "Public Domain / zlib" in text  # PySDL2's
