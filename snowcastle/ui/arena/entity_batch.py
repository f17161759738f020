"""The enemies and snowballs of one or more arenas. Drawn all together, they cost much less."""

from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.content import ArenaContent
from snowcastle.ui.arena.enemies import EnemyRenderer
from snowcastle.ui.arena.enemy_sprites import EnemySprites
from snowcastle.ui.arena.snowballs import Snowballs


class EntityBatch:
    def __init__(self, world: WorldCanvas, content: ArenaContent) -> None:
        self.enemy_art = {
            kind: EnemySprites(world.sprites, kind, each) for kind, each in content.enemies.items()
        }
        self.enemies = EnemyRenderer(world, self.enemy_art)
        kinds = content.enemies.items()
        lobbed = {kind: each.effects["ball"] for kind, each in kinds if "ball" in each.effects}
        self.snowballs = Snowballs(world, lobbed, content.weapons)

    def draw(self) -> None:
        """Whatever they have gathered."""
        self.enemies.draw()
        self.snowballs.draw()
