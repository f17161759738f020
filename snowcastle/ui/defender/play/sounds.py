"""The sounds of the fight and of building. Content names its own in its table."""

from snowcastle.gui.app import App
from snowcastle.rules.defender import messages
from snowcastle.rules.defender.hexes import Point
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board.projection import pixels, shows

PLAIN_SOUNDS: dict[type, str] = {
    messages.PiecePlaced: "tile_place",
    messages.TowerSold: "sell",
    messages.TowerUpgraded: "upgrade",
    messages.TowerBranched: "tower_branched",
    messages.MineBuilt: "mine",
    messages.LurePlaced: "lure",
    messages.Undone: "sell",
    messages.UpgradeBought: "buy",
    messages.OreGained: "ore",
    messages.BonusPaid: "buy",
    messages.GuideEnded: "go",
    messages.CastleHit: "life_lost",
    messages.BuildPhaseStarted: "ready",
    messages.RelicsOffered: "relic_offer",
    messages.RelicChosen: "relic_chosen",
    messages.PieceDealt: "piece_dealt",
    messages.Proposed: "proposal",
    messages.Vetoed: "veto",
    messages.Pinged: "ping",
    messages.GateOpened: "breach",
    messages.CampMatured: "camp",
}
_OUT_OF_SIGHT_VOLUME = 0.3


class Sounds:
    def __init__(self, app: App, world: DefenderWorld) -> None:
        self._app, self._world = app, world
        self._just_played: set[str] = set()

    def begin_frame(self) -> None:
        self._just_played.clear()

    def on_event(self, event: object) -> None:
        content, audio = self._world.content, self._app.audio
        match event:
            case messages.TowerFired():
                post = self._world.posts.get(event.id)
                kind = post.stats.kind if post else content.all_towers[event.tower]
                self._play_at(kind.sound, event.place)
            case messages.ShotLanded(attack="shell") | messages.Burst(effect="fire"):
                self._play_at("explosion", event.place)
            case messages.ShotLanded() if event.hits:
                self._play_at("hit", event.place)
            case messages.EnemyKilled():
                kind_killed = content.enemies[event.kind]
                self._play_at(kind_killed.sound, event.place)
                for ability in kind_killed.abilities.values():
                    if not ability.every_seconds:  # it acts as its owner falls
                        self._play_at(ability.sound, event.place)
                self._play_at("coin" * bool(event.gold), event.place)
            case messages.AbilityUsed():
                ability = content.enemies[event.kind].abilities[event.ability]
                self._play_at(ability.sound, event.place)
            case messages.EnemySpawned(source="camp" | "raid"):
                self._play_at("camp", event.place)
            case messages.TowerBuilt():
                audio.play("build")
                if event.overcharged:
                    audio.play("power_up")
            case _ if type(event) in PLAIN_SOUNDS:
                audio.play(PLAIN_SOUNDS[type(event)])

    def _play_at(self, sound: str, place: Point) -> None:
        """Once a frame is as often as anyone could hear it."""
        if sound and sound not in self._just_played:
            self._just_played.add(sound)
            canvas, (x, y) = self._app.world, pixels(*place)
            volume = 1 if shows(canvas.view, x, y) else _OUT_OF_SIGHT_VOLUME
            self._app.audio.play(sound, canvas.pan_of(x), volume)
