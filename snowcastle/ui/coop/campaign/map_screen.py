"""The campaign map: left and right walk the road, up and down set the difficulty."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Screen
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import GROUND, MARKS
from snowcastle.render.font import text_width
from snowcastle.render.hud import MIN_HEIGHT, MIN_WIDTH, Box
from snowcastle.render.world_canvas import Lighting
from snowcastle.rules.coop.home.tables import HOME
from snowcastle.rules.engine.game import Difficulty
from snowcastle.storage.campaign import MOST_HEARTS, load_campaign, update_campaign
from snowcastle.storage.couple import load_couple
from snowcastle.storage.levels import CAMPAIGN
from snowcastle.system.input import Press
from snowcastle.ui.arena.snowfall import Snowfall
from snowcastle.ui.coop.campaign import level_panel
from snowcastle.ui.coop.campaign.album import Album
from snowcastle.ui.coop.campaign.level_info import ALBUM, OWN, Place, places
from snowcastle.ui.coop.campaign.own_levels import OwnLevels
from snowcastle.ui.coop.campaign.road import Walkers

_EVENING = Lighting(ambient=(0.78, 0.78, 0.94), edge=(0.52, 0.53, 0.78))
_UNREACHED = (132, 134, 186)
_SHAKE_SECONDS = 0.25
_ABOVE_THE_PANEL = 24
_PAN_RATE, _END_IN_VIEW = 7, 262
_HOME_BUTTON = "y"
"""Fixed, since a hero's Heart may be bound to the button that confirms or goes back."""


class CampaignMap(Screen):
    music = "launcher"

    def __init__(
        self, app: App, on_start: Callable[[str, Difficulty], object], on_back: Callable[[], object]
    ) -> None:
        """`on_start` gets the name of Home or a bundled level, or the path of a player's own."""
        super().__init__(app)
        self._on_start, self._on_back = on_start, on_back
        self._campaign, self._couple = load_campaign(), load_couple()
        self._places = places(self._campaign)
        self.place = next(each for each in self._places if each.name == self._campaign.next_level)
        self._walkers = Walkers(self._couple, self._places[self._places.index(self.place) - 1].stop)
        self._walkers.head_for(self.place.stop)
        self._view_x = self._view_goal()
        self._snowfall = Snowfall(900)
        self._refused_at = -math.inf

    def on_press(self, press: Press) -> None:
        across, down = press.step
        if press.button == _HOME_BUTTON or (press.key and press.action == "heart"):
            self._start(HOME)
        elif across:
            index = self._places.index(self.place) + across
            self._point_at(self._places[min(max(index, 0), len(self._places) - 1)])
        elif down and self.place.name != ALBUM:
            choices = list(level_panel.DIFFICULTIES)
            index = choices.index(self._campaign.difficulty) + down
            self._set_difficulty(choices[index % len(choices)])
        elif press.nav == "confirm":
            self._enter()
        elif press.nav == "back":
            self._go_back()

    def update(self, seconds: float) -> None:
        self._walkers.update(seconds)
        self._view_x += (self._view_goal() - self._view_x) * min(1, seconds * _PAN_RATE)

    def draw(self) -> None:
        world, hud, inputs = self.app.world, self.app.hud, self.app.inputs
        world.show_stage(MIN_WIDTH, MIN_HEIGHT)
        world.camera.x = round(self._view_x)
        world.camera.y += _ABOVE_THE_PANEL
        world.lighting = _EVENING
        world.sprite("journey/land", 0, 0, depth=GROUND)
        for place in self._places:
            self._draw_landmark(place)
        self._walkers.draw(world, self.app.time)
        self._snowfall.draw(world, self.app.time, (-1100, -320, 2200, 640))
        if self.overlays:
            return
        for place in self._places:
            self._draw_label(place)
        self._draw_heading()
        shake = round(3 * math.sin(self.age * 60)) * (self.age - self._refused_at < _SHAKE_SECONDS)
        level_panel.draw(hud, self.place, self._campaign, self._set_difficulty, self._enter, shake)
        hints: list[widgets.Hint] = [(inputs.nav_prompt("choose"), tr("Walk"))]
        if self.place.name != ALBUM:
            hints.append((inputs.nav_prompt("up_down"), tr("Difficulty")))
        if self.place.is_open:
            hints.append((inputs.nav_prompt("confirm"), tr(self.place.verb)))
        key, button = inputs.left_keys.prompt("heart"), inputs.pad_prompt(_HOME_BUTTON)
        hints.append((button if inputs.using_pad else key, tr("Home")))
        widgets.hint_bar(hud, [*hints, (inputs.nav_prompt("back"), tr("Back"))])

    def _view_goal(self) -> float:
        """The chosen place, as far as the ends of the road allow."""
        first, last = self._places[0].stop.at[0], self._places[-1].stop.at[0]
        return max(first + _END_IN_VIEW, min(self.place.stop.at[0], last - _END_IN_VIEW))

    def _draw_landmark(self, place: Place) -> None:
        world, (x, y) = self.app.world, place.stop.at
        picture = f"journey/{place.name}"
        won = self._campaign.best_hearts(place.name)
        stone = "won" if won else "open" if place.is_open else "locked"
        world.sprite(f"journey/stop_{stone}", x, y, glow=1, depth=MARKS)
        if place.is_open:
            world.sprite(picture, x, y, glow=0.9)
            world.lamp(x, y - 6, 74, 0.8 if place is self.place else 0.4)
            if f"{picture}_glow" in world.sprites:
                world.sprite(f"{picture}_glow", x, y, self.app.time, glow=1)
        else:
            world.sprite(picture, x, y, tint=_UNREACHED, glow=0.9)
        if not place.is_open:
            world.centred("ui/lock", x, y - 2)
        elif place.name in CAMPAIGN:
            number = str(CAMPAIGN.index(place.name) + 1)
            world.text(
                number, x, y - 3, colours.SNOW, "big", "centre", outline=colours.INK, depth=MARKS
            )
        else:
            world.sprite("effects/heart", x, y, glow=1, depth=MARKS)
        if place is self.place:
            pulse = round(1.5 + 1.5 * math.sin(self.app.time * 5))
            world.ring(x, y + 2, 18 + pulse, 11 + pulse / 2, colours.CREAM, thickness=2)

    def _draw_label(self, place: Place) -> None:
        hud, world = self.app.hud, self.app.world
        left, top = world.to_hud(place.stop.at[0] - 44, place.stop.at[1] - 70)
        x, y = map(round, world.to_hud(place.stop.at[0], place.stop.at[1] + 13))
        hud.hotspot(Box(left, top, 2 * (x - left), y + 22 - top), partial(self._click, place))
        width = text_width(place.title) + 10
        has_hearts = place.name in CAMPAIGN and place.is_open
        plate = Box(x - width // 2, y, width, 20 if has_hearts else 11)
        chosen = place is self.place
        widgets.rounded(hud, plate.inset(-1), colours.GOLD if chosen else colours.INK)
        widgets.rounded(hud, plate, colours.NIGHT)
        ink = colours.CREAM if chosen else colours.FROST if place.is_open else colours.LILAC
        hud.text(place.title, x, y + 3, ink, align="centre")
        if has_hearts:
            level_panel.draw_hearts(hud, x - 14, y + 10, self._campaign.best_hearts(place.name))
        if place.name in self._campaign.challenges:
            hud.centred("home/rosette", x + 23, y + 17)

    def _draw_heading(self) -> None:
        hud = self.app.hud
        names = " ♥ ".join(player.name for player in self._couple.players)
        box = Box(0, 6, text_width(names, "big") + 24, 24)
        box = box._replace(x=(hud.width - box.width) // 2)
        widgets.panel(hud, box, colours.PINK)
        hud.text(names, box.centre[0], box.y + 11, colours.BLUSH, "big", "centre")
        earned = self._campaign.total_hearts
        tally = Box(hud.width - 72, 6, 66, 24)
        widgets.panel(hud, tally)
        hud.centred("ui/heart", tally.x + 12, tally.y + 15)
        total = f"{earned}/{MOST_HEARTS * len(CAMPAIGN)}"
        hud.text(total, tally.right - 7, tally.y + 11, colours.SNOW, "big", "right")
        x, go_home = 6, partial(self._start, HOME)
        for label, act in ((tr("Back"), self._go_back), (tr("Home"), go_home)):
            width = max(48, text_width(label, "big") + 14)
            widgets.button(hud, Box(x, 9, width, 18), label, act)
            x += width + 4

    def _point_at(self, place: Place) -> None:
        if place is not self.place:
            self.place = place
            self.app.audio.play("menu_move")
            if place.is_open:
                self._walkers.head_for(place.stop)

    def _click(self, place: Place) -> None:
        if place is self.place:
            self._enter()
        else:
            self._point_at(place)

    def _set_difficulty(self, difficulty: Difficulty) -> None:
        self._campaign = update_campaign(lambda stored: replace(stored, difficulty=difficulty))
        self.app.audio.play("menu_move")

    def _enter(self) -> None:
        self.app.audio.play("menu_confirm" if self.place.is_open else "menu_refuse")
        if not self.place.is_open:
            self._refused_at = self.age
        elif self.place.name == ALBUM:
            self.open(Album(self.app))
        elif self.place.name == OWN:
            self.open(OwnLevels(self.app, self._start))
        else:
            self._start(self.place.name)

    def _start(self, level: str) -> None:
        self._on_start(level, self._campaign.difficulty)

    def _go_back(self) -> None:
        self.app.audio.play("menu_back")
        self._on_back()
