from dataclasses import replace
from itertools import combinations

import pytest

from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes import market
from snowcastle.rules.lanes.messages import PickTeam
from snowcastle.storage.couple import update_player
from snowcastle.ui.arena import view
from snowcastle.ui.lanes.hud.cards import card_box
from snowcastle.ui.lanes.market import labels, panel, tiles
from snowcastle.ui.lanes.market.docks import Docks
from snowcastle.ui.lanes.market.layout import FACE_HEIGHT, TAG_HEIGHT, lay_out
from tests.ui.drawn import overlapping
from tests.ui.lanes.scenes import hero, match, put, warm_up


def panels(desk):
    screen = desk.screen
    return Docks(desk.app.hud, screen.stage, screen.game.state).place(screen.controls.shopping)


def test_a_creep_shows_its_income_and_payback_while_the_match_runs_on(desk):
    game = match(desk)
    put(game, -44, 228)
    desk.tap("g")
    creep, opened_at = game.content.creeps["gingerbread"], game.state.now
    assert desk.sees(f"+{creep.income} income")
    assert desk.sees(f"Pays back in {clock(creep.price / creep.income * 30)}")
    desk.tap("d", "g")
    assert desk.sees("On sale from 3:00")
    assert desk.heard("menu_refuse")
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
    assert desk.heard("land_mine_set")
    assert desk.heard("capsule")
    desk.tap("g")
    assert desk.sees("Walk to the stalls")


@pytest.mark.parametrize("people", [1, 2], ids=["counter", "upright"])
def test_every_ware_can_be_bought_and_its_words_fit_the_panel(desk, people):
    game = warm_up(desk, (2, people), desk.app.inputs.devices[:people])
    desk.screen.run.send(PickTeam(people - 1, 0))
    desk.tap("e", "p")
    desk.wait(2)
    game.state.players[0].gold = 10**6
    screen = desk.screen
    screen.run.bots.clear()
    game.state.started_tick -= 600 * 60
    game.state.schedule.waves_started = 20
    game.state.teams[0].hearth.health = 100
    desk.tap("g")
    shopper = screen.controls.shopping[0]
    box = panels(desk)[0]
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
        boxes = panels(desk).values()
        lanes_end = stage.to_hud(0, 0, game.content.strip.creeks[0].bottom)[1]
        assert all(box.y >= lanes_end - 1 and box.x >= 0 and box.right <= 640 for box in boxes)
        assert all(a.right < b.x or b.right < a.x for a, b in combinations(boxes, 2))


def test_a_lone_shopper_is_never_hidden_by_their_own_panel(desk):
    for layout in ((2, 1), (2, 3), (4, 2)):
        game = warm_up(desk, layout)
        for x in (-66, -44, 0, 44, 66):
            put(game, x, 216)
            desk.tap("g")
            assert not panels(desk)[0].holds(*desk.screen.stage.to_hud(0, x, 216))
            desk.tap("e")


def three_against_one(desk, team):
    pads = [desk.plug_in_pad() for _ in range(2)]
    game = warm_up(desk, (2, 3), desk.app.inputs.devices)
    for _ in range(2):
        for seat in range(4):
            desk.screen.run.send(PickTeam(seat, team if seat < 3 else 1 - team))
        desk.wait(0.1)
    assert [player.team for player in game.state.players[:4]] == [team] * 3 + [1 - team]
    return game, pads


@pytest.mark.parametrize("team", [0, 1])
def test_three_shoppers_of_one_team_hide_no_lane_nor_their_rivals_market(desk, team):
    game, pads = three_against_one(desk, team)
    desk.tap("g", "l")
    for pad in pads:
        pad.tap("a")
    stage, strip, boxes = desk.screen.stage, game.content.strip, panels(desk)
    assert len(boxes) == 4
    assert not any(a.overlaps(b) for a, b in combinations(boxes.values(), 2))
    for box in (boxes[seat] for seat in range(3)):
        assert box.y - FACE_HEIGHT > stage.to_hud(0, 0, strip.creeks[0].bottom)[1]
        for x in (strip.market.left, strip.market.right):
            assert not box.holds(*stage.to_hud(1 - team, x, strip.market.bottom))


def test_the_middle_card_of_three_shows_the_buttons_for_its_gear(desk):
    game, _ = three_against_one(desk, 0)
    middle = card_box(desk.screen.stage, game.state, 2)
    desk.screen.devices[2] = desk.app.inputs.left_keys
    game.state.players[2].kit.mines = game.state.players[2].kit.capsules = 1
    desk.look()
    assert {"G", "T"} <= {words for words, at in desk.app.hud.texts if middle.holds(*at.centre)}


def test_a_panel_stands_in_for_the_card_and_the_ledger_that_it_covers(desk):
    game = warm_up(desk, (4, 1))
    desk.tap("e")
    game.state.players[0].gold = 777
    game.state.teams[1].army = {"golem": 40}
    desk.tap("g", "d")
    panel_top = panels(desk)[0].y
    for words in ("Rosie", "777", "Next wave"):
        assert desk.words().count(words) == 1
        assert desk.find(words)[1] < panel_top
    assert desk.words()[desk.words().index("Next wave") + 1] == "Gear up!"


def test_a_forecast_that_a_panel_partly_covers_shrinks_into_the_rest(desk):
    game = warm_up(desk, (3, 2), desk.app.inputs.devices)
    desk.screen.run.send(PickTeam(1, 0))
    desk.tap("e", "p", "g")
    desk.wait(0.2)
    desk.look()
    ours, *theirs = (at for words, at in desk.app.hud.texts if words == "Easy")
    assert ours.x > panels(desk)[0].right
    assert desk.screen.stage.ledger(0).overlaps(ours)
    assert len(theirs) == len(game.state.teams) - 1


def test_two_shoppers_who_overhang_a_rivals_strip_leave_it_a_forecast(desk):
    warm_up(desk, (4, 2), desk.app.inputs.devices)
    desk.screen.run.send(PickTeam(1, 0))
    desk.tap("e", "p", "g", "l")
    desk.wait(0.2)
    assert desk.words().count("Next wave") == 1
    assert desk.screen.stage.ledger(1).holds(*desk.find("Next wave"))


def test_a_refusal_leaves_close_its_name(desk):
    match(desk, gold=0)
    desk.tap("g")
    assert desk.sees("You need")
    assert desk.sees("Close")


def test_a_lone_shopper_in_a_duel_sees_all_of_their_lanes_and_their_hearth(desk):
    game = match(desk)
    desk.tap("g")
    assert panels(desk)[0].y > desk.screen.stage.to_hud(0, 0, game.content.strip.hearth.bottom)[1]


def test_one_recruit_flies_to_one_rival(desk):
    game = warm_up(desk, (4, 1))
    desk.screen.run.bots.clear()
    desk.tap("e")
    put(game, -44, 228)
    desk.tap("g", "g", "g", "g")
    flights = desk.screen._effects._flights._flights
    goals = [round(flight.end[0] / game.content.strip.width + 1.5) for flight in flights]
    assert sorted(goals) == [1, 2, 3]


def test_quick_purchases_show_only_the_latest_name(desk):
    match(desk, gold=1000)
    desk.tap("g", "g", "g")
    assert desk.sees("Snow shotgun")
    assert not desk.sees("Packing mittens")


def test_a_number_stays_on_one_line_with_its_unit_and_its_change():
    assert panel.effect_lines("Freezes your lane for 5 s", 104)[-1].split() == ["5", "s"]
    change = panel.effect_lines("Team throw rate 115% > 130%", 104)
    assert change[-1].split() == ["115%", "→", "130%"]


def test_a_stall_with_a_third_row_scrolls_to_it(desk, monkeypatch):
    game = match(desk)
    creeps = game.content.creeps
    monkeypatch.setitem(game.content.arena.creeps, "ninth", game.content.arena.creeps["gnome"])
    monkeypatch.setitem(creeps, "ninth", replace(creeps["gingerbread"], price=4321))
    monkeypatch.setattr(tiles, "draw_face", lambda *_: None)
    put(game, -44, 228)
    desk.tap("g")
    assert "4321" not in desk.words()
    desk.tap("s", "s")
    assert lay_out(panels(desk)[0]).shelf.holds(*desk.find("4321"))


def test_team_mates_each_shop_over_their_own_card(desk):
    game = warm_up(desk, (2, 2), desk.app.inputs.devices)
    desk.screen.run.send(PickTeam(1, 0))
    desk.wait(0.1)
    put(game, -44, 228)
    desk.tap("g", "l")
    boxes = panels(desk)
    assert len(boxes) == 2
    for seat, box in boxes.items():
        assert box.holds(*card_box(desk.screen.stage, game.state, seat).centre)


def test_two_shoppers_on_a_small_strip_leave_their_hearth_and_the_other_card_in_sight(desk):
    game = warm_up(desk, (3, 2), desk.app.inputs.devices)
    desk.screen.run.send(PickTeam(1, 0))
    desk.tap("e", "p")
    game.state.players[1].gold = 777
    desk.tap("g")
    assert desk.find("777")[0] > panels(desk)[0].right
    desk.tap("l")
    hearth_foot = desk.screen.stage.to_hud(0, 0, game.content.strip.hearth.bottom)[1]
    assert [box.y - TAG_HEIGHT > hearth_foot for box in panels(desk).values()] == [True, True]


@pytest.mark.parametrize(
    ("teams", "spot", "hidden"),
    [(2, (-55, 228), True), (2, (55, 228), False), (3, (-44, 244), True), (3, (-44, 216), False)],
)
def test_a_shopper_behind_a_panel_looks_out_over_it(desk, monkeypatch, teams, spot, hidden):
    game = warm_up(desk, (teams, 2), desk.app.inputs.devices)
    desk.screen.run.send(PickTeam(1, 0))
    desk.wait(0.1)
    put(game, *spot)
    desk.tap("g")
    faces, heroes = [], []
    monkeypatch.setattr(labels, "draw_shopper", lambda *arguments: faces.append(arguments[-2]))
    monkeypatch.setattr(view, "draw_hero", lambda *arguments, **_: heroes.append(arguments[2].seat))
    desk.look()
    assert [face is not None for face in faces] == [hidden]
    assert (0 in heroes) != hidden, "or their hat would show beside their face"


def test_a_hurt_rich_shopper_keeps_their_name_and_rating_on_a_narrow_panel(desk):
    update_player(0, name="Wilhelmina W")
    game = warm_up(desk, (3, 2), desk.app.inputs.devices)
    desk.screen.run.send(PickTeam(1, 0))
    desk.tap("e", "p")
    game.state.teams[1].army = {"golem": 40}
    put(game, -44, 244)
    desk.tap("g", "l")
    desk.wait(0.2)
    game.state.players[0].gold, hero(game).health = 12345, 30
    desk.look()
    box = panels(desk)[0]
    row = box._replace(y=box.y - TAG_HEIGHT, height=TAG_HEIGHT)
    tags = [(words, at) for words, at in desk.app.hud.texts if row.holds(at.x, at.y)]
    assert sorted(words[:2] for words, _ in tags) == ["12", "Ge", "Wa", "Wi"]
    assert not overlapping(tags)


@pytest.mark.parametrize(("team", "size"), [(0, (1280, 720)), (1, (1366, 768))])
def test_the_panel_that_hides_a_hearth_shows_its_health(desk, team, size):
    desk.resize(*size)
    _, pads = three_against_one(desk, team)
    desk.tap("g", "l")
    assert "Hearth" not in desk.words()
    pads[0].tap("a")
    desk.wait(0.2)
    assert desk.words().count("Hearth") == 1
    assert desk.screen.stage.column(team).holds(*desk.find("Hearth"))


def test_team_mates_at_the_stalls_share_one_prompt(desk):
    warm_up(desk, (3, 2), desk.app.inputs.devices)
    desk.screen.run.send(PickTeam(1, 0))
    desk.tap("e", "p")
    words = desk.words()
    assert words.count("Shop") == 1
    assert words[words.index("Shop") - 2 :][:2] == ["G", "L"]


def test_a_refusal_in_two_lines_leaves_no_word_alone(desk):
    game = warm_up(desk, (2, 2), desk.app.inputs.devices)
    desk.screen.run.send(PickTeam(1, 0))
    desk.tap("e", "p")
    game.state.teams[0].tomes["health"] = 5
    put(game, 44, 228)
    desk.tap("g")
    assert {"Your team has", "read it all"} <= set(desk.words())
