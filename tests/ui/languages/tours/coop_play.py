"""Save the Pookie's play screen."""

import math
from dataclasses import replace
from functools import partial
from unittest.mock import patch

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.rules.arena.messages import EnemySpawned, EnemyStole, PhaseBegan
from snowcastle.rules.coop import messages as said
from snowcastle.rules.coop.endless.state import Reward, WaveChoice
from snowcastle.rules.coop.messages import GiveGift, PookieTaken
from snowcastle.rules.coop.offers import offers as all_offers
from snowcastle.rules.coop.state import Rescue
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.rules.refusal import refuse
from snowcastle.system.input import Press
from snowcastle.ui.coop import refusals, use_words
from snowcastle.ui.coop.campaign.album import Album
from snowcastle.ui.coop.campaign.postcard import Postcard
from snowcastle.ui.coop.endless import wave_choice
from snowcastle.ui.coop.play.gift_list import GiftList
from snowcastle.ui.coop.play.hud.prompts import Cue
from snowcastle.ui.coop.play.hud.speech import sayings
from snowcastle.ui.coop.play.panels import shop_pages
from snowcastle.ui.coop.play.panels.gifts import GiftChoice, draw_received
from snowcastle.ui.coop.play.panels.placement import Placement
from snowcastle.ui.coop.play.panels.rearranging import Relocation, Removal
from snowcastle.ui.coop.play.panels.shop import Bookmark, Shop
from snowcastle.ui.coop.play.panels.upgrades import BranchChoice, TowerPicker
from snowcastle.ui.coop.play.tutorial import lessons, novelties
from snowcastle.ui.coop.play.tutorial.enemy_cards import EnemyCard
from snowcastle.ui.coop.toys import teaching
from tests.ui.coop.play import scenes as coop_scenes
from tests.ui.languages.tours.steps import (
    LONG_AGO,
    alone,
    devices,
    each_line,
    pause_menu,
    showing,
    unplugged,
    visit,
)


def stage_a_scene(driver, scene=None):
    """It is never saved, so a tour may put it into any state."""
    scene = coop_scenes.show(driver, scene)
    driver.screen.autosave = driver.screen.run.recording = None
    driver.screen.devices.update(devices(driver))
    return scene


def side_panel(driver, panel, nav="down", times=1):
    screen = driver.screen
    screen.menus.show(0, panel)
    screen.stage.seconds += 1
    for _ in range(times):
        yield type(panel).__name__
        assert panel.covered.width, f"{type(panel).__name__} drew nothing"
        panel.on_press(Press(None, nav=nav))
    screen.menus.show(0, None)


def panels(driver):
    app, scene = driver.app, stage_a_scene(driver)
    screen, game = driver.screen, scene.game
    stage, show = screen.stage, partial(screen.menus.show, 0)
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
        picker = TowerPicker(stage, 0, show)
        picker.cell = game.layout.cells_of(tower)[0]
        yield from side_panel(driver, picker)
        game.state.towers[tower.id].automatic = True
        yield from side_panel(driver, picker)
        choice = BranchChoice(picker, tower.id)
        yield from side_panel(driver, choice, times=2)
        for branch in game.kind_of(tower).tower.branches:
            game.state.towers[tower.id].branch = branch
            yield from side_panel(driver, picker)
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
    screen._seating._open_assists(0)
    yield from visit(driver)
    screen._ask_to_restart()
    yield from visit(driver)
    yield from unplugged(driver)
    yield from visit(driver, Postcard(app, game, lambda: None))
    yield from visit(driver, Album(app))


def bosses(driver):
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


def building(driver):
    """Each refusal, and the rows that take a purchase back."""
    scene = stage_a_scene(driver)
    screen, game = driver.screen, scene.game
    stage, show = screen.stage, partial(screen.menus.show, 0)
    scene.piece("wall", 4, 0)
    with alone(driver, screen.menus.draw):
        placement = Placement(stage, 0, show, "wall")
        placement.drop_anchor()
        yield from side_panel(driver, placement)
        for code in (*refusals._WORDS, "coins"):
            refusal = refuse(code, short=888, most=12, left=12, wave=12)
            with patch.object(type(game), "refusal", lambda *_, refusal=refusal: refusal):
                yield from side_panel(driver, placement)
        for cursor in (Relocation(stage, 0, show), Removal(stage, 0, show)):
            cursor.confirm()
            yield from side_panel(driver, cursor)
        shop = Shop(stage, 0, show, Bookmark())
        picker = TowerPicker(stage, 0, show)
        yield from side_panel(driver, picker)
        offers = [offer for offer in all_offers(game, 0) if offer.item and offer.section != "undo"]
        stage.new_offers = [offer.name for offer in offers]
        for offer in offers:
            shop._pages[shop.tab] = [shop_pages._offer_row(stage, 0, offer)]
            yield from side_panel(driver, shop)
            refund = replace(offer, section="undo", coins=-offer.coins, snow=-offer.snow)
            shop._pages[shop.tab] = [shop_pages._offer_row(stage, 0, refund)]
            yield from side_panel(driver, shop)
        scene.send(said.Build(0, "wall", (-3, -3), (3, 3)))
        shop._pages[shop.tab] = list(shop_pages._undo_rows(stage, 0))
        yield from side_panel(driver, shop)
        game.state.players[0].gift_choices = list(game.content.perks)[:3]
        yield from showing(driver, tr("Gift for {name}").format(name=stage.name(1)))
        yield from side_panel(driver, Shop(stage, 0, show, Bookmark("gift")))
    for halves in filter(None, (perk.halves for perk in game.content.perks.values())):
        scene.gift(0, halves[0])
        game.state.players[0].gift_choices = [halves[1]]
        with alone(driver, screen.menus.draw):
            yield from side_panel(driver, GiftChoice(stage, 0, show))
    for gift in game.content.perks:
        with alone(driver, partial(draw_received, stage, 0, gift)):
            yield "a gift that was given"
    del screen.devices[1]
    rooms = game.content.shop.buildings.items()
    radar = scene.piece(next(x for x, kind in rooms if "radar" in kind.modifiers), 7, 0)
    radar.wrapped = True
    yield from showing(driver, tr("Radar down"))


def teaching_and_talk(driver):
    game = stage_a_scene(driver).game
    heads_up, stage = driver.screen.heads_up, driver.screen.stage
    shop, tutor = game.content.shop, heads_up.tutor
    stage.new_offers = [*shop.weapons, *shop.shovels, *shop.pets, *shop.buildings]
    taught = *lessons.of_first_level(stage), *teaching.lessons(), *novelties.offer_lessons(stage)
    tutor.age = LONG_AGO
    with alone(driver, tutor.draw):
        for lesson in taught:
            tutor.lesson = replace(lesson, concerns=lambda *_: True)
            yield from showing(driver, tutor._lines(lesson)[0])
    tutor.lesson = None
    with alone(driver, heads_up.enemy_cards.draw):
        for enemy, kind in game.content.enemies.items():
            heads_up.enemy_cards.add(said.EnemyIntroduced(enemy))
            yield from showing(driver, tr(kind.title))
            heads_up.enemy_cards.update(60)
    speech = heads_up._speech
    speech._spoke_at, speech._topic = stage.seconds, "taken"
    with alone(driver, partial(speech.draw, heads_up.room, [], [], [])):
        lines = [tr(line) for topic in sayings().values() for line in topic]
        yield from each_line(driver, speech, "_line", lines)
    labels = [label for toy in game.content.toys.values() for label in toy.titles.values()]
    words = [use_words.use_words(x, held) for x in use_words._WORDS for held in (False, True)]
    words += [use_words.use_words("", True, label) for label in labels]
    yield "the heroes"
    for first in range(0, len(words), 8):
        cues = {0: [Cue("use", each) for each in words[first : first + 8]]}
        heads_up._labels.place(cues)
        with alone(driver, partial(heads_up._labels.draw, cues)):
            yield from showing(driver, words[first])


def turns_of_a_wave(driver):
    scene = stage_a_scene(driver, coop_scenes.Scene.in_a_wave())
    screen, state = driver.screen, scene.state
    announcer = screen.heads_up._announcer
    state.love = 1
    state.players[0].weapons, screen.menus._remind_until = (
        list(scene.game.content.shop.weapons),
        math.inf,
    )
    for event in (
        WaveStarted(len(state.level.waves)),
        said.CourtyardBreached(0, 0, 1),
        said.CourtyardClosed(0, 0, 1),
        EnemyStole(0, 0, 1),
        said.PookieRescued(),
        said.WaveRetried(1),
    ):
        announcer.on_event(event)
        announcer.update(0.5)
        yield from showing(driver, announcer._banners.current.title)
    paying = next(name for name, kind in scene.game.content.shop.buildings.items() if kind.income)
    for column in (4, 7, 10):
        scene.piece(paying, column, 0)
    for event in (said.CoinsEarned(888, 0, 0, "room"), WaveCleared(1)):
        announcer.on_event(event)
    announcer.update(0.5)
    yield from showing(driver, announcer._takings())
    announcer._banners.clear()
    state.rescue = Rescue(0, 60, 0, state.arena.now + 28, (0, 0))
    yield from showing(driver, tr("Rescue!"))
    del screen.devices[1]
    state.rescue = None
    yield "one player in a wave"
    yield from pause_menu(driver)
    screen._seating._open_assists(0)
    yield from visit(driver)


def endless_rewards(driver):
    game = stage_a_scene(driver).game
    rewards = [Reward(prize, 888) for prize in ("coins", "snow", "rare_gifts")]
    rewards += [Reward("upgrade", upgrade=name) for name in game.rules.endless.upgrades]
    buildings = game.content.shop.buildings.items()
    rewards += [
        Reward(x.group, plan=name) for name, x in buildings if x.group in ("towers", "rooms")
    ]
    stage, menus = driver.screen.stage, driver.screen.menus
    shop = Shop(stage, 0, partial(menus.show, 0), Bookmark())
    for name, upgrade in game.rules.endless.upgrades.items():
        game.state.endless.levels[name] = 12
        offer = replace(next(iter(all_offers(game, 0))), name=name, item=upgrade, coins=888, snow=0)
        shop._pages[shop.tab] = [shop_pages._offer_row(stage, 0, offer)]
        yield from side_panel(driver, shop)
    with alone(driver, partial(wave_choice.draw_cards, stage)):
        for index, reward in enumerate(rewards):
            game.state.endless.choices = (WaveChoice(game.state.upcoming, reward),) * 2
            game.state.endless.chosen = index % 2
            yield from showing(driver, tr("Reward"))


TOURS = panels, building, teaching_and_talk, bosses, turns_of_a_wave, endless_rewards
