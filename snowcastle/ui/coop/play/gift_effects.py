"""Shows and sounds the gifts at work."""

import math

from snowcastle.render import colours
from snowcastle.rules.coop.gift_effects.tether import Tether
from snowcastle.rules.coop.messages import GiftActed, GiftGiven
from snowcastle.ui.coop.gift_words import RARITY_COLOURS
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.timed_effects import TimedEffects

_ICON_SECONDS, _BLAST_SECONDS = 5.0, 0.4
"""The least time between two showings of one gift: its icon, and a ring with its sound."""
_ICON_GAP, _WIDEST_RING = 16, 160
_TINSEL = (colours.GOLD, colours.CREAM, colours.RED, colours.CREAM)
_HAND_HEIGHT = 12


class GiftEffects:
    def __init__(self, stage: PlayContext, timed: TimedEffects) -> None:
        self._stage, self._game, self._timed = stage, stage.game, timed
        self._icon_at: dict[str, float] = {}
        self._ring_at: dict[str, float] = {}

    def on_event(self, event: object) -> None:
        if isinstance(event, GiftActed):
            self._show(event)
        elif isinstance(event, GiftGiven) and self._game.content.perks[event.perk].halves:
            self._stage.app.audio.play("gift_duo")
            for hero in self._game.state.arena.heroes.values():
                self._timed.ripple((hero.x, hero.y), 60, colours.PINK, seconds=0.9)

    def draw(self) -> None:
        for gift in () if self._game.in_grace else self._game.gifts.by_trigger.get("in_wave", ()):
            if isinstance(tether := gift.perk.effect, Tether) and tether.is_taut(self._game):
                self._draw_tinsel()

    def _show(self, acted: GiftActed) -> None:
        stage, name, now = self._stage, acted.perk, self._stage.seconds
        perk, particles = self._game.content.perks[name], stage.arena_view.particles
        colour, radius = RARITY_COLOURS[perk.rarity], getattr(perk.effect, "radius", 0)
        icon_due = now >= self._icon_at.get(name, -math.inf) + _ICON_SECONDS
        ring_due = radius and now >= self._ring_at.get(name, -math.inf) + _BLAST_SECONDS
        if icon_due:
            # Gifts that go off together stand side by side.
            others = sum(now - shown < 0.5 for shown in self._icon_at.values())
            aside = _ICON_GAP * ((others + 1) // 2) * (-1) ** others
            icon = stage.app.sprites[icon_of(stage.app.sprites, name)]
            particles.puff(icon, acted.x + aside, acted.y - 56, velocity=(0, -12), life=1.3)
            self._icon_at[name] = now
        if ring_due:
            self._timed.ripple((acted.x, acted.y), min(radius, _WIDEST_RING), colour)
            self._ring_at[name] = now
        if icon_due or ring_due:
            particles.burst(acted.x, acted.y - 10, (colour, colours.SNOW), 6, 60, lift=50)
            stage.sound(perk.sound, acted.x)

    def _draw_tinsel(self) -> None:
        one, other, world = self._game.hero(0), self._game.hero(1), self._stage.app.world
        beads, twinkle = round(one.distance_to(other) / 3), int(self._stage.seconds * 8)
        for index in range(1, beads):
            part = index / beads
            x, y = one.x + (other.x - one.x) * part, one.y + (other.y - one.y) * part
            top = y - _HAND_HEIGHT + 5 * math.sin(part * math.pi) + index % 2
            colour = _TINSEL[(index + twinkle) % len(_TINSEL)]
            world.rect(round(x) - 1, round(top) - 1, 4, 5, colours.INK, depth=y - 3)
            world.rect(round(x), round(top), 3, 3, colour, glow=1, depth=y)
