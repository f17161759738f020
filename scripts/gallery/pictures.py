"""What each picture shows, and what makes a moment worth showing."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from unittest import mock

import numpy as np

from gallery.capture import Capture, Moment, best_moment
from snowcastle.render.world_canvas import Camera
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.defender import enemy_arrays
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.engine.game import TICKS_PER_SECOND, Difficulty
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.runs.options import RunOptions
from snowcastle.storage.campaign import Campaign, update_campaign
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.levels import CAMPAIGN
from snowcastle.storage.paths import data_folder
from snowcastle.storage.profile import PROFILE_FORMAT, Profile
from snowcastle.storage.safe_files import SafeFile
from snowcastle.system.input import Press
from snowcastle.ui.coop.campaign.map_screen import CampaignMap
from snowcastle.ui.coop.occlusion import anyone_within
from snowcastle.ui.coop.play.camera import SharedCamera
from snowcastle.ui.coop.play.screen import PlayScreen as CoopScreen
from snowcastle.ui.defender.board.projection import middle_of, pixels
from snowcastle.ui.defender.play.camera import FAR, NORMAL
from snowcastle.ui.defender.play.screen import PlayScreen as DefenderScreen
from snowcastle.ui.lanes.match_screen import MatchScreen

_BOTS = ("skilled",)
_FILM_SECONDS, _FILM_RATE = 8, 20
_TOAST_SECONDS = 7
"""Until what Tower Defender announces on opening has gone."""
_PLEASANT_CROWD = 70
_BESIDE_THE_CASTLE = (400, 170)
_HIDDEN_BY_THE_KEEP = (-66, -150, 66, 0)
_COOP_VIEW = Camera(0, -8, 2)


def launcher(capture: Capture, path: Path) -> None:
    capture.app.open_launcher()
    capture.wait(2)
    capture.photograph(path)


def almanac(capture: Capture, path: Path) -> None:
    capture.app.open_launcher()
    capture.app.open_almanac()
    for way in ("down", "down", "down", "left"):
        capture.app.screen.top.on_press(Press(None, nav=way))
    capture.wait(1)
    capture.photograph(path)


def campaign(capture: Capture, path: Path) -> None:
    won = zip(CAMPAIGN, (3, 2, 3), strict=False)
    update_campaign(lambda _: Campaign(hearts={level: {"normal": hearts} for level, hearts in won}))
    capture.app.show(CampaignMap(capture.app, lambda *_: None, lambda: None))
    capture.wait(4)
    capture.photograph(path)


def coop(capture: Capture, path: Path) -> None:
    with _camera_on_the_castle():
        capture.resume(_siege("village", "normal", (280, 520), 2), CoopScreen)
        capture.wait(1.5)
        capture.photograph(path)


def coop_film(capture: Capture, path: Path) -> None:
    with _camera_on_the_castle():
        capture.resume(_siege("endless", "normal", (500, 900), _FILM_SECONDS), CoopScreen)
        capture.wait(0.5)
        capture.film(path, _FILM_SECONDS, _FILM_RATE)


def defender(capture: Capture, path: Path) -> None:
    def fight(game: DefenderGame) -> np.ndarray:
        """The places of the enemies under fire that fit into one view with the castle."""
        enemies = enemy_arrays.enemies(game.world)
        places = np.column_stack(pixels(enemies.x, enemies.y))
        hurt = game.state.tick - enemies.hit_at < TICKS_PER_SECOND
        near: np.ndarray = places[hurt & (abs(places) < _BESIDE_THE_CASTLE).all(axis=1)]
        return near

    def appeal(game: DefenderGame) -> float:
        """A packed road would hide the land and the towers."""
        crowding = 1 + (len(game.state.horde.id) / _PLEASANT_CROWD) ** 2
        return len(fight(game)) * len(game.state.towers) / crowding

    options = RunOptions("continuous", 5, "hard", bots=_BOTS, profile=_veteran())
    screen = capture.resume(
        best_moment(options, (180, 290), appeal, _TOAST_SECONDS), DefenderScreen
    )
    screen.team[0].open_tab("towers")
    _look_at_board(capture, screen, NORMAL, np.vstack([fight(screen.game), (0, -40)]))
    capture.photograph(path)


def defender_far(capture: Capture, path: Path) -> None:
    options = RunOptions("battlefield", 2, "hard", bots=_BOTS, profile=_veteran())
    moment = best_moment(options, (500, 700), lambda game: len(game.state.horde.id), _TOAST_SECONDS)
    screen = capture.resume(moment, DefenderScreen)
    tiles = np.array([middle_of(tile.at) for tile in screen.game.state.tiles])
    _look_at_board(capture, screen, FAR, tiles)
    capture.photograph(path)


def lanes(capture: Capture, path: Path) -> None:
    def appeal(game: LanesGame) -> float:
        crowds = [[c for c in arena.state.enemies.values() if c.y > 60] for arena in game.arenas]
        return min(len(crowd) + 3 * len({enemy.kind for enemy in crowd}) for crowd in crowds)

    options = RunOptions("lanes", bots=_BOTS)
    capture.resume(best_moment(options, (380, 560), appeal, 2), MatchScreen)
    capture.wait(1.5)
    capture.photograph(path)


def _camera_on_the_castle() -> AbstractContextManager[object]:
    """A moving camera changes every pixel of every frame, which no small GIF can hold."""

    def stand_still(camera: SharedCamera, *_: object) -> None:
        camera.view = _COOP_VIEW

    return mock.patch.object(SharedCamera, "follow", stand_still)


def _siege(level: str, difficulty: Difficulty, between: tuple[int, int], seconds: int) -> Moment:
    def appeal(game: CoopGame) -> float:
        def in_view(x: float, y: float) -> bool:
            behind_the_keep = abs(x) < 100 and y < 40
            return abs(x) < 280 and -100 < y - _COOP_VIEW.y < 150 and not behind_the_keep

        arena = game.state.arena
        if anyone_within(arena, *_HIDDEN_BY_THE_KEEP):  # it would turn see-through
            return 0
        enemies = [enemy.kind for enemy in arena.enemies.values() if in_view(enemy.x, enemy.y)]
        seen = [hero for hero in arena.heroes.values() if in_view(hero.x, hero.y)]
        heroes = sum(0.7 if hero.activity in ("ride", "down") else 1 for hero in seen)
        return (min(len(enemies), 20) + 3 * len(set(enemies))) * heroes**2 * (1 + game.keep_rank)

    options = RunOptions("coop", difficulty=difficulty, level=level, bots=_BOTS)
    return best_moment(options, between, appeal, seconds)


def _look_at_board(capture: Capture, screen: DefenderScreen, zoom: int, places: np.ndarray) -> None:
    hud = capture.app.hud
    screen.on_hover(hud.width // 2, hud.height - 2)  # on the hand, so that no tooltip shows
    screen.session.camera.zoom = zoom
    screen.session.camera.look_at(*(places.min(axis=0) + places.max(axis=0)) / 2)
    capture.wait(_TOAST_SECONDS - 1)
    # A new tower flashes white from when it is first drawn.
    screen.run.bots.clear()
    capture.look()
    capture.wait(1)


def _veteran() -> Path:
    """A profile that has bought every tower."""
    path = data_folder() / "veteran.toml"
    lab = {name: 1 for name, upgrade in load_content().lab.items() if upgrade.unlocks}
    SafeFile(path, PROFILE_FORMAT).update(lambda _: Profile(lab=lab))
    return path


PICTURES: dict[str, Callable[[Capture, Path], None]] = {
    "launcher.png": launcher,
    "almanac.png": almanac,
    "campaign.png": campaign,
    "coop.png": coop,
    "coop.gif": coop_film,
    "defender.png": defender,
    "defender-far.png": defender_far,
    "lanes.png": lanes,
}
