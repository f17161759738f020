import pytest

from snowcastle.rules.coop.game import new_game
from snowcastle.storage import notices
from snowcastle.storage.campaign import Campaign, load_campaign, record_result
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.levels import BUNDLED, load_level


def finished(level, outcome="won", difficulty="normal", level_id=None, **fields):
    state = new_game(load_content(), load_level(level), level_id or level, difficulty, 1).state
    state.outcome = outcome
    for name, value in fields.items():
        setattr(state, name, value)
    return state


def open_levels():
    return [level for level in BUNDLED if load_campaign().is_open(level)]


def test_each_win_opens_the_next_level_and_the_last_opens_endless():
    for count, level in enumerate(BUNDLED[:-1], 1):
        assert open_levels() == list(BUNDLED[:count])
        assert load_campaign().next_level == level
        record_result(finished(level, difficulty="cosy"))
    assert open_levels() == list(BUNDLED)
    assert load_campaign().next_level == "endless"


def test_a_worse_win_never_takes_hearts_away():
    record_result(finished("clearing", retries=1))
    assert load_campaign().best_hearts("clearing") == 2
    record_result(finished("clearing"))
    record_result(finished("clearing", retries=2, lowest_health=0.0))
    assert load_campaign().best_hearts("clearing") == 3


def test_each_difficulty_has_its_own_hearts():
    record_result(finished("clearing", difficulty="cosy"))
    record_result(finished("clearing", difficulty="hard", retries=1, lowest_health=0.0))
    assert load_campaign().hearts == {"clearing": {"cosy": 3, "hard": 1}}


@pytest.mark.parametrize("outcome", ["lost", None])
def test_only_a_win_counts(outcome):
    record_result(finished("clearing", outcome))
    assert load_campaign() == Campaign()


def test_a_players_own_copy_of_a_level_earns_nothing():
    record_result(finished("clearing", level_id="clearing.toml"))
    assert load_campaign() == Campaign()


def test_the_endless_record_counts_beaten_waves_and_only_rises():
    for started in (7, 3):
        state = finished("endless", "lost")
        state.schedule.waves_started = started - 1
        state.schedule.start(state.upcoming)
        record_result(state)
    assert load_campaign().endless_waves == {"normal": 6}


def test_a_file_typed_by_hand_is_read(home):
    home.mkdir()
    text = "\ufeffversion = 1\r\n[hearts]\r\nclearing = { hard = 2 }\r\n"
    (home / "campaign.toml").write_bytes(text.encode())
    assert open_levels() == ["clearing", "lake"]


def test_a_file_with_impossible_hearts_is_set_aside_with_the_reason(home):
    home.mkdir()
    (home / "campaign.toml").write_text("version = 1\nhearts.clearing.hard = 9\n")
    assert load_campaign() == Campaign()
    assert "hearts.clearing.hard" in notices.oldest()
    assert (home / "campaign.toml.damaged-1").exists()


def test_hearts_count_under_the_easiest_difficulty_that_was_played():
    record_result(finished("clearing", difficulty="hard", easiest="cosy"))
    assert load_campaign().hearts == {"clearing": {"cosy": 3}}


def test_a_misspelt_level_is_mentioned_and_costs_no_other_its_hearts(home, capsys):
    home.mkdir(exist_ok=True)
    typed = 'version = 1\ndifficulty = "Hard"\n[hearts]\nclearing.hard = 2\nlkae.hard = 1'
    (home / "campaign.toml").write_text(typed)

    campaign = load_campaign()

    assert (campaign.difficulty, campaign.best_hearts("clearing")) == ("hard", 2)
    assert 'Did you mean "lake"?' in capsys.readouterr().err


RELEASED = ["clearing", "lake", "village", "blizzard", "workshop", "endless"]


@pytest.mark.parametrize("won", range(len(RELEASED)))
def test_every_level_that_was_open_in_version_1_stays_open(home, won):
    home.mkdir()
    hearts = "".join(f"hearts.{level}.hard = 2\n" for level in RELEASED[:won])
    (home / "campaign.toml").write_text(f"version = 1\n{hearts}endless_waves.cosy = 4\n")

    record_result(finished("clearing", difficulty="cosy"))  # which writes version 2

    campaign = load_campaign()
    assert [level for level in RELEASED if campaign.is_open(level)] == RELEASED[: max(won, 1) + 1]
    assert all(campaign.hearts[level]["hard"] == 2 for level in RELEASED[:won])
    assert campaign.endless_waves == {"cosy": 4}


def test_a_win_in_version_2_opens_only_the_next_level():
    record_result(finished("lake"))
    assert load_campaign().open_levels == ["clearing", "lake", "parade"]
