from datetime import datetime

import numpy as np
import pytest
from PIL import Image

from snowcastle.storage.files import UnusableFile
from snowcastle.storage.postcards import (
    HEIGHT,
    WIDTH,
    album_folder,
    enlarged,
    postcard_paths,
    read_postcard,
    save_postcard,
)

NOON = datetime(2031, 2, 14, 12, 0, 5)


def card(shade=0):
    pixels = np.full((HEIGHT, WIDTH, 4), 255, np.uint8)
    pixels[::2, ::3, :3] = shade
    return pixels


def test_a_card_reads_back_pixel_for_pixel():
    assert (read_postcard(save_postcard(enlarged(card(40)), ["Ana", "Bo"], NOON)) == card(40)).all()


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["Zoë", "Женя"], " Zoë Женя"),
        (["../../up", "C:\\con*?"], " up Ccon"),
        (["{0}%s", "<$(x)>."], " 0s x"),
        (["♥", "..."], ""),
    ],
)
def test_a_name_is_only_text_in_the_file_name(names, words):
    path = save_postcard(card(), names, NOON)
    assert path == album_folder() / f"2031-02-14 12.00.05{words}.png"
    assert postcard_paths() == [path]


def test_no_card_replaces_another_and_the_newest_comes_first():
    saved = [save_postcard(card(), ["A", "B"], when) for when in (NOON, NOON, NOON.replace(day=15))]
    assert postcard_paths() == saved[::-1]


def test_a_folder_that_cannot_be_written_is_reported(home):
    home.mkdir()
    album_folder().write_text("a file in the folder's place")
    with pytest.raises(UnusableFile, match="cannot be written to"):
        save_postcard(card(), ["A", "B"], NOON)
    assert postcard_paths() == []


@pytest.mark.parametrize("kept", [0, 30, 400])
def test_a_card_that_was_cut_short_is_refused_by_name(kept):
    path = save_postcard(card(), ["A", "B"], NOON)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(UnusableFile, match=r"A B\.png: cannot be read as a PNG"):
        read_postcard(path)


def test_a_picture_of_the_players_own_is_shrunk_to_fit_and_a_huge_one_refused(tmp_path):
    Image.new("L", (1000, 1000)).save(tmp_path / "us.png")
    Image.new("1", (5000, 5000)).save(tmp_path / "huge.png")
    assert read_postcard(tmp_path / "us.png").shape == (HEIGHT, HEIGHT, 4)
    with pytest.raises(UnusableFile, match="too large"):
        read_postcard(tmp_path / "huge.png")
