"""Whatever the tables can build is drawn and heard."""

import dataclasses

import pytest

from snowcastle.render import quads
from snowcastle.render.canvas import GROUND
from snowcastle.rules.arena import combat
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop import messages as said
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.towers import firing
from snowcastle.ui.coop.building_art import UNDRAWN, building_picture, pictures_of
from snowcastle.ui.coop.castle import Castle, keep_outline
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.effects import Effects
from tests.ui.coop.scenes import quiet_game
from tests.window.drawn import Drawn
from tests.window.driver import WindowDriver

RING = [("wall", (x, y)) for x in range(4, 9) for y in range(2, 7) if x in (4, 8) or y in (2, 6)]


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SNOWCASTLE_HOME", str(tmp_path_factory.mktemp("home")))
        with WindowDriver() as driver:
            yield driver


def drawn(window, game, castle=None):
    (castle or Castle(game.content)).draw(window.app.world, game, lamplight=1)
    return Drawn(window.app.world)


def paving(window, picture, name):
    """The depths of the pieces that were cut from it."""
    stones = window.app.sprites[name].frames[0]
    return {
        row[quads.DEPTH]
        for row in picture._quads
        if row[quads.PAGE] == stones.page
        and 0 <= row[quads.U] - stones.u < stones.width
        and 0 <= row[quads.V] - stones.v < stones.height
    }


def test_every_building_and_every_upgrade_has_its_own_picture_and_icon(window):
    sprites, pictures, icons = window.app.sprites, [], []
    for name, kind in quiet_game().content.shop.buildings.items():
        versions = [(name, {})]
        if kind.tower:
            versions.append((f"auto_{name}", {"automatic": True}))
            versions += [(branch, {"branch": branch}) for branch in kind.tower.branches]
        for icon, version in versions:
            pictures.append(building_picture(sprites, kind, **version)[-1].picture)
            icons.append(icon_of(sprites, icon))
    assert sprites[UNDRAWN] not in pictures
    assert icon_of(sprites, "nothing") not in icons
    assert len({each.frames for each in pictures}) == len(set(icons)) == len(pictures)


def test_a_building_that_names_no_picture_is_a_parcel(window):
    for sprite in ("", "castle/nothing", "nowhere/nothing"):
        assert pictures_of(window.app.sprites, sprite, "ns").body is window.app.sprites[UNDRAWN]


def test_every_room_can_work_and_go_dark_in_each_state_of_repair(window):
    for kind in quiet_game().content.shop.buildings.values():
        for damage in range(3 * kind.room):
            pictures = pictures_of(window.app.sprites, kind.sprite, damage=damage)
            assert pictures.shows_damage
            assert pictures.dark
            assert len(set(pictures.work.frames)) > 1


def test_the_keep_hides_at_most_two_cells(window):
    game = quiet_game()
    for rank in range(len(game.content.shop.keep)):
        assert game.keep.box.top - keep_outline(window.app.sprites, rank).y <= 2 * CELL


def test_a_courtyard_is_paved_as_it_closes_and_goes_dark_with_its_room_at_a_breach(window):
    game = quiet_game(*RING[:1], *RING[2:])
    castle = Castle(game.content)
    assert not paving(window, drawn(window, game, castle), "castle/paving")

    pieces.place(game, "bakery", (5, 3))
    pieces.place(game, *RING[1])
    castle.update(0.3)
    assert min(paving(window, drawn(window, game, castle), "castle/paving")) > GROUND
    castle.update(2)
    picture = drawn(window, game, castle)
    assert paving(window, picture, "castle/paving") == {GROUND}
    assert "rooms/bakery_work" in picture

    combat.hurt_structure(game.arena, game.building_at((6, 2)), 999)
    game.step([])
    castle.update(2)
    picture = drawn(window, game, castle)
    assert paving(window, picture, "castle/paving_dark") == {GROUND}
    assert not paving(window, picture, "castle/paving")
    assert "rooms/bakery_dark_0" in picture


def sounds_of(window, stage, events):
    window.app.audio.heard.clear()
    effects = Effects(stage)
    stage.arena_view.on_events(stage.game.arena, events)
    for event in events:
        effects.on_event(event)
    stage.seconds += 0.2
    effects.timed_effects.draw()
    stage.arena_view.draw(stage.game.arena)
    window.app.world.take()
    return set(window.app.audio.heard)


def test_every_weapon_of_every_tower_and_branch_is_heard(window):
    stage = window.play("coop").stage
    game = stage.game
    for name, kind in game.content.shop.buildings.items():
        if not (tower := kind.tower):
            continue
        base = pieces.place(game, name, (4, 3))
        for game.state.towers[base.id].branch in (None, *tower.branches):
            for weapon in (tower.ridden, tower.loaded, tower.automatic):
                game.arena.events.clear()
                firing.fire(game, base, weapon, None)
                assert sounds_of(window, stage, game.arena.events) - {"throw"}, weapon
        pieces.remove(game, base)


def test_every_trap_job_and_trick_is_heard(window):
    stage = window.play("coop").stage
    content = stage.game.content
    buildings, jobs = content.shop.buildings.items(), content.jobs.items()
    events = [
        *(
            said.TrapSprung(0, n, 9, 9)
            for n, k in buildings
            if k.sound or (k.group == "traps" and k.role)
        ),
        *(said.JobUsed(0, name) for name, job in jobs if job.action.does != "slide"),
        *(said.PetActed(pet, 9, 9, None, second) for pet in content.shop.pets for second in (0, 1)),
    ]
    for event in events:
        assert sounds_of(window, stage, [event]), event


def test_every_event_of_the_castle_is_heard(window):
    stage = window.play("coop").stage
    bell = pieces.place(stage.game, "bell_tower", (4, 3))
    values = {"id": bell.id, "seat": 0, "kind": bell.kind, "reason": "room", "healed": True}
    for kind in (
        *(said.Built, said.Sold, said.Moved, said.Repaired, said.Rebuilt, said.Melted),
        *(said.CourtyardClosed, said.CourtyardBreached, said.RoomWorked, said.CoinsEarned),
        *(said.SnowDelivered, said.MugTaken, said.MugShared, said.Climbed, said.TreatTossed),
        *(said.CannonUpgraded, said.Mounted, said.Dismounted, said.ShellLoaded, said.Unwrapped),
    ):
        event = kind(*(values.get(each.name, 9) for each in dataclasses.fields(kind)))
        assert sounds_of(window, stage, [event]), event
