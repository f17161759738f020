import shutil

import pytest

from snowcastle.storage.defender_content import load_content
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.paths import CONTENT


def test_a_misspelt_name_in_the_tables_is_named(tmp_path):
    folder = shutil.copytree(CONTENT / "defender", tmp_path / "defender")
    table = folder / "lab.toml"
    table.write_text(table.read_text().replace('unlocks = "flame"', 'unlocks = "flam"'))
    with pytest.raises(UnusableFile, match=r'lab\.toml: .*Did you mean "flame"'):
        load_content(folder)
