import re
from pathlib import Path

from snowcastle.rules import engine

PAGE = (Path(__file__).parents[3] / "docs/developers/wave-engine.md").read_text("utf-8")


def block(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_example_prints_what_the_page_says(capsys):
    exec(block("python"), {})
    assert capsys.readouterr().out == block("text")


def test_the_page_describes_every_offered_name():
    assert [name for name in engine.__all__ if not re.search(f"`{name}[(`]", PAGE)] == []
