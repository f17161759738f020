"""What the pages are illustrated with."""

from dataclasses import dataclass, replace

from snowcastle.render.sprites import Animation, Frame, Sprites
from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.hexes import Hex
from snowcastle.ui.almanac.contents import Actor, floating, still
from snowcastle.ui.defender import icons
from snowcastle.ui.defender.board import tile_art
from snowcastle.ui.defender.board.horde import STEPS
from snowcastle.ui.defender.board.towers import portrait

_TILE_WIDTH = 120


@dataclass(frozen=True)
class Pictures:
    sprites: Sprites
    content: Content

    def frame(self, name: str) -> Frame:
        return self.sprites[name].frames[0]

    def icon(self, name: str) -> Frame:
        return self.frame(f"defender/{name}")

    def actor(self, name: str, x: int = 0, y: int = 0) -> Actor:
        return Actor(self.sprites[name], x, y)

    def badge(self, name: str, x: int = 0) -> Actor:
        return floating(self.icon(name), x)

    def tower(self, name: str, x: int = 0, level: int = 1) -> Actor:
        return Actor(still(portrait(self.sprites, icons.tower_art(self.content, name), level)), x)

    def walker(self, name: str, x: int = 0) -> Actor:
        frames = self.sprites[icons.enemy_art(self.content, name)].frames
        return Actor(Animation(frames[:STEPS], 8), x, shadow=6 * self.content.enemies[name].flies)

    def tile(self, name: str) -> list[Actor]:
        """It turns through the first few of its layouts."""
        piece, margin = self.content.all_pieces[name], (tile_art.SIZE[0] - _TILE_WIDTH) // 2
        look = tile_art.as_piece(tile_art.Look(Hex(1, 5), piece.edges, "road"), self.content, name)
        slabs = [tile_art.slab(replace(look, edges=each)) for each in piece.layouts[:3]]
        frames = [slab[:, margin:-margin] for slab in slabs]
        return [Actor(self.sprites.add(f"almanac {name}", frames, fps=0.8))]
