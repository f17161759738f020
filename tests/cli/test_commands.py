import json
import re

import pytest

from snowcastle.runs.options import MODE_PACKAGES
from snowcastle.storage.paths import LEVELS


@pytest.mark.parametrize("mode", MODE_PACKAGES)
def test_many_runs_come_in_seed_order_and_each_equals_that_seed_alone(snowcastle, home, mode):
    short = ("simulate", mode, "--max-seconds", 40, "--json")

    many = snowcastle(*short, "--seed", 7, "--runs", 3).json_lines()

    assert [(run["mode"], run["seed"], run["outcome"]) for run in many] == [
        (mode, seed, "timeout") for seed in (7, 8, 9)
    ]
    assert len({run["digest"] for run in many}) == 3
    assert snowcastle(*short, "--seed", 8).json_lines() == [many[1]]
    assert not home.exists()


@pytest.mark.parametrize("mode", MODE_PACKAGES)
def test_events_carry_their_promised_fields_and_precede_the_result(snowcastle, mode):
    *events, result = snowcastle("simulate", mode, "--max-seconds", 120, "--events").json_lines()

    first = {event["event"]: event for event in reversed(events)}
    assert first["WaveStarted"]["wave"] == 1
    assert (first["SubwaveStarted"]["wave"], first["SubwaveStarted"]["subwave"]) == (1, 1)
    assert {"id", "enemy", "health", "speed", "source"} <= set(first["EnemySpawned"])
    assert first["WaveCleared"]["wave"] == 1
    spawned = [event["id"] for event in events if event["event"] == "EnemySpawned"]
    assert len(set(spawned)) == len(spawned)
    assert first["EnemyKilled"]["id"] in spawned
    assert [event["t"] for event in events] == sorted(event["t"] for event in events)
    assert result["seconds"] == pytest.approx(120, abs=0.02)


def test_many_runs_end_with_a_summary(snowcastle):
    answer = snowcastle("simulate", "battlefield", "--bot", "idle", "--runs", 2)

    assert answer.status == 0
    assert re.search(r"lost +2 +100% +\d+:\d\d$", answer.out)


@pytest.mark.parametrize(
    "call",
    [
        "simulate chess",
        "simulate coop --bot genius",
        "simulate coop --bot idle,idle,idle",
        "simulate coop --runs 0",
        "simulate coop --max-seconds nan",
        "simulate coop --max-seconds 1e999",
        "simulate coop --difficulty brutal",
        "simulate coop --teams many",
        "replay",
    ],
)
def test_a_wrong_call_exits_with_2(snowcastle, call):
    answer = snowcastle(*call.split())

    assert (answer.status, answer.out) == (2, "")
    assert answer.err


@pytest.mark.parametrize(
    "call", ["check", "replay --check", "simulate coop --level", "simulate continuous --profile"]
)
def test_a_missing_file_exits_with_1_and_a_sentence(snowcastle, tmp_path, call):
    missing = tmp_path / "nowhere.toml"

    answer = snowcastle(*call.split(), missing)

    assert (answer.status, answer.out) == (1, "")
    assert answer.err == f"{missing}: cannot be read (No such file or directory).\n"


@pytest.mark.parametrize(
    ("mode", "flag", "value"),
    [
        ("coop", "--profile", "profile.toml"),
        ("lanes", "--profile", "profile.toml"),
        ("battlefield", "--escape-at", 1),
        ("continuous", "--teams", "3x2"),
    ],
)
def test_an_option_of_another_mode_is_mentioned_and_changes_nothing(snowcastle, mode, flag, value):
    plain = ("simulate", mode, "--max-seconds", 2, "--json")

    answer = snowcastle(*plain, flag, value)

    assert (answer.status, answer.out) == (0, snowcastle(*plain).out)
    assert answer.err.startswith(f"{flag} is ignored")


@pytest.mark.parametrize(
    ("call", "status", "words"),
    [
        ("coop --level lak", 1, 'Did you mean "lake"?'),
        ("coop --bot greedy", 2, "no bot called"),
        *[
            (f"lanes --teams {nxm}", 2, f"at most, not {nxm}")
            for nxm in ("1x1", "5x1", "2x4", "3x3")
        ],
        ("lanes --bot greedy,safe,rusher", 2, "one name or 2"),
        ("lanes --bot clever", 2, "Choose idle, novice, skilled, greedy, safe, rusher"),
        ("lanes --level lake", 2, "no levels"),
        ("lanes --handicap 1,2,3", 2, "each of the 2 teams"),
    ],
)
def test_a_value_that_a_mode_cannot_use_is_explained(snowcastle, call, status, words):
    answer = snowcastle("simulate", *call.split())

    assert answer.status == status
    assert words in answer.err


def test_check_sums_up_a_good_level(snowcastle):
    answer = snowcastle("check", LEVELS / "clearing.toml")

    assert answer.status == 0
    assert '"First Snow" is fine: 5 waves' in answer.out


def test_check_passes_all_bundled_content(snowcastle):
    assert snowcastle("check") == (0, "All bundled content and levels are fine.\n", "")


def test_saves_prints_one_object_even_beside_a_damaged_file(snowcastle, home):
    (home / "runs").mkdir(parents=True)
    (home / "profile.toml").write_text("version = 1\n[bank]\niron = 12\n[lab]\ngold_reserve = 2")
    (home / "runs" / "coop-1.toml").write_text("")

    answer = snowcastle("saves", "--json")

    stored = json.loads(answer.out)
    assert (stored["folder"], stored["runs"]) == (str(home), [])
    assert stored["bank"] == {"iron": 12, "gems": 0, "florpus": 0, "adamantite": 0}
    assert stored["lab"]["gold_reserve"] == 2
    assert "coop-1.toml is damaged" in answer.err
    assert "iron 12" in snowcastle("saves").out
