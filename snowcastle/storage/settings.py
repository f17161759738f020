"""The player's settings, kept apart from their progress in settings.toml."""

from dataclasses import astuple, dataclass, fields
from typing import Annotated, Any, Literal

from annotated_types import Interval

from snowcastle.storage.codec import ANY_CASE, did_you_mean
from snowcastle.storage.defender_bindings import DefenderButtons, DefenderKeys
from snowcastle.storage.formats import Format
from snowcastle.storage.paths import data_folder
from snowcastle.storage.safe_files import SafeFile

Fraction = Annotated[float, Interval(ge=0, le=1)]
SLOWEST_GAME = 0.5
Layout = Literal["auto", "qwerty", "azerty", "qwertz", "russian"]

BINDABLE_KEYS = (
    *"abcdefghijklmnopqrstuvwxyz0123456789",
    *("up", "down", "left", "right", "space", "tab", "insert", "delete", "home", "end"),
    *("pageup", "pagedown", "comma", "period", "slash", "semicolon", "apostrophe", "backslash"),
    *("bracketleft", "bracketright", "minus", "equal", "lshift", "rshift", "lctrl", "rctrl"),
    *(f"num_{digit}" for digit in range(10)),
)
"""Places on the keyboard, named after what a QWERTY keyboard prints there."""
BINDABLE_BUTTONS = (
    *("a", "b", "x", "y", "back", "leftshoulder", "rightshoulder"),
    *("lefttrigger", "righttrigger", "leftstick", "rightstick"),
)
PAD_TABLES = ("first_pad", "second_pad", "third_pad", "fourth_pad")
DEFENDER_KEYS = (*BINDABLE_KEYS, "backspace")
DEFENDER_BUTTONS = tuple(button for button in BINDABLE_BUTTONS if button not in ("a", "b"))


def _tidy(
    bindings: "LeftKeys | PadButtons | DefenderKeys | DefenderButtons", known: tuple[str, ...]
) -> None:
    for action in fields(bindings):
        name = getattr(bindings, action.name).strip().lower()
        if name not in known:
            raise ValueError(f'"{name[:20]}" cannot be bound.{did_you_mean(name, known)}')
        object.__setattr__(bindings, action.name, name)


def _refuse_repeats(names: tuple[str, ...]) -> None:
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f'"{name}" is bound twice')


@dataclass(frozen=True)
class LeftKeys:
    up: str = "w"
    left: str = "a"
    down: str = "s"
    right: str = "d"
    throw: str = "f"
    use: str = "g"
    menu: str = "e"
    heart: str = "t"
    slide: str = "r"

    def __post_init__(self) -> None:
        _tidy(self, BINDABLE_KEYS)


@dataclass(frozen=True)
class RightKeys(LeftKeys):
    up: str = "up"
    left: str = "left"
    down: str = "down"
    right: str = "right"
    throw: str = "k"
    use: str = "l"
    menu: str = "p"
    heart: str = "o"
    slide: str = "i"


@dataclass(frozen=True)
class PadButtons:
    throw: str = "x"
    use: str = "a"
    menu: str = "leftshoulder"
    heart: str = "y"
    slide: str = "b"

    def __post_init__(self) -> None:
        _tidy(self, BINDABLE_BUTTONS)
        _refuse_repeats(astuple(self))

    @property
    def trigger_throws(self) -> bool:
        """Whether the right trigger is free, and therefore throws beside the Throw button."""
        return "righttrigger" not in astuple(self)


@dataclass(frozen=True)
class Settings:
    language: str = "auto"
    master_volume: Fraction = 1.0
    music_volume: Fraction = 0.7
    effects_volume: Fraction = 0.8
    full_screen: bool = False
    shake: bool = True
    flashes: bool = True
    game_speed: Annotated[float, Interval(ge=SLOWEST_GAME, le=1)] = 1.0
    larger_text: bool = False
    high_contrast: bool = False
    calm_menus: bool = False
    pause_on_focus_loss: bool = True
    rumble: bool = True
    dead_zone: Annotated[float, Interval(ge=0, le=0.9)] = 0.25
    layout: Annotated[Layout, ANY_CASE] = "auto"
    left_keys: LeftKeys = LeftKeys()
    right_keys: RightKeys = RightKeys()
    first_pad: PadButtons = PadButtons()
    second_pad: PadButtons = PadButtons()
    third_pad: PadButtons = PadButtons()
    fourth_pad: PadButtons = PadButtons()
    defender_keys: DefenderKeys = DefenderKeys()
    defender_buttons: DefenderButtons = DefenderButtons()

    def __post_init__(self) -> None:
        _refuse_repeats(astuple(self.left_keys) + astuple(self.right_keys))
        _tidy(self.defender_keys, DEFENDER_KEYS)
        _tidy(self.defender_buttons, DEFENDER_BUTTONS)
        _refuse_repeats(astuple(self.defender_keys))
        _refuse_repeats(astuple(self.defender_buttons))


def _give_each_pad_a_table(stored: dict[str, Any]) -> dict[str, Any]:
    """In version 1, the second pad's table served the third and the fourth as well."""
    if "second_pad" not in stored:
        return stored
    return stored | {table: stored.get(table, stored["second_pad"]) for table in PAD_TABLES[2:]}


SETTINGS_FORMAT = Format(Settings, [_give_each_pad_a_table])


def settings_file() -> SafeFile[Settings]:
    return SafeFile(data_folder() / "settings.toml", SETTINGS_FORMAT)
