from pathlib import Path

from PIL import Image

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def test_the_pictures_stay_small():
    assert sum(path.stat().st_size for path in IMAGES.glob("*.png")) < 2_500_000
    assert (IMAGES / "coop.gif").stat().st_size < 3_000_000


def test_the_film_loops():
    with Image.open(IMAGES / "coop.gif") as film:
        assert (film.size, film.info["loop"], film.is_animated) == ((640, 360), 0, True)
