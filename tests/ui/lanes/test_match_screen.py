from itertools import combinations

import pytest

from snowcastle.gui import widgets
from snowcastle.render import quads
from snowcastle.rules.coop.assists import Assists
from snowcastle.rules.lanes.layouts import legal_layouts
from snowcastle.rules.lanes.messages import PickTeam
from snowcastle.storage.couple import load_couple, update_player
from snowcastle.storage.lanes_content import load_content
from snowcastle.ui.lanes.graphs import round_ceiling
from snowcastle.ui.lanes.hud.cards import card_box
from tests.ui.lanes.scenes import hero, match, put, put_out, walk, warm_up
from tests.window.drawn import Drawn

pytestmark = pytest.mark.usefixtures("pseudo_language")

WIDEST_NEWS = 360
"""In any language. The widest today, a German one, is 346."""


def test_the_sentries_warn_then_zap_and_the_hero_counts_down_to_return(driver):
    game = match(driver)
    put(game, 96, 40)
    walk(driver, "w", lambda: hero(game).y < game.content.strip.sentry_line)
    assert driver.sees("Step back!")
    assert driver.heard("sentry_warning")
    driver.wait(1)
    assert driver.heard("sentry_zap")
    assert driver.sees("Rosie is back in 3")
    driver.wait(2)
    driver.tap("g")
    driver.wait(1)
    assert driver.heard("respawn")
    assert not driver.sees("Wait until")
    assert "Shop" in driver.words()


def test_a_fallen_players_countdown_does_not_hide_a_team_mate_in_the_yard(driver):
    game = warm_up(driver, (4, 2))
    driver.tap("e")
    put(game, 96, 10)
    driver.wait_until(lambda: game.state.players[0].respawn_at, 3)
    assert driver.find("Rosie is back in")[1] < driver.screen.stage.to_hud(0, 0, 30)[1]


def test_income_arrives_with_the_wave(driver):
    game = match(driver)
    game.state.started_tick -= 29 * 60
    driver.wait(1.1)
    assert driver.heard("income")
    assert driver.sees("Wave 2 in")
    assert driver.sees("+60 gold")
    driver.resize(2560, 1080)
    assert not driver.sees("+60 gold"), "it would hang over the wrong strip"


def test_someone_knocked_out_cheers_and_may_hurry_the_rest(driver):
    warm_up(driver, (3, 1))
    driver.tap("e")
    put_out(driver, 0)
    driver.wait(4)
    assert driver.sees("Knocked out")
    assert driver.sees("Cheer")
    assert driver.heard("hearth_out")
    driver.tap("t")
    assert driver.heard("pookie_cheer")
    driver.tap("Escape")
    driver.click_on("Speed")
    assert driver.screen.speed == 2


def test_team_mates_who_are_out_share_their_prompts(driver):
    warm_up(driver, (3, 2), driver.app.inputs.devices)
    driver.screen.run.send(PickTeam(1, 0))
    driver.tap("e", "p")
    put_out(driver, 0)
    words = driver.words()
    assert words.count("Cheer") == 1
    assert words[words.index("Cheer") - 2 :][:2] == ["T", "O"]


def test_the_pause_menu_has_the_lessons_and_remembers_auto_throw(driver):
    game = match(driver)
    driver.tap("Escape")
    driver.click_on("How to play")
    assert driver.sees("Never cross the sentries")
    driver.tap("Escape")
    driver.click_on("Rosie throws")
    driver.click_on("Rosie throws")
    assert driver.sees("whenever a creep is in reach")
    driver.tap("Escape")
    assert hero(game).auto_throw
    assert hero(warm_up(driver)).auto_throw


def test_every_layout_fits_every_window_without_overlaps(driver):
    for size in ((1280, 720), (1366, 768), (1280, 1024), (1920, 1080), (2560, 1080)):
        driver.resize(*size)
        for layout in legal_layouts(load_content()):
            screen = driver.play("lanes", bots=("idle",), teams=layout)
            stage, state, hud = screen.stage, screen.game.state, driver.app.hud
            below = stage.forecast if stage.is_duel else stage.ledger
            boxes = [card_box(stage, state, player.seat) for player in state.players]
            boxes += [stage.clock(), stage.news(WIDEST_NEWS)]
            boxes += [part(team) for part in (stage.plate, below) for team in range(layout[0])]
            for box in boxes:
                assert 0 <= box.x < box.right <= hud.width
                assert 0 <= box.y < box.bottom <= hud.height
            for a, b in combinations(boxes, 2):
                assert a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y
            left, stalls = stage.to_hud(0, -150, 260)
            assert left >= 0
            if stage.is_grid:
                assert left > stage.plate(0).right
            else:
                assert stalls < boxes[0].y
                assert stage.to_hud(0, 0, 0)[1] > stage.plate(0).bottom


def test_no_bar_touches_a_number_whose_digits_are_wider_than_when_full(driver, monkeypatch):
    game = warm_up(driver, (4, 1))
    game.state.teams[0].hearth.health = 7999
    hero(game).health, hero(game).max_health = 198, 200
    bars = []
    monkeypatch.setattr(widgets, "bar", lambda _, box, *__: bars.append(box.inset(-2)))
    driver.app.draw()
    for number in ("7999", "198"):
        box = dict(driver.app.hud.texts)[number]
        assert any(map(box.inset(-4).overlaps, bars))
        assert not any(map(box.overlaps, bars))


def test_four_fields_fill_the_height_of_the_screen(driver):
    stage = driver.play("lanes", bots=("idle",), teams=(4, 1)).stage
    assert 0 < stage.to_hud(0, 0, -24)[1] < 10
    assert 350 < stage.to_hud(3, 0, 266)[1] <= 360


@pytest.mark.parametrize(
    ("value", "top"), [(0, 10), (60, 60), (100, 100), (101, 200), (12400, 20000)]
)
def test_a_graph_ends_on_a_round_number(value, top):
    assert round_ceiling(value) == top


def test_the_next_wave_is_rated_against_the_weapon_in_hand(driver):
    game = match(driver, gold=5000)
    driver.screen.run.bots.clear()
    game.state.teams[1].army = {"golem": 4}
    driver.wait(0.1)
    assert driver.sees("Gear up!")
    driver.tap("g", "g", "g", "g", "g")
    assert not driver.sees("Gear up!")
    assert driver.words().count("Easy") == 2


def test_escape_cuts_the_celebration_short(driver):
    match(driver)
    put_out(driver, 1)
    assert not driver.sees("Rematch")
    driver.tap("Escape")
    assert driver.sees("Rematch")


def test_with_no_holding_one_press_starts_throwing_and_the_next_stops(driver):
    update_player(0, assists=Assists(toggles=True))
    game = match(driver)
    driver.tap("f", "a")
    driver.wait(3)
    assert game.state.now - hero(game).threw_at < 1
    driver.tap("f")
    driver.wait(3)
    assert game.state.now - hero(game).threw_at > 2
    driver.tap("Escape", "Down", "Down", "Left")
    assert load_couple().players[0].assists == Assists()


def test_the_stall_signs_stand_apart_in_every_layout(driver):
    for teams in (2, 3, 4):
        game = driver.play("lanes", bots=("idle",), teams=(teams, 1)).game
        driver.look()
        ledgers = [driver.screen.stage.ledger(team) for team in range(teams) if teams > 2]
        texts = [text for text in driver.app.hud.texts if not any(map(text[1].overlaps, ledgers))]
        signs = [box for words, box in texts if words.lower() in game.content.strip.stalls]
        assert len(signs) == 3 * teams
        assert not any(a.inset(-3).overlaps(b) for a, b in combinations(signs, 2))


def test_a_match_left_for_a_new_one_waits_under_continue_as_promised(driver):
    match(driver)
    driver.tap("Escape")
    driver.click_on("New match")
    assert driver.sees("waits under Continue")
    driver.click_on("Set one up")
    driver.tap("Escape")
    driver.click_on("Continue")
    assert driver.sees("2 teams of 1")


def test_a_giant_in_front_buries_neither_the_hero_nor_the_hearth(driver):
    game = match(driver)
    put(game, 96, 150)
    driver.wait(5)
    driver.tap("Escape")
    driver.screen.overlays[0].draw = lambda: None
    spots = [(96, 150), (0, game.content.strip.hearth.bottom)]

    def faces():
        picture, stage = driver.screenshot(), driver.screen.stage
        places = [stage.to_hud(0, x, y - 24) for x, y in spots]
        return [picture.crop((2 * x - 4, 2 * y - 4, 2 * x + 4, 2 * y + 4)) for x, y in places]

    alone = faces()
    for index, (x, y) in enumerate(spots):
        game.arenas[0].spawn(-60 - index, "snowman_behemoth", (x, y + 6))
    assert faces() == alone


def test_dusk_falls_when_the_warm_up_ends(driver):
    warm_up(driver)
    driver.look()
    afternoon = driver.app.world.lighting
    driver.tap("e")
    driver.wait(5)
    driver.look()
    assert sum(driver.app.world.lighting.ambient) < sum(afternoon.ambient) - 0.2


def test_a_bots_gear_is_on_its_card_when_six_cards_fill_the_row(driver):
    screen = driver.play("lanes", bots=("idle",), teams=(2, 3))
    driver.wait(0.1)
    screen.game.state.players[2].kit.armour = "parka"
    screen.draw()
    (icon,) = Drawn(driver.app.hud).rows("lanes/armour.parka")
    assert card_box(screen.stage, screen.game.state, 2).holds(icon[quads.X], icon[quads.Y])


def test_a_hearth_under_attack_shows_a_warning_until_the_match_is_over(driver):
    def warned():
        driver.screen.draw()
        return bool(Drawn(driver.app.hud).rows("effects/danger"))

    game = match(driver)
    game.arenas[0].spawn(-98, "gingerbread", (0, game.content.strip.hearth.top - 10), toughness=99)
    put(game, 130, 240)
    driver.wait_until(warned, 5)
    put_out(driver, 1)
    assert driver.sees("Match over")
    assert not warned()
    assert not driver.sees("Next wave")
