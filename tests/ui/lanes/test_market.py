from itertools import combinations

from snowcastle.rules.lanes import market
from snowcastle.rules.lanes.wares import clock
from snowcastle.ui.lanes.market import panel
from tests.ui.lanes.scenes import heard, hero, match, put, warm_up


def test_a_creep_shows_its_income_and_payback_while_the_match_runs_on(desk):
    game = match(desk)
    put(game, -44, 228)
    desk.tap("g")
    creep, opened_at = game.content.creeps["gingerbread"], game.state.now
    assert desk.sees(f"+{creep.income} income")
    assert desk.sees(f"Pays back in {clock(creep.price / creep.income * 30)}")
    desk.tap("d", "g")
    assert desk.sees("On sale from 3:00")
    assert heard(desk, "menu_refuse")
    assert game.state.teams[0].army == {}
    assert game.state.now > opened_at
    assert hero(game).x == -44, "choosing a ware does not walk"


def test_walking_off_or_escape_closes_the_panel_without_pausing(desk):
    match(desk)
    for key in ("w", "Escape"):
        desk.tap("g")
        assert desk.sees("Close")
        desk.tap(key)
        assert not desk.sees("Close")
        assert not desk.screen.paused


def test_mines_and_capsules_are_bought_and_then_used_in_a_lane(desk):
    game = match(desk, gold=500)
    team = game.state.teams[0]
    desk.tap("g", "s", "d", "g", "d", "g", "e")
    put(game, 96, 100)
    desk.tap("g", "t")
    assert [(mine.x, mine.y) for mine in team.mines] == [(96, 100)]
    assert list(team.frozen_until) == [2]
    assert heard(desk, "land_mine_set")
    assert heard(desk, "capsule")
    desk.tap("g")
    assert desk.sees("Walk to the stalls")


def test_every_ware_can_be_bought_and_its_words_fit_the_panel(desk):
    game = match(desk, gold=10**6)
    screen = desk.screen
    screen.run.bots.clear()
    game.state.started_tick -= 600 * 60
    game.state.schedule.waves_started = 20
    game.state.teams[0].hearth.health = 100
    desk.tap("g")
    shopper = screen.controls.shopping[0]
    box = panel.dock(screen.stage, game.state, [0], desk.app.hud.width)[0]
    for stall in shopper.stalls:
        shopper.open(stall)
        for index in range(len(market.stock(game.content, stall))):
            for _ in range(1 if stall == "creeps" else 6):
                gold, refusal = game.state.players[0].gold, shopper.offers()[index].refusal
                shopper.buy(index)
                desk.wait(1 / 30)
                assert refusal or game.state.players[0].gold < gold
            assert shopper.offers()[index].owned
            desk.look()
            for words, at in desk.app.hud.texts:
                if box.inset(3).holds(at.x, at.y):
                    assert box.holds(at.right, at.bottom), words


def test_panels_never_cover_each_other_or_a_lane(desk):
    pads = [desk.plug_in_pad() for _ in range(2)]
    for layout in ((2, 2), (2, 3), (3, 2), (4, 1), (4, 2)):
        game = warm_up(desk, layout, desk.app.inputs.devices)
        desk.tap("g", "l")
        for pad in pads:
            pad.tap("a")
        assert len(desk.screen.controls.shopping) == 4
        stage = desk.screen.stage
        boxes = panel.dock(stage, game.state, range(4), desk.app.hud.width).values()
        lanes_end = stage.to_hud(0, 0, game.content.strip.creeks[0].bottom)[1]
        assert all(box.y >= lanes_end - 1 and box.x >= 0 and box.right <= 640 for box in boxes)
        assert all(a.right < b.x or b.right < a.x for a, b in combinations(boxes, 2))
