"""Home by day: the play screen, with no waves and with things to look at."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import OVERHEAD
from snowcastle.rules.coop.home.blueprint import blueprint_of
from snowcastle.rules.coop.home.day import Decoration, NightCalled, Patted, Visited
from snowcastle.rules.coop.home.tables import HOME
from snowcastle.rules.coop.messages import Bought
from snowcastle.rules.engine.game import Difficulty
from snowcastle.runs.home import day_at_home
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage.campaign import load_campaign
from snowcastle.storage.home import load_home, update_home
from snowcastle.storage.levels import CAMPAIGN
from snowcastle.system.input import Device
from snowcastle.ui.coop.campaign.album import Album
from snowcastle.ui.coop.campaign.closing import ClosingScene
from snowcastle.ui.coop.campaign.postcard import open_postcard
from snowcastle.ui.coop.couple.name_entry import NameEntry
from snowcastle.ui.coop.home.decorating import Trunk
from snowcastle.ui.coop.home.keepsakes import Keepsakes
from snowcastle.ui.coop.home.night_choice import NightChoice
from snowcastle.ui.coop.home.readouts import DayReadouts
from snowcastle.ui.coop.play.screen import PlayScreen

_SAVE_SECONDS = 1.0
_PET_HEIGHT = 30

Seated = Callable[[dict[int, Device]], object]


class HomeScreen(PlayScreen):
    def __init__(
        self,
        app: App,
        devices: dict[int, Device],
        open_map: Seated,
        open_home: Seated,
        start_night: Callable[[dict[int, Device], int, Difficulty], object],
    ) -> None:
        self._day, self._home, campaign = day_at_home(), load_home(), load_campaign()
        # With a job given, nobody is handed one whose pet would pass for adopted.
        options = RunOptions("coop", level=HOME, jobs=(next(iter(self._day.content.jobs)),))
        super().__init__(app, Run(self._day), options, devices, open_map)
        self.autosave = self.run.recording = None
        self._open_home, self._start_night = open_home, start_night
        self._has_seen_the_end = CAMPAIGN[-1] in campaign.won_levels
        hearts, night = campaign.total_hearts, self._home.next_night
        self.heads_up.readouts = DayReadouts(self.stage, self._day, night, hearts)
        self.heads_up.tutor.lessons = ()
        self._castle, self._decorations = blueprint_of(self._day), dict(self._day.decorations)
        self._saved_at = 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age > self._saved_at + _SAVE_SECONDS:
            self._save()

    def leave(self) -> None:
        super().leave()
        self._save()

    def on_events(self, events: Sequence[object]) -> None:
        super().on_events(events)
        for event in events:
            match event:
                case Visited(seat) if seat in self.devices:
                    self._visit(event)
                case Patted(seat, pet) if seat in self.devices:
                    self._pat(seat, pet)
                case NightCalled():
                    self._choose_night()
                case Bought(_, pet) if pet in self.game.state.pets:
                    if pet not in self._home.pet_names:
                        self._ask_name(pet)

    def draw(self) -> None:
        super().draw()
        if not self._day.decorations:
            x, y = self.game.content.home.fixtures["trunk"].at
            hop = round(2 * math.sin(self.stage.seconds * 5))
            self.app.world.sprite("effects/heart", x, y - 24 + hop, glow=1, depth=OVERHEAD)
        for kind, pet in () if self.overlays else self.game.state.pets.items():
            name = self._home.name_of(kind)
            self.app.world.label(name, round(pet.x), round(pet.y) + 4, colours.CREAM)

    def pause_items(self) -> list[Item]:
        items = [
            Item(tr("Defend it for a night"), self._choose_night),
            Item(tr("Decorate"), self._decorate),
            Item(tr("Make a postcard"), self._make_postcard),
        ]
        if self.game.state.pets:
            items.append(Item(tr("Our pets"), self._list_pets))
        if self._has_seen_the_end:
            items.append(Item(tr("The last page"), self._see_the_end))
        assists = self._seating.items()[1:]
        return [*items, *assists, Item(tr("To the map"), self._go_to_map)]

    def _save(self) -> None:
        """Only what has changed, so that a visit in a second window undoes nothing."""
        self._saved_at, castle = self.age, blueprint_of(self._day)
        if castle != self._castle:
            self._castle = castle
            known = self.game.content.shop.buildings
            unknown = tuple(each for each in self._day.left_out if each.kind not in known)
            whole = replace(castle, pieces=castle.pieces + unknown)
            update_home(lambda home: replace(home, castle=whole))
        if self._day.decorations != self._decorations:
            self._decorations = dict(self._day.decorations)
            placed = tuple(Decoration(kind, cell) for cell, kind in self._decorations.items())
            update_home(lambda home: replace(home, decorations=placed))

    def _visit(self, visit: Visited) -> None:
        self.app.audio.play("menu_open")
        match visit.fixture:
            case "trunk":
                show = partial(self.menus.show, visit.seat)
                show(Trunk(self.stage, visit.seat, show, self._day))
            case "postcards":
                self.open(Album(self.app))
            case "keepsakes":
                self.open(Keepsakes(self.app))
            case "lantern":
                self._choose_night()
            case "signpost":
                self._go_to_map()

    def _pat(self, seat: int, kind: str) -> None:
        stage, pet = self.stage, self.game.state.pets[kind]
        heart = self.app.sprites["effects/heart"]
        for drift in (-16, 0, 16):
            stage.arena_view.particles.puff(
                heart, pet.x, pet.y - _PET_HEIGHT / 2, velocity=(drift, -34), life=0.9
            )
        stage.sound(self.game.content.shop.pets[kind].tricks[0].sound, pet.x)
        stage.rumble(0.15, 0.3, seat)

    def _list_pets(self) -> None:
        def items() -> list[Item]:
            kinds, note = self.game.content.shop.pets, tr("Choose one to give it a new name.")
            return [
                Item(tr(kinds[pet].title), partial(self._ask_name, pet), None, name, note=note)
                for pet in self.game.state.pets
                for name in [self._home.name_of(pet)]
            ]

        self.open(Dialog(self.app, tr("Our pets"), items))

    def _ask_name(self, pet: str) -> None:
        def christen(name: str) -> None:
            self._home = update_home(lambda x: replace(x, pet_names=x.pet_names | {pet: name}))

        self.open(NameEntry(self.app, tr("Name your pet"), self._home.name_of(pet), christen))

    def _choose_night(self) -> None:
        self._save()
        self.open(NightChoice(self.app, self._home, partial(self._start_night, self.devices)))

    def _decorate(self) -> None:
        self.overlays.clear()
        self._visit(Visited(min(self.devices), "trunk"))

    def _make_postcard(self) -> None:
        self.overlays.clear()
        open_postcard(self.app, self.game, self.field.furnish)

    def _see_the_end(self) -> None:
        self.app.show(ClosingScene(self.app, lambda: self._open_home(self.devices)))

    def _go_to_map(self) -> None:
        self._open_map(self.devices)
