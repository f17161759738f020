import pytest

from snowcastle.render import colours
from snowcastle.rules.arena.terrain import centre_of
from snowcastle.rules.coop import waves
from snowcastle.rules.coop.toys import base
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.level_reading import read_level
from snowcastle.storage.paths import LEVELS
from snowcastle.system.audio import sounds_in
from snowcastle.ui.coop.toys.view import DRAWERS

pytestmark = pytest.mark.usefixtures("pseudo_language")
TOYS = load_content().toys


def test_every_toy_has_its_drawer_sounds_and_crumbs():
    for kind in TOYS.values():
        assert kind.mechanism.does in DRAWERS
        assert set(kind.sounds.values()) <= set(sounds_in("effects", "cues"))
        assert all(hasattr(colours, name.upper()) for name in kind.crumbs)


def test_each_toy_is_prompted_worked_by_real_keys_and_heard(driver, pseudo_language):
    heard = set()
    for path in sorted(LEVELS.glob("*.toml")):
        if not read_level(path).toys:
            continue
        game = driver.play("coop", level=str(path)).run.game
        waves.start(game)
        toy = game.state.toys[-1]
        kind, rule = TOYS[toy.kind], base.mechanism_of(game, toy)
        for seat in (0, 1):
            x, y = centre_of(toy.cells[seat % rule.stations])
            game.arena.physics.place(game.hero(seat), x + 16 * seat - 8, y + 12)
        driver.wait(0.1)
        assert driver.sees(kind.titles["work"])
        driver.app.audio.heard.clear()
        driver.hold("g", "l")
        for _ in range(3):
            driver.wait(1.1)
            driver.look()
        driver.release("g", "l")
        if any(map(driver.heard, kind.sounds.values())):
            heard.add(toy.kind)
    assert heard == {name for name, kind in TOYS.items() if kind.titles}


def test_a_toy_is_explained_first_and_shows_what_it_would_strike(driver):
    screen = driver.play("coop", level="parade")
    game, tutor = screen.game, screen.heads_up.tutor
    toy = game.state.toys[0]
    driver.wait_until(lambda: tutor.lesson, 8)
    assert tutor.lesson.text == TOYS[toy.kind].lesson
    waves.start(game)
    for seat in (0, 1):
        game.arena.physics.place(game.hero(seat), *base.place(toy, seat))
    driver.wait(3)
    assert screen.stage.on_hud(*base.place(toy, 2))[0] < driver.app.hud.width
