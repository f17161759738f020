import pytest

from snowcastle.storage.couple import update_player
from snowcastle.ui.lanes.hud import tray
from snowcastle.ui.lanes.hud.cards import card_box
from tests.ui.drawn import Drawn, overlapping
from tests.ui.lanes.scenes import match, put, warm_up


@pytest.mark.parametrize("layout", [(2, 1), (2, 2), (3, 1), (4, 2)])
def test_counts_stay_inside_the_tray_of_gear(desk, layout):
    game = warm_up(desk, layout)
    kit = game.state.players[0].kit
    kit.mines, kit.capsules, kit.ammunition = 5, 3, {"frost_balls": 197}
    desk.look()
    stage = desk.screen.stage
    card = card_box(stage, game.state, 0)
    room = tray.room_beside(card, stage.column(0)) if layout == (2, 1) else tray.room_above(card)
    counts = [
        (words, at) for words, at in desk.app.hud.texts if room.overlaps(at) and words.isdigit()
    ]
    assert {"5", "3", "197"} <= {words for words, _ in counts}
    assert all(room.inset(1).holds(at.right, at.bottom) for _, at in counts)
    assert not overlapping(counts)


def test_the_shop_prompt_keeps_clear_of_a_full_tray(desk):
    game = warm_up(desk, (2, 2))
    kit = game.state.players[0].kit
    kit.mines, kit.capsules, kit.weapon, kit.armour = 1, 1, 1, 1
    put(game, -60, 228)
    desk.look()
    room = tray.room_above(card_box(desk.screen.stage, game.state, 0))
    texts = desk.app.hud.texts
    shop = next(index for index, (words, at) in enumerate(texts) if words == "Shop")
    assert texts[shop - 1][1].x > room.right


def test_the_forecast_counts_the_creeps_of_the_next_wave(desk):
    game = match(desk)
    desk.screen.run.bots.clear()
    desk.wait(0.1)
    assert "1 creep" in desk.words()
    game.state.teams[1].army["gnome"] = 40
    desk.wait(0.1)
    assert desk.sees("41 creeps")


def test_a_ledger_names_its_row_of_tomes_and_shows_only_those_read(desk):
    game = warm_up(desk, (4, 1))
    desk.screen.run.bots.clear()
    desk.tap("e")
    game.state.teams[0].tomes["speed"] = 3
    desk.look()
    texts, ledger = desk.app.hud.texts, desk.screen.stage.ledger
    rows = [[words for words, at in texts if ledger(team).overlaps(at)][-2:] for team in (0, 1)]
    assert rows == [["Tomes", "3"], ["Tomes", "None yet"]]
    desk.screen.draw()
    hud = Drawn(desk.app.hud)
    assert "lanes/tome.speed" in hud
    assert "lanes/tome.health" not in hud


def test_a_wave_of_one_kind_is_named_and_a_mixed_one_counted(desk):
    game = warm_up(desk, (4, 1))
    desk.screen.run.bots.clear()
    desk.tap("e")
    desk.wait(0.1)
    assert desk.words().count("Gingerbread man") == 4
    game.state.teams[0].army["gnome"] = 36
    desk.wait(0.1)
    assert desk.words().count("Gingerbread man") == 1, "nobody sends creeps to their own team"
    assert desk.words().count("12") == 3


def test_the_warm_ups_notice_has_room_for_a_long_name(desk):
    update_player(0, name="Wilhelmina W")
    warm_up(desk)
    assert desk.words().count("Wilhelmina W") == 2, "there, and on the card"
