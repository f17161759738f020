"""The pages of one player's menu on the join screen."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from snowcastle.gui.app import App
from snowcastle.gui.menu import Item, Menu
from snowcastle.i18n import N_, tr
from snowcastle.storage.couple import Couple, Player
from snowcastle.storage.wardrobe import Look, wardrobe
from snowcastle.ui.coop.couple.assists import assist_items
from snowcastle.ui.coop.couple.lobby import Lobby
from snowcastle.ui.coop.couple.name_entry import NameEntry

Page = Literal["main", "look", "assists", "pookie", "auto_throw"]

_LOOK_LABELS = {
    "skin": N_("Skin"),
    "hair_style": N_("Hair"),
    "hair_colour": N_("Colour"),
    "extra": N_("Extra"),
    "hat": N_("Hat"),
    "coat": N_("Coat"),
}


class CardMenu(Menu):
    def __init__(self, app: App, lobby: Lobby, seat: int) -> None:
        super().__init__(app, self._page_items)
        self.page: Page = "main"
        self._lobby, self._seat = lobby, seat
        self._main_index = 0

    @property
    def couple(self) -> Couple:
        return self._lobby.couple

    @property
    def player(self) -> Player:
        return self._lobby.couple.players[self._seat]

    def turn_to(self, page: Page) -> None:
        if self.page == "main":
            self._main_index = self.index
        self.page, self.index = page, self._main_index if page == "main" else 0

    def reset(self) -> None:
        self.page, self.index = "main", 0

    def _page_items(self) -> Sequence[Item]:
        done = Item(tr("Done"), partial(self.turn_to, "main"))
        match self.page:
            case "look":
                return [*self._look_items(), done]
            case "assists":
                change = partial(self._lobby.change_player, self._seat)
                return [*assist_items(self.player.assists, lambda new: change(assists=new)), done]
            case "auto_throw":
                return self._auto_throw_items()
            case "pookie":
                return [*self._pookie_items(), done]
        return self._ready_items() if self._lobby.seats[self._seat].ready else self._main_items()

    def _main_items(self) -> list[Item]:
        lobby, other = self._lobby, self._lobby.couple.players[1 - self._seat]
        rename = partial(lobby.change_player, self._seat)
        return [
            Item(
                tr("Ready!"),
                self._get_ready,
                note=tr("Pick a name and a look first, if you like."),
            ),
            Item(
                tr("My name"),
                lambda: self._ask(
                    tr("Your name"), self.player.name, lambda name: rename(name=name)
                ),
                note=tr("It goes on your postcards."),
            ),
            Item(tr("My look"), partial(self.turn_to, "look"), note=tr("Play as yourself.")),
            Item(
                tr("Assists"),
                partial(self.turn_to, "assists"),
                note=tr("Make it easier, just for you."),
            ),
            Item(
                tr("Our Pookie"),
                partial(self.turn_to, "pookie"),
                note=tr("Name it and pick its colour."),
            ),
            Item(tr("Swap sides"), lobby.swap, note=tr("Play as {name}.").format(name=other.name)),
            Item(tr("Leave"), self._leave, note=tr("Free this side for other controls.")),
        ]

    def _ready_items(self) -> list[Item]:
        waiting = tr("Here we go!") if self._lobby.can_start else tr("Waiting for your partner…")
        cancel = Item(tr("Cancel"), partial(self._set_ready, False), note=waiting)
        if len(self._lobby.devices) > 1:
            return [cancel]
        note = tr("Or wait for your partner to join.")
        return [Item(tr("Play with a bot"), self._take_a_bot, note=note), cancel]

    def _auto_throw_items(self) -> list[Item]:
        def answer(wanted: bool) -> None:
            assists = replace(self.player.assists, auto_throw=wanted)
            self._lobby.change_player(self._seat, assists=assists, offered_auto_throw=True)
            self.reset()
            self._set_ready(True)

        myself = tr("You hold a button to throw. You can change this under Assists.")
        for_me = tr("You throw whenever an enemy is in reach. All you do is walk!")
        return [
            Item(tr("I'll do the throwing"), partial(answer, False), note=myself),
            Item(tr("Throw for me"), partial(answer, True), note=for_me),
        ]

    def _get_ready(self) -> None:
        if self.player.offered_auto_throw or self.player.assists.auto_throw:
            self._set_ready(True)
        else:
            self.turn_to("auto_throw")

    def _look_items(self) -> list[Item]:
        look, choices = self.player.look, wardrobe().choices()

        def cycle(key: str, step: int) -> None:
            self._wear(replace(look, **{key: _next(choices[key], getattr(look, key), step)}))

        def surprise() -> None:
            clothes = {key: random.choice(choices[key]) for key in ("hat", "coat", "hair_colour")}
            self._wear(replace(look, **clothes))

        titles, skins = wardrobe().titles, choices["skin"]
        values = {key: tr(titles[getattr(look, key)]) for key in _LOOK_LABELS if key != "skin"}
        values["skin"] = tr("{number} of {count}").format(
            number=skins.index(look.skin) + 1, count=len(skins)
        )
        rows = [
            Item(tr(label), adjust=partial(cycle, key), value=values[key])
            for key, label in _LOOK_LABELS.items()
        ]
        return [*rows, Item(tr("Surprise me"), surprise)]

    def _pookie_items(self) -> list[Item]:
        couple, change = self._lobby.couple, self._lobby.change_pookie

        def recolour(step: int) -> None:
            change(pookie_colour=_next(wardrobe().pookies, couple.pookie_colour, step))

        def rename() -> None:
            self._ask(
                tr("Name your Pookie"), couple.pookie_name, lambda name: change(pookie_name=name)
            )

        note = tr("It lives in your castle, and it is counting on you both.")
        return [
            Item(tr("Rename"), rename, note=note),
            Item(
                tr("Colour"),
                adjust=recolour,
                value=tr(wardrobe().titles[couple.pookie_colour]),
                note=note,
            ),
        ]

    def _wear(self, look: Look) -> None:
        self._lobby.change_player(self._seat, look=look)

    def _ask(self, title: str, name: str, on_done: Callable[[str], object]) -> None:
        owner = self._lobby.seats[self._seat].device
        self._app.screen.open(NameEntry(self._app, title, name, on_done, owner))

    def _set_ready(self, ready: bool) -> None:
        self._lobby.seats[self._seat].ready, self.index = ready, 0
        if ready:
            self._app.audio.play("ready")

    def _leave(self) -> None:
        self._lobby.leave(self._seat)
        self._app.audio.play("leave")

    def _take_a_bot(self) -> None:
        self._lobby.with_a_bot = True


def _next(choices: tuple[str, ...], current: str, step: int) -> str:
    return choices[(choices.index(current) + step) % len(choices)]
