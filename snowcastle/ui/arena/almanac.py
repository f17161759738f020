"""The parts of the almanac that the two snowy modes share."""

from collections.abc import Callable, Mapping

from snowcastle.gui.app import App
from snowcastle.i18n import N_, decimal, tr
from snowcastle.render import colours
from snowcastle.render.sprites import Frame, Sprites
from snowcastle.rules.arena.content import ArenaContent, Weapon
from snowcastle.storage.settings import PAD_TABLES
from snowcastle.storage.wardrobe import Look
from snowcastle.system.input import Action
from snowcastle.ui.almanac.contents import (
    Actor,
    Control,
    Controls,
    Landscape,
    duration,
    floating,
    frame_table,
)
from snowcastle.ui.arena.hero_sprites import GUNS, hero_animation

Measure = Callable[[float], str]
"""Puts a distance in art pixels into a mode's own words."""

THROWING = N_("Hold it to keep throwing. It aims itself.")

_ACTION_TITLES: dict[Action, str] = {
    "throw": N_("Throw"),
    "use": N_("Use"),
    "menu": N_("Menu"),
    "heart": N_("Heart"),
    "slide": N_("Slide"),
}

WINTER = Landscape(
    sky=[colours.mix(colours.NIGHT, colours.DUSK, step / 5) for step in range(6)],
    stars=True,
    ground=colours.MIST,
    shade=colours.LILAC,
    trees=[f"scenery/pine_{letter}" for letter in "acbd"],
)


def hero(
    sprites: Sprites, look: Look, pose: str, view: str = "side", x: int = 0, flip: bool = False
) -> Actor:
    return Actor(hero_animation(sprites, look, pose, view), x, flip=flip, shadow=8)


def hero_shooting(sprites: Sprites, look: Look, weapon: str, x: int = 0) -> Actor:
    poses = (weapon, f"{weapon}_fire") if weapon in GUNS else ("idle", "throw")
    ready, shot = (hero_animation(sprites, look, pose, "side") for pose in poses)
    return Actor(frame_table((ready, 0.7), shot), x, shadow=8)


def hero_showing(sprites: Sprites, look: Look, icon: Frame) -> list[Actor]:
    return [hero(sprites, look, "cheer", "down", -15), floating(icon, 12, -3)]


def enemy(sprites: Sprites, name: str, x: int = 0, y: int = 0, flip: bool = False) -> Actor:
    """It walks, winds up, strikes and catches its breath."""
    move, windup, attack, idle = (
        sprites[f"enemies/{name}.{pose}"] for pose in ("move", "windup", "attack", "idle")
    )
    film = frame_table((move, 2), windup, attack, (idle, 1))
    return Actor(film, x, y, flip, shadow=idle.frames[0].width * 2 // 5)


def every(amount: object, seconds: float) -> str:
    return tr("{amount} every {duration}").format(amount=amount, duration=duration(seconds))


def of_your_speed(share: float) -> str:
    return tr("{percent} of yours").format(percent=f"{share:.0%}")


def of_the_damage(share: float) -> str:
    return tr("{percent} of the damage").format(percent=f"{share:.0%}")


def enemy_figures(content: ArenaContent, name: str, measure: Measure) -> dict[str, object]:
    kind = content.enemies[name]
    return {
        tr("Health"): kind.health,
        tr("Damage"): every(decimal(kind.damage), kind.wind_up + kind.recovery),
        tr("Speed"): of_your_speed(kind.speed / content.heroes.speed),
        tr("Lobs from"): "ranged" in kind.traits and measure(kind.reach),
        **{
            tr(each.title): tr(each.about).format(**vars(each))
            for each in kind.all_abilities
            if each.title
        },
    }


def weapon_figures(weapon: Weapon, measure: Measure) -> dict[str, object]:
    balls = f"{weapon.balls} × " * (weapon.balls > 1)
    return {
        tr("Damage"): every(balls + decimal(weapon.damage), weapon.cooldown),
        tr("Reach"): measure(weapon.reach),
        tr("Hits in a row"): weapon.pierce and weapon.pierce + 1,
        tr("Splash"): weapon.splash and of_the_damage(weapon.splash_share),
        tr("Splash reaches"): weapon.splash and measure(weapon.splash),
        tr("Snow a shot"): weapon.snow_cost,
    }


def hero_controls(app: App, moving: str, notes: Mapping[Action, str]) -> Controls:
    """With the keys and buttons as they are bound now. The `notes` are marked with `N_`."""
    inputs, glyph = app.inputs, app.inputs.pad_prompt
    halves = [] if inputs.using_pad else [inputs.left_keys, inputs.right_keys]
    tables = PAD_TABLES[: len(PAD_TABLES) - len(halves)]
    pads = {number: getattr(app.settings, table) for number, table in enumerate(tables, 1)}
    walking = [*(half.move_prompts() for half in halves), *([glyph("leftstick", n)] for n in pads)]
    rows = [Control(tr("Move"), moving, [(prompts, "") for prompts in walking])]
    for action, note in notes.items():
        cells = [[half.prompt(action)] for half in halves]
        for n, pad in pads.items():
            spare = ["righttrigger"] if action == "throw" and pad.trigger_throws else []
            cells.append([glyph(button, n) for button in (getattr(pad, action), *spare)])
        rows.append(Control(tr(_ACTION_TITLES[action]), tr(note), [(each, "") for each in cells]))
    pausing = [*(half.prompt("pause") for half in halves), *(glyph("start", n) for n in pads)]
    rows.append(
        Control(tr("Pause"), tr("Stop the game, for everyone."), [(each, "") for each in pausing])
    )
    devices = *(half.name for half in halves), *(tr("Pad {number}").format(number=n) for n in pads)
    return Controls(
        tr("What it does"), devices, rows, tr("Settings can change all but Pause and the stick.")
    )
