from dataclasses import replace

import pytest

from snowcastle.rules.coop.home.blueprint import Blueprint, Piece
from snowcastle.runs.home import day_at_home, night_at_home
from snowcastle.storage import notices
from snowcastle.storage.campaign import load_campaign, record_result, update_campaign
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.home import Home, load_home, record_night, update_home
from snowcastle.storage.level_reading import read_level
from snowcastle.storage.migrations.coop import RENAMED
from tests.storage.test_campaign import finished


def typed(home, text):
    home.mkdir(exist_ok=True)
    (home / "home.toml").write_text(f"version = 1\n{text}")


def end_night(night, outcome):
    state = night_at_home(night, "normal", 1).game.state
    state.outcome = outcome
    record_night(state)


def test_each_heart_and_each_first_win_of_a_night_adds_once():
    day = day_at_home()
    rates = day.content.home.allowance
    for difficulty, hearts in (("cosy", 3), ("hard", 2)):
        update_campaign(lambda x, d=difficulty, h=hearts: x.with_hearts("clearing", d, h))
    for night, outcome in ((1, "won"), (2, "won"), (1, "won"), (3, "lost")):
        end_night(night, outcome)
    assert day_at_home().state.coins - day.state.coins == 3 * rates.per_heart + 2 * rates.per_night


def test_home_offers_what_the_open_levels_do():
    assert not day_at_home().is_offered("turret")
    record_result(finished("clearing"))
    assert day_at_home().is_offered("turret")


def test_a_keepsake_needs_the_challenge_and_the_win():
    record_result(finished("clearing"))
    record_result(finished("clearing", "lost", challenge_count=99))
    assert load_campaign().challenges == ()
    for _ in range(2):
        record_result(finished("clearing", challenge_count=99))
    assert load_campaign().challenges == ("clearing",)


def test_renamed_content_is_followed(home, monkeypatch):
    monkeypatch.setitem(RENAMED, "structure", {"pea_shooter": "cannon"})
    typed(home, 'castle.pieces = [{ kind = "Pea shooter", cell = [4, 0] }]')
    assert [piece.kind for piece in day_at_home().buildings()] == ["cannon"]


def test_a_misspelt_piece_is_named_and_costs_nothing_else(home):
    pieces = '{ kind = "canon", cell = [4, 0] }, { kind = "wall", cell = [4, 1] }'
    typed(home, f"best_night = 4\ncastle.pieces = [{pieces}]")
    assert [piece.kind for piece in day_at_home().buildings()] == ["wall"]
    assert 'Did you mean "cannon"?' in notices.oldest()
    assert load_home().best_night == 4


def test_a_damaged_file_gives_way_to_its_backup(home):
    kept = Home(3, Blueprint(pieces=(Piece("wall", (4, 0)),)), pet_names={"fox": "Zoë"})
    update_home(lambda _: kept)
    path = home / "home.toml"
    path.write_bytes(path.read_bytes()[:120])
    assert load_home() == kept
    assert update_home(lambda x: replace(x, best_night=4)).castle == kept.castle


@pytest.mark.parametrize(
    ("challenge", "complaint"),
    [
        ('title = "Hug", count = "hugs"', "needs at_least or at_most"),
        ('title = "Hug", count = "hugz", at_least = 1', "challenge.count"),
        ('title = "Hug", count = "Hugs", at_least = 1, keepsake = "drun"', '"drum"'),
    ],
)
def test_a_faulty_challenge_is_explained(tmp_path, challenge, complaint):
    path = tmp_path / "mine.toml"
    path.write_text(f'name = "Mine"\nendless = true\nchallenge = {{ {challenge} }}')
    with pytest.raises(UnusableFile, match=complaint):
        read_level(path)
