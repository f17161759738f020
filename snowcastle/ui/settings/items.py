"""Menu lines that each edit one setting. Every change is applied and stored at once."""

from collections.abc import Mapping

from snowcastle.gui.app import App
from snowcastle.gui.menu import SLIDER_NOTCHES, Item, on_or_off


def switch(app: App, label: str, setting: str, note: str = "") -> Item:
    return choice(app, label, setting, {on: on_or_off(on) for on in (True, False)}, note)


def choice(app: App, label: str, setting: str, names: Mapping[object, str], note: str = "") -> Item:
    values, current = list(names), getattr(app.settings, setting)

    def adjust(way: int) -> None:
        app.change_settings(**{setting: values[(values.index(current) + way) % len(values)]})

    return Item(label, adjust=adjust, value=names[current], note=note)


def slider(app: App, label: str, setting: str, most: float = 1, note: str = "") -> Item:
    level: float = getattr(app.settings, setting)

    def adjust(notches: int) -> None:
        moved = round(level + notches * most / SLIDER_NOTCHES, 2)
        app.change_settings(**{setting: min(most, max(0, moved))})

    return Item(label, adjust=adjust, value=level / most, note=note)
