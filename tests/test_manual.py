import re
from pathlib import Path

import pytest

from snowcastle.bots import coop, defender
from snowcastle.bots.lanes.plans import PLANS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def links(page):
    return re.findall(r"\]\((.*?)\)", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    for link in links(page):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme, *others = PAGES

    assert {page.relative_to(ROOT).as_posix() for page in others} <= set(links(readme))


def test_every_option_and_bot_of_the_command_line_is_described():
    source = (ROOT / "snowcastle/cli/arguments.py").read_text("utf-8")
    page = (ROOT / "docs/players/command-line.md").read_text("utf-8")
    options = set(re.findall(r'"(--[a-z-]+)"', source))

    assert "--seed" in options
    assert options <= set(re.findall(r"--[a-z-]+", page))
    assert {*coop.BOT_NAMES, *defender.BOTS, *PLANS} <= set(re.findall(r"`(\w+)`", page))
