"""The play screen's buttons: the shop, leaving, calling a wave, speed, zoom and undo."""

from functools import partial
from typing import TYPE_CHECKING

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender import messages, prices
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import controls, wording
from snowcastle.ui.defender.play.camera import CLOSE, FAR
from snowcastle.ui.defender.play.hud import readouts
from snowcastle.ui.defender.play.wording import Lines
from snowcastle.ui.defender.refusals import why_not

if TYPE_CHECKING:
    from snowcastle.ui.defender.play.screen import PlayScreen

SPEEDS = range(4)
_WIDTH = 98


def draw_orders(screen: "PlayScreen") -> Lines:
    """Returns what to say about the button under the mouse."""
    hud, inputs, game = screen.app.hud, screen.app.inputs, screen.game
    said: Lines = []
    box = Box(hud.width - readouts.ORE_WIDTH - 3, readouts.ORE_HEIGHT + 5, readouts.ORE_WIDTH, 19)
    key = controls.prompt(inputs, "shop")
    style.button(hud, box, "Upgrades", screen.open_shop, style.VELVET, key=key)
    if any(why_not(game, messages.BuyUpgrade(name)) is None for name in game.content.shop):
        hud.centred("defender/star", box.x, box.y + 2 - (screen.age % 0.8 < 0.4))

    box, refusal = box._replace(y=box.bottom + 2), why_not(game, messages.Leave())
    key = controls.menu_prompt(inputs) if inputs.using_pad else None
    ramp = style.DULL if refusal else style.MOSS
    if style.button(hud, box, screen.leave_word, screen.ask_to_leave, ramp, key=key):
        said = [(refusal or "End the run and bank its ore.", colours.FROST)]

    if game.state.phase == "build":
        goal = readouts.goal_box(hud)
        label = "Start Wave" if game.state.schedule.grace_left is None else "Start Now"
        ramp = style.DULL if why_not(game, messages.StartWave()) else style.BRASS
        start = partial(screen.order, messages.StartWave())
        turns_instead = inputs.using_pad and screen.builder.planner.holds_piece
        key = None if turns_instead else controls.prompt(inputs, "start_wave")
        style.button(
            hud, Box(goal.right - 84, goal.bottom + 2, 84, 19), label, start, ramp, key=key
        )

    return said if inputs.using_pad else said + _draw_shortcuts(screen)


def _draw_shortcuts(screen: "PlayScreen") -> Lines:
    """A pad finds these in the pause menu."""
    hud, world, state = screen.app.hud, screen.game.world, screen.game.state
    box, words = Box(hud.width - _WIDTH - 3, hud.height - 65, _WIDTH, 17), ""
    if state.towers or state.purchases:
        costs = (prices.upgrade_cost(world, tower) for tower in state.towers)
        affordable = not state.guided and any(cost and cost <= state.gold for cost in costs)
        ramp = style.TIMBER if affordable else style.DULL
        if style.button(
            hud, box, "Upgrade all", partial(screen.order, messages.UpgradeAll()), ramp
        ):
            words = why_not(screen.game, messages.UpgradeAll()) or wording.about_upgrade_all(world)
    undo = partial(screen.order, messages.Undo())
    if state.purchases and style.button(hud, box._replace(y=box.y - 19), "Undo", undo):
        words = wording.about_undo(world)
    return [(words, colours.FROST)]


def draw_speeds(screen: "PlayScreen") -> None:
    hud = screen.app.hud
    frame = Box(hud.width - _WIDTH - 3, hud.height - 27, _WIDTH, 24)
    style.plaque(hud, frame)
    for speed in SPEEDS:
        box, chosen = Box(frame.x + 5 + speed * 22, frame.y + 4, 22, 15), speed == screen.speed
        hovered = hud.hotspot(box, partial(screen.set_speed, speed))
        edge = colours.SNOW if hovered else colours.INK
        style.raised(hud, box, style.BRASS if chosen else style.DULL, edge)
        ink, (x, y) = style.BARK if chosen else colours.FROST, box.centre
        if speed == 0:
            hud.centred("defender/pause", x, y - 1, tint=ink)
        for arrow in range(speed):
            hud.centred("defender/play", x + 2 - speed * 2 + arrow * 4, y - 1, tint=ink)


def draw_zoom(screen: "PlayScreen") -> None:
    hud, inputs, zoom = screen.app.hud, screen.app.inputs, screen.camera.zoom
    left, top = hud.width - _WIDTH - 3, hud.height - 46
    if inputs.using_pad:
        hints = [
            (controls.prompts(inputs, "zoom"), "Press: zoom"),
            (controls.prompts(inputs, "speed"), "Press: speed"),
            (controls.prompts(inputs, "hold"), "Stop time"),
        ]
        widgets.rounded(hud, Box(left + 18, top - 23, _WIDTH - 18, 41), colours.INK, 0.85)
        for row, hint in enumerate(hints):
            widgets.hint(hud, hint, left + 21, top - 21 + row * 13, colours.FROST)
        return
    for index, (label, way, limit) in enumerate((("-", -1, FAR), ("+", 1, CLOSE))):
        ramp = style.DULL if zoom == limit else style.TIMBER
        change = partial(screen.zoom_to, zoom + way, about_middle=True)
        style.button(hud, Box(left + index * 22, top, 21, 17), label, change, ramp)
    style.button(hud, Box(left + 44, top, _WIDTH - 44, 17), "Menu", screen.pause)
