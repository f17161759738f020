import pytest

from snowcastle.storage import notices
from snowcastle.storage.settings import LeftKeys, RightKeys, Settings, settings_file


def loaded(home, text):
    home.mkdir()
    (home / "settings.toml").write_text(f"version = 1\n{text}")
    return settings_file().load()


def test_a_missing_key_takes_its_own_sides_default(home):
    settings = loaded(home, '[left_keys]\nthrow = "Q"\n[right_keys]\nuse = " Space "')

    assert settings == Settings(left_keys=LeftKeys(throw="q"), right_keys=RightKeys(use="space"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[left_keys]\nthrow = "k"', '"k" is bound twice'),
        ('[first_pad]\nthrow = "a"', '"a" is bound twice'),
        ('[left_keys]\nthrow = "spacebar"', 'Did you mean "space"'),
        ("music_volume = 70", "music_volume: should be less than or equal to 1"),
    ],
)
def test_a_mistake_is_named_and_the_file_kept(home, text, cause):
    assert loaded(home, text) is None
    assert cause in notices.oldest()
    assert text in (home / "settings.toml.damaged-1").read_text()


def test_a_layout_may_be_typed_as_the_screen_shows_it(home):
    assert loaded(home, 'layout = "AZERTY"').layout == "azerty"


def test_version_1s_second_pad_goes_on_serving_the_third_and_fourth(home):
    settings = loaded(home, '[second_pad]\nslide = "rightshoulder"')

    pads = settings.first_pad, settings.second_pad, settings.third_pad, settings.fourth_pad
    assert [pad.slide for pad in pads] == ["b", *["rightshoulder"] * 3]
