"""What the levels teach, and the moment for each lesson. The first that is due is shown.

A text may name the {pookie}.
"""

from collections.abc import Callable
from dataclasses import dataclass

from snowcastle.gui.tutorial import Lesson
from snowcastle.i18n import N_
from snowcastle.rules.arena import messages as arena
from snowcastle.rules.coop import messages as said
from snowcastle.storage.campaign import load_campaign
from snowcastle.storage.levels import BUNDLED
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.tutorial import first_courtyard, moments, novelties
from snowcastle.ui.coop.play.tutorial.moments import Moment
from snowcastle.ui.coop.toys import teaching as toy_teaching

Lessons = tuple[Lesson[Moment], ...]


@dataclass(frozen=True)
class Walked:
    """The rules report no such event, so the tutor makes its own."""

    seat: int


def _before_wave(number: int) -> Callable[[Moment], bool]:
    return lambda moment: moment.before_wave(number)


RESCUE: Lessons = (
    Lesson(
        N_("A gnome is running off with {pookie}! Pelt it before it reaches the forest!"),
        lambda m: m.state.rescue and m.state.rescue.thief is not None,
        "throw",
        N_("Hold to throw"),
        patience=None,
        urgent=True,
    ),
    Lesson(
        N_("{pookie} is lying in the snow! Walk over to scoop it up."),
        lambda m: (
            m.state.rescue and m.state.rescue.thief is None and m.state.rescue.carrier is None
        ),
        patience=None,
        urgent=True,
    ),
    Lesson(
        N_("Carry {pookie} to the castle! Those arms are full, so the other one clears the way."),
        lambda m: m.state.rescue and m.state.rescue.carrier is not None,
        patience=None,
        urgent=True,
    ),
)
"""Shown in every level."""

_MENUS: Lessons = (
    Lesson(
        N_("A present after every wave! Each of you picks one for the other."),
        lambda m: m.before_wave(2) and m.choosing_gifts,
        patience=None,
        urgent=True,
    ),
    *first_courtyard.IN_MENUS,
    Lesson(
        N_("Steer the pale piece onto a free square, and place it."),
        lambda m: m.placing and m.game.wave <= 2,
        "use",
        N_("Place"),
        (said.Built,),
        concerns=lambda m, seat: seat in m.panels,
        patience=None,
        urgent=True,
    ),
    Lesson(
        N_("Up and down pick a row. Left and right turn the page. To walk again, close the menu."),
        lambda m: m.shopping and m.game.wave <= 1,
        "menu",
        N_("Close"),
        concerns=lambda m, seat: seat in m.panels,
        patience=None,
        urgent=True,
    ),
)

_TROUBLE: Lessons = (
    Lesson(
        N_("One of you is frozen! Follow the arrow, stand close and warm them up."),
        moments.frozen_hero,
        "use",
        N_("Hold to thaw"),
        (said.Thawed,),
        concerns=lambda m, seat: m.game.hero(seat).standing,
        goals=moments.frozen_hero,
        urgent=True,
    ),
    Lesson(
        N_("Your Love meter is full! Spend it together on a Heartburst that hits every enemy."),
        lambda m: m.state.love >= 1 and len(m.state.arena.enemies) > 1,
        "heart",
        N_("Hold together"),
        (said.Heartburst,),
        patience=14,
        urgent=True,
    ),
    Lesson(
        N_("A wall is down! The keep and the rooms behind it are open. Rebuild the rubble."),
        lambda m: not m.game.in_grace and moments.breaches(m.game),
        "use",
        N_("Hold to rebuild"),
        (said.Rebuilt,),
        patience=14,
    ),
    Lesson(
        N_("Out of snow! Dig anywhere for more. In a wave, the castle tosses you some when near."),
        lambda m: m.game.wave and any(m.game.hero(seat).snow == 0 for seat in m.people),
        "use",
        N_("Hold to dig"),
        (said.Dug, said.Restocked),
        concerns=lambda m, seat: m.game.hero(seat).snow == 0,
        patience=12,
    ),
    Lesson(
        N_("A gnome has gift-wrapped a defence, so it cannot work. Walk up and unwrap it."),
        moments.wrapped_piece,
        "use",
        N_("Hold to unwrap"),
        (said.Unwrapped,),
        goals=moments.wrapped_piece,
        patience=18,
    ),
    Lesson(
        N_("Those feet in the snow are a gingerbread man! Walk up and pull him out."),
        moments.hidden_enemy,
        "use",
        N_("Pull up"),
        (said.PulledUp,),
        goals=moments.hidden_enemy,
        patience=15,
    ),
)

_FIRST_STEPS: Lessons = (
    Lesson(
        N_("These two are you! Take a little walk."),
        _before_wave(1),
        "move",
        N_("Walk"),
        (Walked,),
        by_each=True,
        patience=60,
    ),
    Lesson(
        N_("Now throw a few snowballs. They aim themselves, and never hurt a friend."),
        _before_wave(1),
        "throw",
        N_("Hold to throw"),
        (arena.Thrown,),
        by_each=True,
        patience=45,
    ),
    Lesson(
        N_("Each throw uses snow: see the count by your hearts. Dig open ground for more."),
        _before_wave(1),
        "use",
        N_("Hold to dig"),
        (said.Dug,),
        by_each=True,
        patience=45,
    ),
    Lesson(
        N_("Walk up close to each other, and hug. It heals you both and fills your Love meter."),
        _before_wave(1),
        "heart",
        N_("Tap to hug"),
        (said.Hugged,),
        patience=40,
    ),
    *first_courtyard.ON_FOOT,
    Lesson(
        N_(
            "Bad snowmen want {pookie}'s castle. The red tab shows their way. Call them when ready!"
        ),
        _before_wave(1),
        "heart",
        N_("Hold together"),
        patience=None,
    ),
)

_FIGHTING: Lessons = (
    Lesson(
        N_("Follow the arrow to the snowman, and keep throwing. Don't let the keep's bar run out!"),
        lambda m: m.game.wave == 1 and moments.nearest_enemy(m),
        "throw",
        N_("Hold to throw"),
        (arena.EnemyKilled,),
        goals=moments.nearest_enemy,
        patience=None,
    ),
    Lesson(
        N_("Aim for the same enemy! One hit frosts it, and the other's hit shatters it."),
        lambda m: m.game.wave <= 2 and moments.nearest_enemy(m),
        "throw",
        N_("Hold to throw"),
        (said.Shattered,),
        goals=moments.nearest_enemy,
        patience=18,
    ),
    Lesson(
        N_("Too far apart for a hug? The same button tosses your partner some snow."),
        lambda m: m.game.wave >= 2 and any(map(m.could_toss, m.people)),
        "heart",
        N_("Toss"),
        (said.Tossed,),
        concerns=Moment.could_toss,
        patience=9,
    ),
    Lesson(
        N_("The giant snowball is big enough to bowl! Stand behind it and send it into a crowd."),
        lambda m: moments.nearest_enemy(m) and moments.grown_giant(m),
        "use",
        N_("Bowl"),
        (said.GiantBowled,),
        goals=moments.grown_giant,
        patience=12,
    ),
)

_BETWEEN_WAVES: Lessons = (
    Lesson(
        N_("The castle is chipped. Snow mends it: stand right beside it and repair."),
        lambda m: m.game.in_grace and m.game.keep.health < m.game.keep.max_health * 0.9,
        "use",
        N_("Hold to repair"),
        (said.Repaired,),
        goals=moments.castle,
        patience=15,
    ),
    Lesson(
        N_("The cannon has two jobs. One of you: walk up to it until Mount shows beside you."),
        lambda m: m.before_wave(2) and moments.cannon(m),
        "use",
        N_("Mount"),
        (said.Mounted,),
        goals=moments.cannon,
        patience=18,
    ),
    Lesson(
        N_("The other one: stand by it with snow in your pockets, and load mighty heart shells!"),
        lambda m: m.game.in_grace and moments.ridden_cannon(m),
        "use",
        N_("Hold to load"),
        (said.ShellLoaded,),
        concerns=lambda m, seat: m.state.players[seat].riding is None,
        goals=moments.ridden_cannon,
        patience=15,
    ),
    Lesson(
        N_("In a wave, the rider fires it. It aims itself and needs no snow. Hop off to walk."),
        lambda m: m.game.in_grace and any(m.state.players[seat].riding for seat in m.people),
        "use",
        N_("Hop off"),
        (said.Dismounted,),
        concerns=lambda m, seat: m.state.players[seat].riding,
        patience=12,
    ),
    Lesson(
        N_("Beaten enemies drop coins, which you share. Open your menu and build a defence."),
        lambda m: m.before_wave(2) or m.before_wave(3),
        "menu",
        N_("Open menu"),
        (said.Built, said.Bought),
        patience=20,
    ),
    Lesson(
        N_("Walk into the little snowball to roll it. It grows, and biggest when you both push!"),
        lambda m: m.before_wave(3) and moments.giant(m) and not moments.grown_giant(m),
        "move",
        N_("Push"),
        goals=moments.giant,
        patience=22,
    ),
    Lesson(
        N_("Roll it into the castle for a load of snow, or save it to bowl at the next wave."),
        lambda m: m.game.in_grace and moments.grown_giant(m),
        "move",
        N_("Push"),
        (said.GiantDelivered,),
        goals=moments.castle,
        patience=14,
    ),
    Lesson(
        N_("Spare snow goes to your store. Dig plenty, then grow the keep from the Castle page."),
        lambda m: m.before_wave(4) and m.game.keep_rank == 0,
        "menu",
        N_("Open menu"),
        (said.KeepGrew,),
    ),
    Lesson(
        N_("Spend your coins! The Towers page has more cannons, and the Gear page weapons."),
        lambda m: m.game.in_grace and m.game.wave >= 3 and m.state.coins >= 80,
        "menu",
        N_("Open menu"),
        (said.Bought,),
        patience=20,
    ),
    Lesson(
        N_("Clockwork makes a cannon fire by itself. Choose Upgrade a tower, on the Towers page."),
        lambda m: m.game.in_grace and m.game.wave >= 2 and moments.can_buy_clockwork(m),
        "menu",
        N_("Open menu"),
        (said.CannonUpgraded,),
        patience=15,
    ),
    Lesson(
        N_("All set? The next wave comes when the clock runs out. Call it early for extra coins."),
        lambda m: m.game.in_grace and m.game.wave <= 2 and m.state.schedule.grace_left,
        "heart",
        N_("Hold together"),
        patience=16,
    ),
    Lesson(
        N_("No clock this time. Spend your coins, mend and build, then call the wave again."),
        lambda m: m.game.in_grace and m.state.retries and m.state.schedule.grace_left is None,
        "heart",
        N_("Hold together"),
        patience=None,
    ),
)

FIRST_LEVEL = (*RESCUE, *_MENUS, *_TROUBLE, *_FIRST_STEPS, *_FIGHTING, *_BETWEEN_WAVES)

_LEVELS_WITH_REMINDERS = 3
_WAVES_BEFORE_A_JOB = 3


def of_first_level(stage: PlayContext) -> Lessons:
    return (*FIRST_LEVEL, *novelties.job_lessons(stage, _WAVES_BEFORE_A_JOB))


def of_later_level(stage: PlayContext) -> Lessons:
    """What is new in it, until it has been won."""
    level, won = stage.game.state.level_id, load_campaign().won_levels
    if level not in BUNDLED:
        return (*RESCUE, *toy_teaching.lessons())
    reminders = _TROUBLE if len(won) < _LEVELS_WITH_REMINDERS else ()
    news = () if level in won else novelties.offer_lessons(stage)
    return (*RESCUE, *reminders, *toy_teaching.lessons(), *news, *novelties.job_lessons(stage, 1))
