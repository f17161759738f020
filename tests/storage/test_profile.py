from pathlib import Path

import pytest

from snowcastle.rules.defender.messages import Leave
from snowcastle.rules.refusal import refuse
from snowcastle.runs.defender import new_run
from snowcastle.runs.options import RunOptions
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.profile import (
    Profile,
    bank_run,
    buy_in_lab,
    load_profile,
    trade_ore,
    update_profile,
)

TYPED = "version = 1\n\n[bank]\niron = 12\nflorpus = 3\n\n[lab]\ngold_reserve = 2\ntesla = 1\n"


class Crash(BaseException):
    pass


def ended_run(iron):
    game = new_run(RunOptions("battlefield")).game
    game.state.ore["iron"] = iron
    game.step([Leave()])
    return game.state


def test_a_new_player_has_nothing():
    assert load_profile() == Profile()


@pytest.mark.parametrize(
    "text", [TYPED, "\ufeff" + TYPED.replace("\n", "\r\n"), TYPED.replace("12", '"12"')]
)
def test_a_typed_profile_loads_and_takes_effect(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_bytes(text.encode())
    assert load_profile(path).bank == {"iron": 12, "gems": 0, "florpus": 3, "adamantite": 0}
    assert new_run(RunOptions("continuous", profile=path)).game.state.gold == 300


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("tesla", "telsa", 'Did you mean "tesla"'),
        ("12", "-12", "bank.iron"),
        ("iron", "tin", "tin"),
    ],
)
def test_a_mistake_in_a_profile_is_named(tmp_path, right, wrong, cause):
    path = tmp_path / "mine.toml"
    path.write_text(TYPED.replace(right, wrong))
    with pytest.raises(UnusableFile, match=cause):
        load_profile(path)


def test_a_run_is_banked_once_and_only_when_it_has_ended():
    first, second, unfinished = ended_run(7), ended_run(2), ended_run(100)
    unfinished.outcome = None
    for state in (first, second, first, unfinished):
        bank_run(state)
    assert load_profile().bank["iron"] == 9
    assert load_profile().records["battlefield_normal"].runs == 2


@pytest.mark.parametrize("written", [False, True])
def test_a_crash_while_banking_neither_loses_the_ore_nor_pays_twice(monkeypatch, written):
    replace = Path.replace

    def crash(source, target):
        if written:
            replace(source, target)
        raise Crash

    state = ended_run(7)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", crash)
        with pytest.raises(Crash):
            bank_run(state)
    bank_run(state)
    assert load_profile().bank["iron"] == 7


def test_the_lab_deals_with_the_bank_as_it_is_on_disk():
    update_profile(lambda profile: profile.bank.update(iron=9))
    assert buy_in_lab("gold_reserve") is None
    assert trade_ore("iron", "gems") is None
    assert buy_in_lab("gold_reserve") == refuse("need_ore", need=9, ore="iron")
    profile = load_profile()
    assert (profile.lab, profile.bank["iron"], profile.bank["gems"]) == ({"gold_reserve": 1}, 1, 1)


def test_odd_levels_in_the_players_own_profile_do_no_harm(home):
    home.mkdir()
    (home / "profile.toml").write_text(TYPED.replace("tesla", "telsa").replace("= 2", "= 99"))
    assert new_run(RunOptions("continuous")).game.state.gold == 450
    assert buy_in_lab("gold_reserve") == refuse("top_level")
    assert load_profile().lab == {"gold_reserve": 99, "telsa": 1}


def test_names_may_be_typed_as_the_screen_shows_them(home):
    home.mkdir()
    typed = 'version = 1\n[bank]\n"Iron Ore" = 12\nGems = 2\n[lab]\n"Gold Reserve" = 2\nTesla = 1\n'
    (home / "profile.toml").write_text(typed)
    profile = load_profile()
    assert (profile.bank["iron"], profile.bank["gems"]) == (12, 2)
    assert profile.lab == {"gold_reserve": 2, "tesla": 1}


def test_a_misspelt_name_in_the_players_own_profile_is_mentioned_once(home, capsys):
    home.mkdir()
    (home / "profile.toml").write_text(TYPED.replace("tesla", "telsa"))
    for _ in range(2):
        assert load_profile().bank["iron"] == 12
    assert capsys.readouterr().err.count('Did you mean "tesla"?') == 1
