from dataclasses import replace
from itertools import combinations

import pytest

from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes import market
from snowcastle.rules.lanes.messages import PickTeam
from snowcastle.storage.couple import update_player
from snowcastle.ui.arena import view
from snowcastle.ui.lanes.entry import open_menu
from snowcastle.ui.lanes.hud.cards import card_box
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.market import labels, panel, tiles
from snowcastle.ui.lanes.market.docks import Docks
from snowcastle.ui.lanes.market.layout import FACE_HEIGHT, TAG_HEIGHT, lay_out
from tests.ui.lanes.scenes import hero, match, put, warm_up
from tests.window.drawn import overlapping

pytestmark = pytest.mark.usefixtures("pseudo_language")


def panels(driver):
    screen = driver.screen
    return Docks(driver.app.hud, screen.stage, screen.game.state).place(screen.controls.shopping)


def test_an_enemy_shows_its_income_and_payback_while_the_match_runs_on(driver):
    game = match(driver)
    put(game, -44, 228)
    driver.tap("g")
    enemy, opened_at = game.content.creeps["gingerbread"], game.state.now
    assert driver.sees(f"+{enemy.income} a wave")
    assert driver.sees(f"Pays back in {clock(enemy.price / enemy.income * 30)}")
    driver.tap("d", "g")
    assert driver.sees("On sale from 3:00")
    assert driver.heard("menu_refuse")
    assert game.state.teams[0].army == {}
    assert game.state.now > opened_at
    assert hero(game).x == -44, "choosing a ware does not walk"


def test_walking_off_or_escape_closes_the_panel_without_pausing(driver):
    match(driver)
    for key in ("w", "Escape"):
        driver.tap("g")
        assert driver.sees("Close")
        driver.tap(key)
        assert not driver.sees("Close")
        assert not driver.screen.paused


def test_mines_and_capsules_are_bought_and_then_used_in_a_lane(driver):
    game = match(driver, gold=500)
    team = game.state.teams[0]
    driver.tap("g", "s", "d", "d", "d", "g", "d", "g", "e")
    put(game, 96, 100)
    driver.tap("g", "t")
    assert [(mine.x, mine.y) for mine in team.mines] == [(96, 100)]
    assert list(team.frozen_until) == [2]
    assert driver.heard("land_mine_set")
    assert driver.heard("capsule")
    driver.tap("g")
    assert driver.sees("Walk to the stalls")


@pytest.mark.parametrize("people", [1, 2], ids=["counter", "upright"])
def test_every_ware_can_be_bought_and_its_words_fit_the_panel(driver, people):
    game = warm_up(driver, (2, people), driver.app.inputs.devices[:people])
    driver.screen.run.send(PickTeam(people - 1, 0))
    driver.tap("e", "p")
    driver.wait(2)
    game.state.players[0].gold = 10**6
    screen = driver.screen
    screen.run.bots.clear()
    game.state.started_tick -= 600 * 60
    game.state.schedule.waves_started = 20
    game.state.teams[0].hearth.health = 100
    driver.tap("g")
    shopper = screen.controls.shopping[0]
    box = panels(driver)[0]
    for stall in shopper.stalls:
        shopper.open(stall)
        for index in range(len(market.stock(game.content, stall))):
            for _ in range(1 if stall == "creeps" else 6):
                gold, refusal = (
                    game.state.players[0].gold,
                    game.refusal(shopper.offers()[index].order),
                )
                shopper.buy(index)
                driver.wait(1 / 30)
                assert refusal or game.state.players[0].gold < gold
            assert shopper.offers()[index].owned or shopper.offers()[index].price == 0
            driver.look()
            for words, at in driver.app.hud.texts:
                if box.inset(3).holds(at.x, at.y):
                    assert box.holds(at.right, at.bottom), words


def test_panels_never_cover_each_other_or_a_lane(driver):
    pads = [driver.plug_in_pad() for _ in range(2)]
    for layout in ((2, 2), (2, 3), (3, 2)):
        game = warm_up(driver, layout, driver.app.inputs.devices)
        driver.tap("g", "l")
        for pad in pads:
            pad.tap("a")
        assert len(driver.screen.controls.shopping) == 4
        stage = driver.screen.stage
        boxes = panels(driver).values()
        lanes_end = stage.to_hud(0, 0, game.content.strip.creeks[0].bottom)[1]
        assert all(box.y >= lanes_end - 1 and box.x >= 0 and box.right <= 640 for box in boxes)
        assert all(a.right < b.x or b.right < a.x for a, b in combinations(boxes, 2))


def test_a_lone_shopper_is_never_hidden_by_their_own_panel(driver):
    for layout in ((2, 1), (2, 3), (4, 2)):
        game = warm_up(driver, layout)
        for x in (-66, -44, 0, 44, 66):
            put(game, x, 216)
            driver.tap("g")
            assert not panels(driver)[0].holds(*driver.screen.stage.to_hud(0, x, 216))
            driver.tap("e")


def three_against_one(driver, team):
    pads = [driver.plug_in_pad() for _ in range(2)]
    game = warm_up(driver, (2, 3), driver.app.inputs.devices)
    for _ in range(2):
        for seat in range(4):
            driver.screen.run.send(PickTeam(seat, team if seat < 3 else 1 - team))
        driver.wait(0.1)
    assert [player.team for player in game.state.players[:4]] == [team] * 3 + [1 - team]
    return game, pads


@pytest.mark.parametrize("team", [0, 1])
def test_three_shoppers_of_one_team_hide_no_lane_nor_their_rivals_market(driver, team):
    game, pads = three_against_one(driver, team)
    driver.tap("g", "l")
    for pad in pads:
        pad.tap("a")
    stage, strip, boxes = driver.screen.stage, game.content.strip, panels(driver)
    assert len(boxes) == 4
    assert not any(a.overlaps(b) for a, b in combinations(boxes.values(), 2))
    for box in (boxes[seat] for seat in range(3)):
        assert box.y - FACE_HEIGHT > stage.to_hud(0, 0, strip.creeks[0].bottom)[1]
        for x in (strip.market.left, strip.market.right):
            assert not box.holds(*stage.to_hud(1 - team, x, strip.market.bottom))


def test_the_middle_card_of_three_shows_the_buttons_for_its_gear(driver):
    game, _ = three_against_one(driver, 0)
    middle = card_box(driver.screen.stage, game.state, 2)
    driver.screen.devices[2] = driver.app.inputs.left_keys
    game.state.players[2].kit.mines = game.state.players[2].kit.capsules = 1
    driver.look()
    assert {"G", "T"} <= {words for words, at in driver.app.hud.texts if middle.holds(*at.centre)}


def test_a_panel_stands_in_for_the_card_and_the_ledger_that_it_covers(driver):
    game = warm_up(driver, (3, 1))
    driver.tap("e")
    game.state.players[0].gold = 777
    game.state.teams[1].army = {"golem": 40}
    driver.tap("g", "d")
    panel_top = panels(driver)[0].y
    for words in ("Rosie", "777", "Next wave"):
        assert driver.words().count(words) == 1
        assert driver.find(words)[1] < panel_top
    assert driver.words()[driver.words().index("Next wave") + 1] == "Gear up!"


def test_a_forecast_that_a_panel_partly_covers_shrinks_into_the_rest(driver):
    game = warm_up(driver, (3, 2), driver.app.inputs.devices)
    driver.screen.run.send(PickTeam(1, 0))
    driver.tap("e", "p", "g")
    driver.wait(0.2)
    driver.look()
    ours, *theirs = (at for words, at in driver.app.hud.texts if words == "Easy")
    assert ours.x > panels(driver)[0].right
    assert driver.screen.stage.ledger(0).overlaps(ours)
    assert len(theirs) == len(game.state.teams) - 1


@pytest.mark.parametrize("sides", [(0, 1, 2, 3), (0, 0, 2, 2), (1, 1, 0, 3)])
def test_with_four_teams_every_panel_stands_beside_the_fields(driver, sides):
    pads = [driver.plug_in_pad() for _ in range(2)]
    lineup = Lineup((4, 2), devices=driver.app.inputs.devices, sides=dict(enumerate(sides)))
    open_menu(driver.app, lineup)
    driver.tap("Return", "g", "l")
    for pad in pads:
        pad.tap("a")
    boxes, stage = list(panels(driver).values()), driver.screen.stage
    left, right = stage.to_hud(0, -160, 0)[0], stage.to_hud(1, 160, 0)[0]
    assert len(boxes) == 4
    assert all(box.right <= left or box.x >= right for box in boxes)
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


def test_a_refusal_leaves_close_its_name(driver):
    match(driver, gold=0)
    driver.tap("g")
    assert driver.sees("You need")
    assert driver.sees("Close")


def test_a_lone_shopper_in_a_duel_sees_all_of_their_lanes_and_their_hearth(driver):
    game = match(driver)
    driver.tap("g")
    assert (
        panels(driver)[0].y > driver.screen.stage.to_hud(0, 0, game.content.strip.hearth.bottom)[1]
    )


def test_one_recruit_flies_to_one_rival(driver):
    game = warm_up(driver, (4, 1))
    driver.screen.run.bots.clear()
    driver.tap("e")
    put(game, -44, 228)
    driver.tap("g", "g", "g", "g")
    flights = driver.screen._effects._flights._flights
    assert {(flight.end[0] > 0, flight.end[1] > 0) for flight in flights} == {
        (True, False),
        (False, True),
        (True, True),
    }


def test_quick_purchases_show_only_the_latest_name(driver):
    match(driver, gold=1000)
    driver.tap("g", "g", "g")
    assert driver.sees("Felt mittens")
    assert not driver.sees("Woolly mittens")


def test_a_number_stays_on_one_line_with_its_unit():
    assert panel.lines_of("Freezes your lane for 5 s", 104)[-1].split() == ["5", "s"]


def test_a_stall_with_a_third_row_scrolls_to_it(driver, monkeypatch):
    game = match(driver)
    creeps = game.content.creeps
    for number in range(5):
        monkeypatch.setitem(
            creeps, f"new{number}", replace(creeps["snowman_small"], price=4320 + number)
        )
    monkeypatch.setattr(tiles, "draw_face", lambda *_: None)
    put(game, -44, 228)
    driver.tap("g")
    assert "4324" not in driver.words()
    driver.tap("s", "s")
    assert lay_out(panels(driver)[0]).shelf.holds(*driver.find("4324"))


def test_team_mates_each_shop_over_their_own_card(driver):
    game = warm_up(driver, (2, 2), driver.app.inputs.devices)
    driver.screen.run.send(PickTeam(1, 0))
    driver.wait(0.1)
    put(game, -44, 228)
    driver.tap("g", "l")
    boxes = panels(driver)
    assert len(boxes) == 2
    for seat, box in boxes.items():
        assert box.holds(*card_box(driver.screen.stage, game.state, seat).centre)


def test_two_shoppers_on_a_small_strip_leave_their_hearth_and_the_other_card_in_sight(driver):
    game = warm_up(driver, (3, 2), driver.app.inputs.devices)
    driver.screen.run.send(PickTeam(1, 0))
    driver.tap("e", "p")
    game.state.players[1].gold = 777
    driver.tap("g")
    assert driver.find("777")[0] > panels(driver)[0].right
    driver.tap("l")
    hearth_foot = driver.screen.stage.to_hud(0, 0, game.content.strip.hearth.bottom)[1]
    assert [box.y - TAG_HEIGHT > hearth_foot for box in panels(driver).values()] == [True, True]


@pytest.mark.parametrize(
    ("teams", "spot", "hidden"),
    [(2, (-55, 228), True), (2, (55, 228), False), (3, (-44, 244), True), (3, (-44, 216), False)],
)
def test_a_shopper_behind_a_panel_looks_out_over_it(driver, monkeypatch, teams, spot, hidden):
    game = warm_up(driver, (teams, 2), driver.app.inputs.devices)
    driver.screen.run.send(PickTeam(1, 0))
    driver.wait(0.1)
    put(game, *spot)
    driver.tap("g")
    faces, heroes = [], []
    monkeypatch.setattr(labels, "draw_shopper", lambda *arguments: faces.append(arguments[-2]))
    monkeypatch.setattr(view, "draw_hero", lambda *arguments, **_: heroes.append(arguments[2].seat))
    driver.look()
    assert [face is not None for face in faces] == [hidden]
    assert (0 in heroes) != hidden, "or their hat would show beside their face"


def test_a_hurt_rich_shopper_keeps_their_name_and_rating_on_a_narrow_panel(driver):
    update_player(0, name="Wilhelmina W")
    game = warm_up(driver, (3, 2), driver.app.inputs.devices)
    driver.screen.run.send(PickTeam(1, 0))
    driver.tap("e", "p")
    game.state.teams[1].army = {"golem": 40}
    put(game, -44, 244)
    driver.tap("g", "l")
    driver.wait(0.2)
    game.state.players[0].gold, hero(game).health = 12345, 30
    driver.look()
    box = panels(driver)[0]
    row = box._replace(y=box.y - TAG_HEIGHT, height=TAG_HEIGHT)
    tags = [(words, at) for words, at in driver.app.hud.texts if row.holds(at.x, at.y)]
    assert sorted(words[:2] for words, _ in tags) == ["12", "Ge", "Wa", "Wi"]
    assert not overlapping(tags)


@pytest.mark.parametrize(("team", "size"), [(0, (1280, 720)), (1, (1366, 768))])
def test_the_panel_that_hides_a_hearth_shows_its_health(driver, team, size):
    driver.resize(*size)
    _, pads = three_against_one(driver, team)
    driver.tap("g", "l")
    assert "Hearth" not in driver.words()
    pads[0].tap("a")
    driver.wait(0.2)
    assert driver.words().count("Hearth") == 1
    assert driver.screen.stage.column(team).holds(*driver.find("Hearth"))


def test_team_mates_at_the_stalls_share_one_prompt(driver):
    warm_up(driver, (3, 2), driver.app.inputs.devices)
    driver.screen.run.send(PickTeam(1, 0))
    driver.tap("e", "p")
    words = driver.words()
    assert words.count("Shop") == 1
    assert words[words.index("Shop") - 2 :][:2] == ["G", "L"]


def test_a_narrow_panel_has_room_for_a_refusal(driver):
    game = warm_up(driver, (2, 2), driver.app.inputs.devices)
    driver.screen.run.send(PickTeam(1, 0))
    driver.tap("e", "p")
    game.state.teams[0].tomes["health"] = 5
    put(game, 44, 228)
    driver.tap("g")
    assert driver.sees("Your team has read it all")
