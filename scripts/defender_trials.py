"""Set pieces that show what each tower is for: the damage that it adds for its price."""

from dataclasses import dataclass

from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.state import Origin, Tile, Tower
from snowcastle.rules.engine import EnemyGroup, Subwave, Wave
from snowcastle.storage.defender_content import load_content

_STRAIGHT = (2, 5)
_SITE = Hex(2, 0)


@dataclass(frozen=True)
class Trial:
    title: str
    enemy: str
    count: int
    gap_seconds: float
    wave: int
    neighbour: tuple[str, int] | None = None
    """The kind and level of the tower in the tile's other slot."""


TRIALS = [
    Trial("10 flyers, 3 s apart", "flyer", 10, 3, wave=9),
    Trial("10 flyers, 1 s apart", "flyer", 10, 1, wave=9),
    Trial("30 goblins, 0.4 s apart", "goblin", 30, 0.4, wave=15),
    Trial("12 goblins in a knot", "goblin", 12, 0.05, wave=15),
    Trial("A boss", "boss", 1, 0, wave=9),
    Trial("A boss, beside a level 4 Cannon", "boss", 1, 0, wave=20, neighbour=("cannon", 4)),
    Trial("A boss, beside a level 4 Shotgun", "boss", 1, 0, wave=30, neighbour=("shotgun", 4)),
    Trial("30 goblins, beside a level 4 Cannon", "goblin", 30, 1, 60, neighbour=("cannon", 4)),
]


def worth(trial: Trial, kind: str) -> float:
    """Damage added for each 100 gold."""
    added = _damage(trial, kind) - _damage(trial, None)
    return added / load_content().towers[kind].cost * 100


def _damage(trial: Trial, kind: str | None) -> float:
    content = load_content()
    state = new_state(content, "battlefield", 1)
    state.tiles[1:] = [Tile(Hex(1, 0), "straight", _STRAIGHT), Tile(_SITE, "straight", _STRAIGHT)]
    state.terrain = []
    if kind:
        state.towers.append(Tower(1, kind, _SITE, 1, paid=0))
    if trial.neighbour:
        state.towers.append(Tower(2, trial.neighbour[0], _SITE, 0, 0, level=trial.neighbour[1]))
    state.lives, state.phase, state.schedule.waves_started = (
        trial.count + 1,
        "fight",
        trial.wave - 1,
    )
    group = EnemyGroup(trial.enemy, trial.count, (trial.gap_seconds,) * 2, tag="trial")
    state.origins["trial"] = Origin("wave")
    state.schedule.start(Wave([Subwave([group])]))
    game = DefenderGame(content, state)
    while not state.schedule.in_grace:
        game.step([])
    return sum(tower.damage for tower in state.towers)
