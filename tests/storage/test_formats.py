import tomllib
from dataclasses import dataclass

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from snowcastle.storage.files import UnusableFile, parse_toml
from snowcastle.storage.formats import Format
from snowcastle.storage.profile import PROFILE_FORMAT
from snowcastle.storage.safe_files import SafeFile

KEYS = st.text('ab1 ."]é', max_size=3)
VALUES = st.recursive(
    st.integers() | st.booleans() | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=12,
)


@given(st.dictionaries(KEYS, VALUES, max_size=4))
@example({"teams": [{"arena": {"x": list(range(200))}, "lives": 3}, {}], "after": []})
def test_text_that_is_made_in_pieces_reads_back_as_the_data(data):
    assert tomllib.loads("".join(Format(dict).pieces(data))) == {"version": 1, **data}


@pytest.mark.parametrize(
    "form", ['"{}"', "'{}'", '"""\n"{}"\n"""', "'''{}'''", '"\\"{}"', "1 # {}"]
)
def test_full_stops_in_text_are_no_nesting(tmp_path, form):
    text = "words = " + form.format("Ho. " * 50)

    assert parse_toml(text, tmp_path) == tomllib.loads(text)


def test_an_old_file_is_migrated_one_step_at_a_time(tmp_path):
    @dataclass
    class Economy:
        cents: int

    steps = [lambda old: {"euros": old["money"]}, lambda old: {"cents": old["euros"] * 100}]
    path = tmp_path / "purse.toml"
    path.write_text("version = 1\nmoney = 3")

    assert SafeFile(path, Format(Economy, steps)).load() == Economy(cents=300)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version = 1\n" + "#" * 600_000, "larger than the limit"),
        ("version = 1\nx = " + "[" * 5000, "nested too deeply"),
        ("version = 1\nx = {" + "a." * 100_000 + "a = 1}", "nested too deeply"),
        ("version = 1\nx = '\"'\n" + '"a".' * 100_000 + "a = 1", "nested too deeply"),
        ("version = 1\n[bank]\niron = " + "9" * 5000, "not valid TOML"),
        ("version = 1\n[bank]\niron = nan", "bank.iron"),
        ("version = 1\n[bank]\niron = -3", "bank.iron"),
        ("version = 1\n[bnak]", 'Did you mean "bank"'),
        ("[bank]\niron = 3", "has no version"),
        (f'version = "{"9" * 5000}"', "has no version"),
        ("version = 1\ndifficulty = “hard”", "line 2.*straight quotes"),
        ("version =\xa01", "no-break space"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    path = tmp_path / "profile.toml"
    path.write_text(text, "utf-8")

    with pytest.raises(UnusableFile, match=cause):
        PROFILE_FORMAT.read(path)
