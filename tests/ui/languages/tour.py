"""Walks through the screens. Each tour yields the name of a place whenever one is on show."""

from functools import partial

from snowcastle.gui.replay_controls import SkipScreen, end_dialog
from snowcastle.gui.who_is_who import WhoIsWho
from snowcastle.render import colours
from snowcastle.rules.arena.messages import EnemySpawned, PhaseBegan
from snowcastle.rules.coop.messages import GiveGift, PookieTaken
from snowcastle.rules.defender import messages
from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.rules.engine.schedule import WaveCleared
from snowcastle.runs.coop import new_run
from snowcastle.runs.options import RunOptions
from snowcastle.storage.campaign import Campaign, update_campaign
from snowcastle.storage.levels import CAMPAIGN
from snowcastle.system.input import Press
from snowcastle.ui import modes
from snowcastle.ui.coop import entry as coop
from snowcastle.ui.coop.campaign.album import Album
from snowcastle.ui.coop.campaign.closing import ClosingScene
from snowcastle.ui.coop.campaign.postcard import Postcard
from snowcastle.ui.coop.couple.name_entry import NameEntry
from snowcastle.ui.coop.home.decorating import Trunk
from snowcastle.ui.coop.home.keepsakes import Keepsakes
from snowcastle.ui.coop.play.gift_list import GiftList
from snowcastle.ui.coop.play.panels.gifts import GiftChoice
from snowcastle.ui.coop.play.panels.shop import Bookmark, Shop
from snowcastle.ui.coop.play.panels.upgrades import BranchChoice, TowerPicker
from snowcastle.ui.coop.play.tutorial.enemy_cards import EnemyCard
from snowcastle.ui.crash_handler import CrashDialog
from snowcastle.ui.defender import navigation
from snowcastle.ui.defender.menus.records import Records
from snowcastle.ui.defender.menus.seed import SeedDial
from snowcastle.ui.defender.play.building.tower_panel import TowerPanel
from snowcastle.ui.defender.play.hud.lessons import LESSONS
from snowcastle.ui.defender.play.pages.rebinding import Rebinding
from snowcastle.ui.defender.routes import RunChoice
from snowcastle.ui.lanes import entry as lanes
from snowcastle.ui.lanes.how_to_play import HowToPlay
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.replays import ReplayMenu
from snowcastle.ui.resume import ContinueMenu
from snowcastle.ui.settings.bindings import BindingsPage
from snowcastle.ui.settings.comfort import ComfortMenu
from snowcastle.ui.settings.key_test import KeyTest
from snowcastle.ui.settings.main import ControlsMenu, SettingsMenu
from tests.ui.coop.play import scenes as coop_scenes
from tests.ui.defender import scenes as defender_scenes
from tests.ui.defender.scenes import NEAR
from tests.ui.lanes import scenes as lanes_scenes

_LONG_AGO = 10
"""Seconds after which whatever slides in has arrived."""


def devices(driver):
    inputs = driver.app.inputs
    return dict(enumerate([*inputs.pads, inputs.left_keys, inputs.right_keys][:2]))


def press(driver, nav, times=1):
    """Straight to the top layer, which is far quicker than a real key."""
    action = {"confirm": "use", "back": "menu"}.get(nav, nav)
    for _ in range(times):
        driver.screen.top.on_press(Press(devices(driver)[0], action, nav))


def browse(driver, nav="down", times=None):
    """Every row of what is on top."""
    top = driver.screen.top
    top.age = max(top.age, _LONG_AGO)
    for _ in range(times or (len(top.menu.items) if hasattr(top, "menu") else 1)):
        yield type(top).__name__
        press(driver, nav)


def visit(driver, overlay=None, nav="down", times=None):
    if overlay:
        driver.screen.open(overlay)
    yield from browse(driver, nav, times)
    driver.screen.overlays.clear()


def pause_menu(driver):
    driver.screen.pause()
    yield from visit(driver)


def menus(driver):
    app = driver.app
    app.open_launcher()
    yield from browse(driver, "right", 3)
    for page in (SettingsMenu, ComfortMenu, ControlsMenu, KeyTest):
        yield from visit(driver, page(app))
    yield from visit(driver, BindingsPage(app), times=10)
    yield from visit(driver, CrashDialog(app, ""))
    for mode in ("coop", "battlefield", "lanes"):
        driver.play(mode)
        driver.wait(0.1)
    app.open_launcher()
    yield "Launcher"
    for page in (ContinueMenu, ReplayMenu):
        yield from visit(driver, page(app, lambda: None))


def replays_and_continue(driver):
    app = driver.app
    for mode in ("lanes", "continuous", "coop"):
        run = driver.play(mode).run
        run.touched = True
        while run.game.seconds < 10.5:
            run.tick()
        app.open_launcher()
    app.screen.open(replays := ReplayMenu(app, lambda: None))
    for task in ("watch", "keep", "delete"):
        replays._set_task(task)
        yield from browse(driver)
    press(driver, "confirm")
    yield from visit(driver)
    app.screen.open(ReplayMenu(app, lambda: None))
    press(driver, "confirm")
    playback = driver.screen.run
    playback.source.other_rules = True
    driver.screen.intercepts(Press(None))
    yield "a replay"
    yield from pause_menu(driver)
    yield from visit(driver, end_dialog(app, playback))
    app.show(SkipScreen(app, playback, playback.steps))
    yield "SkipScreen"
    app.open_launcher()
    app.screen.open(ContinueMenu(app, lambda: None))
    press(driver, "confirm")
    driver.wait(0.1)
    yield from visit(driver)


def almanac(driver):
    for card in modes.CARDS:
        driver.app.open_almanac(card.package)
        book = driver.screen.top
        volume = book.volume
        while book.volume is volume:
            book.age += _LONG_AGO
            # An entry is laid out alike for every device and size, so it is read only once.
            if driver.app.settings.larger_text or not hasattr(book.page, "title"):
                yield f"the almanac's {getattr(book.page, 'title', 'controls')}"
            book.on_wheel(-1)
        book.close()


def coop_menus(driver):
    app = driver.app
    coop.open_menu(app)
    yield "JoinScreen"
    press(driver, "confirm")
    driver.wait(0.4)
    menu = driver.screen._menus[0]
    for page in ("main", "look", "assists", "auto_throw", "pookie"):
        menu.turn_to(page)
        for _ in menu.items:
            yield from browse(driver, "right", 12 if page == "look" else 1)
            press(driver, "down")
    yield from visit(driver, NameEntry(app, "", "Sam", lambda _: None))
    for won in (CAMPAIGN[:1], CAMPAIGN):
        hearts = {name: {"normal": 2} for name in won}
        update_campaign(lambda _, hearts=hearts: Campaign(hearts=hearts))
        coop._open_map(app, devices(driver))
        press(driver, "left", 20)
        yield from browse(driver, "right", len(CAMPAIGN) + 4)
    yield from browse(driver, "down", 3)
    driver.screen._start("endless")
    yield from visit(driver)
    yield from visit(driver, Album(app))
    app.show(ClosingScene(app, lambda: None))
    for _ in range(7):
        driver.screen.update(_LONG_AGO)
        yield from browse(driver, "confirm")


def side_panel(driver, panel, nav="down", times=1):
    screen = driver.screen
    screen.menus.show(0, panel)
    screen.stage.seconds += 1
    for _ in range(times):
        yield type(panel).__name__
        panel.on_press(Press(None, nav=nav))
    screen.menus.show(0, None)


def coop_level(driver):
    app, scene = driver.app, coop_scenes.Scene()
    coop_scenes.show(driver, scene)
    screen, game = driver.screen, scene.game
    stage, show = screen.stage, partial(screen.menus.show, 0)
    stage.devices.update(devices(driver))
    screen.menus.ask_for_jobs()
    yield from side_panel(driver, screen.menus.open[0], times=4)
    screen.menus.open.clear()
    towers = [name for name, kind in game.content.shop.buildings.items() if kind.group == "towers"]
    built = [scene.piece(kind, 4, 2 * row - 4) for row, kind in enumerate(towers)]
    shop = Shop(stage, 0, show, Bookmark())
    for _ in shop._pages:
        yield from side_panel(driver, shop, times=len(shop.rows))
        for row in shop.rows:
            if row.opens:
                yield from side_panel(driver, row.opens(stage, 0, show))
        shop.on_press(Press(None, nav="right"))
    for tower in built:
        game.state.towers[tower.id].automatic = True
        choice = BranchChoice(TowerPicker(stage, 0, show), tower.id)
        yield from side_panel(driver, choice, times=2)
    gifts = list(game.content.perks)
    for first in range(0, len(gifts), 4):
        game.state.players[0].gift_choices = gifts[first : first + 4]
        yield from side_panel(driver, GiftChoice(stage, 0, show), times=4)
    game.state.players[0].gift_choices = []
    for gift in gifts[::4]:
        game.state.players[0].gift_choices = [gift]
        scene.send(GiveGift(0, gift))
    yield from visit(driver, GiftList(stage), "right", len(gifts[::4]))
    for enemy in game.content.enemies:
        yield from visit(driver, EnemyCard(stage, enemy))
    yield from pause_menu(driver)
    yield from visit(driver, WhoIsWho(screen, False))
    yield from visit(driver, Postcard(app, game, lambda: None))


def coop_battle(driver):
    """Each boss's shouts and tasks, with the heroes so far apart that the camera draws back."""
    scene = coop_scenes.Scene.in_a_wave()
    coop_scenes.show(driver, scene)
    screen, game = driver.screen, scene.game
    screen.devices.update(devices(driver))
    for seat, x in enumerate((-330, 330)):
        scene.put(seat, x, 90)
    for kind in (name for name, each in game.content.arena.enemies.items() if each.boss):
        boss = scene.enemy(kind, 0, 120)
        phases = (PhaseBegan(boss.id, kind, phase) for phase in game.content.enemies[kind].phases)
        driver.wait(0.1)
        screen.stage.arena_view._reactions.numbers.say("12", 0, 90, colours.SNOW)
        for event in (EnemySpawned(boss.id, kind, 1, 1, "wave"), *phases):
            screen.heads_up.on_event(event)
            screen.animate(0.3)
            screen.update(0.02)
            yield kind
        game.arena.remove_enemy(boss)
    for event in (PookieTaken(0), WaveCleared(1)):
        screen.heads_up.on_event(event)
        screen.animate(0.5)
        yield "a battle"


def coop_story(driver):
    """The first lesson, two levels' goals and endings, Endless and Home."""
    app = driver.app
    for level, outcome in (("clearing", "won"), ("harbour", "won"), ("endless", "lost")):
        options = RunOptions("coop", 1, level=level)
        screen = coop._play(app, new_run(options), options, devices(driver))
        for _ in range(3):
            screen.animate(3)
            screen.animate(0.5)
            yield level
        screen.overlays.clear()
        screen.game.state.outcome = outcome
        driver.wait(0.1)
        screen.update(_LONG_AGO)
        yield from visit(driver)
    coop._open_home(app, devices(driver))
    screen = driver.screen
    screen.animate(1)
    yield "Home"
    trunk = Trunk(screen.stage, 0, partial(screen.menus.show, 0), screen._day)
    yield from side_panel(driver, trunk, "right", len(screen.game.content.home.decorations))
    yield from visit(driver, Keepsakes(app), "right", len(CAMPAIGN))
    yield from pause_menu(driver)


def defender_menus(driver):
    app = driver.app
    defender_scenes.give_bank(iron=120, gems=30)
    navigation.open_home(app)
    yield from browse(driver, "down", 8)
    navigation.open_home(app)
    press(driver, "confirm")
    yield from browse(driver, "down", 8)
    yield from visit(driver, SeedDial(app, None, lambda _: None))
    yield from visit(driver, Rebinding(app))
    navigation.open_lab(app)
    screen = driver.screen
    for _ in range(2):
        for index in range(len(screen.options())):
            screen.chooser.index = index
            yield "Lab"
        screen._turn_page()
    yield from visit(driver, Records(app, screen.content, screen.profile))


def defender_run(driver):
    for mode in ("continuous", "battlefield"):
        screen = defender_scenes.begin(driver, mode, defender_scenes.ALL_TOWERS)
        builder, world = screen.team[0], screen.game.world
        yield mode
        for tab in ("paths", "towers"):
            builder.open_tab(tab)
            for card in builder.planner.hand[tab]:
                builder.pick(card)
                yield f"{mode}'s cards"
        builder.put_everything_down()
        for action in ("briefing", "help", "map", "relics", "join", "shop"):
            screen.perform(action, 0)
            yield from visit(driver)
        screen.perform("wheel", 0)
        yield from browse(driver, "right", 10)
        builder.put_everything_down()
        yield from pause_menu(driver)
        if mode == "continuous":
            yield from _tower_panels(driver)
            relics = list(world.content.relics)
            for first in range(0, len(relics), 3):
                world.state.offer = relics[first : first + 3]
                screen.perform("relics", 0)
                yield from visit(driver)
            world.state.offer = []
            screen.run.send(messages.PlacePiece("straight", defender_scenes.ROAD_END, (2, 5)))
            screen.run.send(messages.BuildMine(defender_scenes.ROAD_END))
            screen.perform("zoom_out", 0)
            driver.wait(0.5)
            yield "the board from afar"
        else:
            screen.team.join(driver.app.inputs.right_keys)
            screen.perform("shop", 0)
            screen.animate(0.5)
            yield "two players"
        world.state.lives = 0
        world.state.outcome = "lost"
        driver.wait(0.1)
        screen._show_ending()
        yield from visit(driver, times=3)


def defender_guide(driver):
    navigation.start(driver.app, RunChoice("continuous", objective="hold_out", seed=1))
    driver.wait(0.1)
    for driver.screen.layout.guide.lesson in LESSONS:
        yield "the guide"
    driver.screen.layout.guide.lesson = None
    state = driver.screen.game.state
    state.guided = False
    state.tick = 345 * TICKS_PER_SECOND  # the first siege is near
    for _ in range(4):
        driver.wait(0.3)
        yield "a siege"
        state.tick += 6 * TICKS_PER_SECOND
    driver.screen.perform("briefing", 0)
    yield from visit(driver)


def _tower_panels(driver):
    screen = driver.screen
    builder, world = screen.team[0], screen.game.world
    builder.go_to(NEAR)
    builder.open_panel_here()
    yield from browse(driver, "right", 7)
    for kind in world.content.towers:
        world.state.gold = 9000
        screen.run.send(messages.BuildTower(kind, NEAR, 0))
        screen.run.tick()
        tower = world.tower_at(NEAR, 0)
        for upgrades in (0, 3):
            for _ in range(upgrades):
                screen.run.send(messages.UpgradeTower(NEAR, 0))
            screen.run.tick()
            builder.put_everything_down()
            builder.open(TowerPanel(screen.session, builder.planner, tower))
            yield from browse(driver, "down", 4)
        screen.run.send(messages.SellTower(NEAR, 0))
    builder.put_everything_down()


def lane_wars(driver):
    app = driver.app
    lanes.open_menu(app)
    yield "SetupScreen"
    press(driver, "confirm")
    yield from browse(driver, "down", 6)
    for layout in ((2, 1), (3, 1), (4, 2)):
        people = list(devices(driver).values())
        lanes._begin(app, Lineup(layout, devices=people, length="quick"))
        screen = driver.screen
        driver.wait(0.5)
        yield "the warm-up"
        screen.game.state.players[0].gold = 900
        for warming_up in (True, False):
            shopper = screen.controls._shoppers[0]
            for stall in shopper.stalls:
                shopper.open(stall)
                shopper.opened_at -= _LONG_AGO
                for index in range(len(shopper.offers())):
                    shopper.point_at(index)
                    yield f"the {stall} stall"
            shopper.close()
            if warming_up:
                for seat in screen.devices:
                    screen.controls.toggle_ready(seat)
                driver.wait(0.5)
                assert not screen.game.state.warming_up
                yield "a match"
        screen.game.state.started_tick -= 20 * 60 * TICKS_PER_SECOND
        screen.game.state.schedule.waves_started += 40
        yield "a long match"
        screen.game.state.started_tick += 20 * 60 * TICKS_PER_SECOND
        screen.game.state.schedule.waves_started -= 40
        yield from visit(driver, HowToPlay(app, screen.game.content))
        yield from pause_menu(driver)
        for team in range(1, layout[0]):
            lanes_scenes.put_out(driver, team)
        lanes_scenes.await_results(driver)
        yield from visit(driver)


TOURS = (
    menus,
    replays_and_continue,
    almanac,
    coop_menus,
    coop_level,
    coop_battle,
    coop_story,
    defender_menus,
    defender_run,
    defender_guide,
    lane_wars,
)
