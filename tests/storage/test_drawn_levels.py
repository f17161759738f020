import re

import pytest

from snowcastle.rules.coop.maps import lay_out
from snowcastle.runs.resume import resumable_runs
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.level_reading import read_level
from snowcastle.storage.paths import LEVELS
from tests.runs.test_saved_runs import begun

MANUAL = (LEVELS.parent / "docs/players/levels.md").read_text(encoding="utf-8")
DRAWN = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[-1]
ROWS = DRAWN.split('"""')[1].split()


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "drawn.toml").write_bytes(text.encode())
        level = read_level(tmp_path / "drawn.toml")
        return lay_out(load_content().maps, level.map, level.terrain), level.toys

    return read


def redrawn(change):
    return DRAWN.replace("\n".join(ROWS), "\n".join(map(change, ROWS)))


@pytest.mark.parametrize(
    "typed",
    [
        DRAWN.replace("\n", "\r\n"),
        DRAWN.replace('"""', "'''"),
        DRAWN.replace('"""\n' + "\n".join(ROWS) + '\n"""', str(ROWS)),
        redrawn(str.lower),
        redrawn(" ".join),
        redrawn(lambda row: f"\t{row}  \n"),
        redrawn(lambda row: row.replace("...", "…")),
    ],
    ids=["windows", "single quotes", "list", "lower case", "spaced", "indented", "ellipses"],
)
def test_a_drawing_reads_the_same_however_it_is_typed(typed, read):
    assert read(typed) == read(DRAWN)


@pytest.mark.parametrize(
    ("clean", "typed", "words"),
    [
        ("..T...", "..T..", "map: row 5 has 17 cells, but row 1 has 18"),
        ("..T...", "..X...", 'row 5 has "X" in column 3, which is not one of . ~ #'),
        ("..T...", "..T  .", "row 5 has a gap"),
        ("K", ".", "needs a K"),
        ("..T", "..K", "one K"),
        ("..T", "..W", "more than one W"),
        ("......==....K", "......==...~K", "the keep needs open ground"),
        ("\nW.....==.........E\n.", "\nW#....==.........E\n#", 'cannot be reached from "west"'),
        ("###...~~.......###\nW", "###...~~.......###\n#", '"west" is not known'),
        ("..T...", "..T..." + "." * 30, "the most is 41"),
        ("..T...", ("." * 18 + "\n") * 20 + "..T...", "the most is 23"),
        ("look", "terrain = 'K'\nlook", "draw it all in map"),
        ('"gorge"', '"george"', 'Did you mean "gorge"?'),
        ('"drawbridge"', '"draw bridge"', 'Did you mean "drawbridge"?'),
        (", [-5, 0]]", "]", "needs a cell for each of: one winch"),
        ("[-5, 0]", "[-5, 2]", "must be on a bridge"),
        ("[-4, 1]", "[-5, 2]", "heroes cannot walk"),
        ("[-4, 1]", "[0, 1]", "the keep, its doorstep or another toy"),
        ("[-4, 1]", "[-4, 9999]", "off the map"),
    ],
)
def test_a_mistake_in_a_drawing_or_a_toy_gets_a_sentence(clean, typed, words, read):
    assert clean in DRAWN
    with pytest.raises(UnusableFile, match=re.escape(words)):
        read(DRAWN.replace(clean, typed, 1))


def test_every_bundled_level_file_reads_with_its_toys():
    used = {toy.kind for path in LEVELS.glob("*.toml") for toy in read_level(path).toys}
    assert used == set(load_content().toys)


def test_a_saved_run_carries_its_drawn_map_and_its_toys(tmp_path):
    path = tmp_path / "drawn.toml"
    path.write_text(DRAWN, "utf-8")
    run, autosave = begun("coop", seconds=5, level=str(path))
    autosave.close()
    path.unlink()

    (saved,) = resumable_runs()
    game = saved.resume()[0].game
    assert game.state == run.game.state
    assert game.arena.terrain == run.game.arena.terrain
    assert game.arena.terrain.bridges
