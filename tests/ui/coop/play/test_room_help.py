from unittest import mock

import pytest

from snowcastle.rules.coop import love
from snowcastle.rules.coop.messages import PetActed
from snowcastle.rules.engine.schedule import WaveCleared
from tests.rules.coop.scenes import SHOP
from tests.ui.coop.play.scenes import Scene, show

OCCASIONS = {
    "kennel": lambda game: game.report_event(PetActed(next(iter(SHOP.pets)), 0, 60, None, True)),
    "nursery": lambda game: love.fill(game, next(iter(game.rules.together.love))),
    "gift_shop": lambda game: game.report_event(WaveCleared(1)),
}


@pytest.mark.parametrize("room", OCCASIONS)
def test_a_room_sends_its_badge_when_it_helps_but_not_while_dark(driver, room):
    scene = Scene.in_a_wave()
    scene.courtyard()
    scene.piece(room, 6, -1)
    show(driver, scene)

    def is_shown():
        with mock.patch.object(driver.screen.field.effects.timed_effects, "toss") as toss:
            OCCASIONS[room](scene.game)
            driver.wait(2)
        return any(call.args[0] == SHOP.buildings[room].badge for call in toss.call_args_list)

    assert is_shown()
    scene.smash(10, 0)
    assert not is_shown()
