"""The album: postcards as PNG files in the data folder, named so that they sort by date."""

import io
import itertools
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from snowcastle.i18n import tr
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.paths import data_folder
from snowcastle.storage.safe_files import write_atomically

Pixels = NDArray[np.uint8]

WIDTH, HEIGHT = 560, 316
"""In art pixels. The file is larger, so that it stays crisp wherever it is sent."""
ENLARGEMENT = 3
_MOST_PIXELS = 16_000_000


def album_folder() -> Path:
    return data_folder() / "postcards"


def postcard_paths() -> list[Path]:
    """The newest first."""
    paths = album_folder().glob("*.[pP][nN][gG]")
    cards = [path for path in paths if path.is_file() and not path.name.startswith(".")]
    return sorted(cards, key=lambda path: path.stem, reverse=True)


def save_postcard(pixels: Pixels, names: Iterable[str], when: datetime) -> Path:
    """Never replaces an earlier card. Raises `UnusableFile` when the disk refuses."""
    # Only letters and digits, since anything else means something to one system or another.
    words = ["".join(filter(str.isalnum, name)) for name in names]
    stem = " ".join([f"{when:%Y-%m-%d %H.%M.%S}", *filter(None, words)])
    stems = (stem if copy == 1 else f"{stem} {copy}" for copy in itertools.count(1))
    picture = Image.fromarray(pixels[..., :3])
    png = io.BytesIO()
    picture.save(png, "PNG")
    try:
        paths = (album_folder() / f"{each}.png" for each in stems)
        path = next(path for path in paths if not path.exists())
        write_atomically(path, png.getvalue())
    except OSError as error:
        cause = tr("cannot be written to ({reason}).").format(reason=error.strerror)
        raise UnusableFile(album_folder(), cause) from error
    return path


def read_postcard(path: Path) -> Pixels:
    """RGBA, shrunk to fit a card. Raises `UnusableFile`."""
    try:
        with Image.open(path, formats=["PNG"]) as picture:
            if picture.width * picture.height > _MOST_PIXELS:
                raise UnusableFile(path.name, tr("is too large to show."))
            card = picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise UnusableFile(path.name, tr("is too large to show.")) from None
    except (OSError, SyntaxError, ValueError):
        raise UnusableFile(path.name, tr("cannot be read as a PNG picture.")) from None
    return shrunk(np.asarray(card))


def enlarged(pixels: Pixels) -> Pixels:
    return pixels.repeat(ENLARGEMENT, 0).repeat(ENLARGEMENT, 1)


def shrunk(pixels: Pixels) -> Pixels:
    card = Image.fromarray(pixels)
    card.thumbnail((WIDTH, HEIGHT), Image.Resampling.BOX)
    return np.asarray(card)
