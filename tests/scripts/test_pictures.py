import re
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "images"


def test_every_picture_that_a_page_shows_is_there():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for link in re.findall(r"!\[.*?\]\((.*?)\)", page.read_text("utf-8")):
            assert (page.parent / link).is_file(), page.name


def test_the_pictures_stay_small():
    assert sum(path.stat().st_size for path in IMAGES.glob("*.png")) < 2_500_000
    assert (IMAGES / "coop.gif").stat().st_size < 3_000_000


def test_the_film_loops():
    with Image.open(IMAGES / "coop.gif") as film:
        assert (film.size, film.info["loop"], film.is_animated) == ((640, 360), 0, True)
