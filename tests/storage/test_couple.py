import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest

from snowcastle.rules.coop.assists import Assists
from snowcastle.storage.couple import COUPLE_FORMAT, Couple, couple_file, load_couple, update_player
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.wardrobe import THEO


def edited(home, old, new):
    home.mkdir(parents=True, exist_ok=True)
    couple_file().path.write_text(COUPLE_FORMAT.text(Couple()).replace(old, new, 1), "utf-8")
    return couple_file().path


def test_a_new_player_meets_rosie_and_theo():
    assert [player.name for player in load_couple().players] == ["Rosie", "Theo"]


def test_one_players_changes_are_remembered_and_leave_the_other_alone():
    update_player(1, look=replace(THEO, hat="crown"))
    update_player(1, assists=Assists(auto_throw=True))

    first, second = load_couple().players
    assert first == Couple().players[0]
    assert (second.look.hat, second.assists.auto_throw) == ("crown", True)


@pytest.mark.parametrize("name", ["Zoë", "Νίκος", "Алёна", 'a"b\\c', "../x", "{0} %s", "# end"])
def test_a_name_is_only_ever_text(name):
    update_player(0, name=name)

    assert load_couple().players[0].name == name


def test_a_name_typed_into_the_file_is_tidied(home):
    edited(home, "Rosie", unicodedata.normalize("NFD", " Zoë\u00a0 Ann "))

    assert load_couple().players[0].name == "Zoë Ann"


def test_a_choice_typed_into_the_file_may_have_capitals(home):
    edited(home, "bobble", "Crown ")

    assert load_couple().players[0].look.hat == "crown"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("bobble", "boble", 'no hat "boble". Did you mean "bobble"?'),
        ("Rosie", " ", "1 to 12"),
        ("Rosie", "R" * 13, "1 to 12"),
        ("extra_hearts = 0", "extra_hearts = 99", "0 to 3"),
        ('pookie_colour = "pink"', 'pookie_colour = "plaid"', 'no pookie_colour "plaid"'),
    ],
)
def test_a_mistake_in_the_file_is_named(home, old, new, cause):
    with pytest.raises(UnusableFile) as refusal:
        COUPLE_FORMAT.read(edited(home, old, new))

    assert cause in str(refusal.value)


def test_players_of_the_first_release_are_not_new():
    stored = COUPLE_FORMAT.read(Path(__file__).parent / "samples/v1/couple.toml")
    assert [player.offered_auto_throw for player in stored.players] == [True, True]
    assert not Couple().players[0].offered_auto_throw
