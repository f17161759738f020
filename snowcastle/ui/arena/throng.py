"""The creeps and snowballs of one or more arenas. Drawn all together, they cost much less."""

from snowcastle.rules.arena.content import ArenaContent
from snowcastle.ui.arena.creeps import Creeps
from snowcastle.ui.arena.foes import Foe
from snowcastle.ui.arena.snowballs import Snowballs
from snowcastle.ui.kit.world import World


class Throng:
    def __init__(self, world: World, content: ArenaContent) -> None:
        self.foes = {kind: Foe(world.sprites, kind, each) for kind, each in content.creeps.items()}
        self.creeps, self.snowballs = Creeps(world, self.foes), Snowballs(world)

    def draw(self) -> None:
        """Whatever they have gathered."""
        self.creeps.draw()
        self.snowballs.draw()
