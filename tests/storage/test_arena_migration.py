from snowcastle.storage.migrations.arena import arena_to_2


def test_an_enemys_one_timer_goes_to_the_ability_that_used_it():
    enemies = [
        {"kind": "gnome", "doing": "flee", "trick_at": 9.0, "shunned": 4},
        {"kind": "papa_gnome", "doing": "spill", "trick_at": 15.0},
        {"kind": "gingerbread", "doing": "hide", "trick_at": 2.0},
        {"kind": "golem", "doing": "walk", "trick_at": 0.0},
    ]
    arena_to_2({"creeps": dict(enumerate(enemies))})

    assert [(each["doing"], each.get("using"), each.get("abilities")) for each in enemies] == [
        ("flee", None, {"sabotage": {"ready_at": 9.0, "target": 4}}),
        ("cast", "summon", {"summon": {"ready_at": 15.0}}),
        ("hide", "dive", {"dive": {"ready_at": 2.0}}),
        ("walk", None, None),
    ]
