import re

import pytest

from snowcastle.runs.options import RunOptions
from snowcastle.runs.simulate import simulate
from snowcastle.storage import levels
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.level_reading import MOST_BYTES, read_level
from snowcastle.storage.paths import LEVELS

MANUAL = (LEVELS.parent / "docs/players/levels.md").read_text(encoding="utf-8")
SMALLEST, FULLEST, DRAWN = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
GROUP = '[[waves.subwaves.groups]]\nenemy = "gnome"\ncount = 500\n'


@pytest.fixture
def write(tmp_path):
    def write(text, name="level.toml", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.mark.parametrize(
    "example", [SMALLEST, FULLEST, DRAWN], ids=["smallest", "fullest", "drawn"]
)
def test_the_manuals_examples_are_played_to_the_end(example, write):
    options = RunOptions("coop", level=str(write(example)), bots=("skilled",))
    assert simulate(options, max_seconds=400).report["outcome"] == "won"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ('name = "', '\ufeffname = "'),
        ('"golem"', '" Golem "'),
        ('"village"', '"VILLAGE"'),
        ("bakery = {", '"Bakery" = {'),
        ("count = 8", 'count = "8"'),
        ("count = 8", "count = 8.0"),
        ("count = 8", "count = [8]"),
        ("count = 8", 'count = ["8", "8"]'),
        ("cooldown = 0.5", 'cooldown = "0.5"'),
        ("coins = 150", 'coins = "150"'),
    ],
)
def test_a_file_as_people_type_it_reads_as_the_clean_one(clean, typed, write):
    assert clean in FULLEST
    messy = write(FULLEST.replace(clean, typed), "Noël ёлка/château.toml")
    assert read_level(messy) == read_level(write(FULLEST))


@pytest.mark.parametrize("name", ["Papa Gnome", "papa-gnome", "PAPA_GNOME"])
def test_papa_gnome_answers_to_his_name(name, write):
    level = read_level(write(SMALLEST.replace("gnome", name)))
    assert level.waves[0].subwaves[0].groups[0].enemy == "papa_gnome"


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ('"golem"', '"golm"', 'groups[2].enemy: "golm" is not known. Did you mean "golem"?'),
        ('"east"', '"est"', 'approach: "est" is not known. Did you mean'),
        ('"village"', '"zzz"', "Choose blank, blizzard"),
        ('"cannon"', '"canon"', 'Did you mean "cannon"?'),
        ("toughness", "tuffness", 'Did you mean "toughness"?'),
        ("count = 8, ", "", 'groups[1] needs the key "count"'),
        ("coins = 150", "coins = ", "line 6"),
        ("coins = 150", "coins = -1", "coins must be from 0"),
        ("count = 8", "count = [5, 3]", "count must run from low to high"),
        ("count = 8", "count = -1", "count must be from 0 to 500"),
        ("count = 8", "count = 1000000000", "count must be from 0 to 500"),
        ("count = 8", "count = 2.5", "count"),
        ("count = 8", "count = true", "count cannot be true or false"),
        ("count = 8", "count = [1, 2, 3]", "count must be one number, or two"),
        ("cooldown = 0.5", "cooldown = nan", "finite"),
        ("cooldown = 0.5", "cooldown = [0, inf]", "finite"),
        ("cell = [5, 2]", "cell = [0, 0]", "buildings[1].cell: The keep stands here"),
        ("cell = [5, 2]", f"cell = [5, {10**400}]", "buildings[1]"),
        ("start = [-306, -30]", "start = [0, 0]", "approaches.bakery.start"),
        ("start = [-306, -30]", "start = [9000, 0]", "start must lie within"),
        ("Midnight snack", "a\\u0000\\u001b[2Jb", "name"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_gets_a_sentence_with_the_file_and_the_place(right, wrong, words, write):
    path = write(FULLEST.replace(right, wrong))
    with pytest.raises(UnusableFile) as refusal:
        read_level(path)
    assert str(path) in str(refusal.value)
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", 'needs the key "name"'),
        ('name = "x"', "at least one"),
        (f"```toml\n{SMALLEST}```", "Remove the ``` lines"),
        (SMALLEST + "#" * MOST_BYTES, "larger than the limit"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a." * 100_000 + "a = 1", "nested too deeply"),
        ("a = {" + "a." * 100_000 + "a = 1}", "nested too deeply"),
        ("a = " + "{a = " * 20 + "1" + "}" * 20, "nested too deeply"),
        (SMALLEST + GROUP * 2, "alive at once"),
        (SMALLEST + ("[[waves]]\n[[waves.subwaves]]\n" + GROUP) * 200, "number of waves"),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_empty_or_beyond_the_limits_is_refused(text, words, write):
    with pytest.raises(UnusableFile, match=words):
        read_level(write(text))


def test_one_bad_level_never_hides_the_others(write):
    write("name = ", "home/levels/a.toml")
    write(SMALLEST, "home/levels/b.toml", encoding="utf-16")
    write(SMALLEST, "home/levels/My Level.TOML")
    write("notes", "home/levels/notes.txt")
    found = {own.path.name: own for own in levels.own_levels()}
    assert found.keys() == {"a.toml", "b.toml", "My Level.TOML"}
    assert found["a.toml"].problem.startswith("a.toml: is not valid TOML")
    assert "UTF-8" in found["b.toml"].problem
    assert found["My Level.TOML"].level == levels.load_level("my level")


def test_an_own_level_never_passes_for_a_bundled_one(write):
    assert levels.level_id(write(SMALLEST, "lake.toml")) not in levels.BUNDLED
    assert levels.level_id(write(SMALLEST, "lake")) not in levels.BUNDLED
    assert levels.level_id(levels.find_level("Lake")) == "lake"


def test_the_campaign_has_twelve_maps_and_a_line_before_and_after_each_level():
    campaign = [levels.load_level(name) for name in levels.CAMPAIGN]
    assert len({level.map for level in campaign}) == 12
    assert all(level.twist and level.intro and level.outro for level in campaign)
