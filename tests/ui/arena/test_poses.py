import itertools
import math
import re
from typing import get_args

import pytest

from snowcastle.render.sprites import read_sheet, sheet_of
from snowcastle.rules.arena.state import Enemy, EnemyActivity, Hero, HeroActivity
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.wardrobe import ROSIE
from snowcastle.ui.arena.enemy_sprites import EnemySprites
from snowcastle.ui.arena.hero_compositor import compose
from snowcastle.ui.arena.hero_sprites import view_of
from snowcastle.ui.arena.heroes import pose_of

NOW = 10.0
SHEETS = {sheet_of(f"enemies/{name}.idle") for name in load_content().enemies}
ENEMY_ART = {
    f"enemies/{name}": each for sheet in SHEETS for name, each in read_sheet(sheet)[1].items()
}


def hero(**changes):
    return Hero(seat=0, x=0, y=0, health=1, max_health=1, weapon="hand", **changes)


def enemy(**changes):
    return Enemy(id=0, kind="", x=0, y=0, health=1, max_health=1, speed=1, damage=1, **changes)


def art(name):
    return EnemySprites(ENEMY_ART, name, load_content().arena.enemies[name])


@pytest.mark.parametrize(
    ("state", "weapon", "pose"),
    [
        ({}, "hand", "idle"),
        ({"activity": "walk", "vx": 90}, "hand", "walk"),
        ({"activity": "idle", "vx": 90}, "hand", "idle"),
        ({"threw_at": NOW - 0.1}, "hand", "throw"),
        ({"activity": "walk", "vx": 90, "threw_at": NOW - 0.1}, "hand", "throw_walk"),
        ({"threw_at": NOW - 0.1}, "rifle", "rifle_fire"),
        ({"activity": "walk", "vx": 90}, "shotgun", "shotgun_walk"),
        ({"activity": "dig"}, "shotgun", "dig"),
        ({"activity": "dig", "hit_at": NOW - 0.1}, "hand", "hurt"),
        ({"activity": "carry", "hit_at": NOW - 0.1}, "hand", "carry"),
        ({"activity": "down", "hit_at": NOW - 0.1}, "rifle", "frozen"),
        ({"activity": "down", "since": NOW - 0.1}, "rifle", "freezing"),
        ({"activity": "down", "threw_at": NOW - 0.1}, "flick", "frozen_throw"),
    ],
)
def test_a_heros_pose_shows_what_they_are_doing(state, weapon, pose):
    assert pose_of(hero(**state), NOW, weapon)[0] == pose


def test_whatever_a_hero_does_there_is_a_picture_from_every_side():
    poses = {
        pose_of(hero(activity=activity, vx=speed, threw_at=threw_at), NOW, weapon)[0]
        for activity in get_args(HeroActivity)
        for speed in (0, 90)
        for threw_at in (0, NOW)
        for weapon in load_content().arena.weapons
    }

    for pose in poses:
        pictures = {
            compose(ROSIE, pose, view).frames[0].tobytes() for view in ("down", "side", "up")
        }
        assert len(pictures) == 3, pose


def test_a_hero_faces_where_they_go():
    views = [view_of(quarter * math.pi / 2) for quarter in range(4)]

    assert views == [("side", False), ("down", False), ("side", True), ("up", False)]


@pytest.mark.parametrize(
    ("name", "state", "pose"),
    [
        ("snowman", {"facing": -math.pi / 2}, "move_up"),
        ("snowman", {"facing": math.pi / 2}, "move_down"),
        ("snowman", {"hit_at": NOW - 0.05}, "hurt"),
        ("golem", {"activity": "wind_up", "until": NOW + 1, "hit_at": NOW}, "windup"),
        ("gnome", {"activity": "wrap"}, "tinker"),
        ("gingerbread", {"activity": "hide", "since": NOW - 0.1}, "dive"),
        ("gingerbread", {"activity": "hide", "since": NOW - 1}, "hidden"),
        ("papa_gnome", {"activity": "strike", "since": NOW - 0.1}, "attack"),
        ("papa_gnome", {"activity": "strike", "since": NOW - 0.9}, "idle"),
    ],
)
def test_an_enemys_pose_shows_what_it_is_doing(name, state, pose):
    assert art(name).pose(enemy(**{"facing": 0} | state), NOW)[0] == pose


@pytest.mark.parametrize("name", load_content().arena.enemies)
@pytest.mark.parametrize(
    ("state", "pose"),
    [
        ({"activity": "strike", "since": NOW - 5}, "idle"),
        ({"activity": "wind_up", "until": NOW + 1}, "windup"),
        ({"activity": "strike", "since": NOW}, "attack"),
        ({"hit_at": NOW}, "hurt"),
    ],
)
def test_an_enemy_that_fights_facing_away_shows_its_back(name, state, pose):
    shown = art(name).frame

    assert shown(enemy(facing=-1.4, **state), NOW) in ENEMY_ART[f"enemies/{name}.{pose}_up"].frames
    assert shown(enemy(facing=0, **state), NOW) in ENEMY_ART[f"enemies/{name}.{pose}"].frames


@pytest.mark.parametrize("name", load_content().arena.enemies)
def test_whatever_an_enemy_does_there_is_a_picture_of_it_from_every_side(name):
    for view, facing in (("", 0), ("_down", 1.4), ("_up", -1.4)):
        own = [
            frame
            for key, each in ENEMY_ART.items()
            if re.fullmatch(rf"enemies/{name}\.[a-z]+{view}", key)
            for frame in each.frames
        ]
        for activity, laden in itertools.product(get_args(EnemyActivity), (False, True)):
            assert (
                art(name).frame(enemy(activity=activity, since=NOW, facing=facing), NOW, laden)
                in own
            )


def test_snowmen_next_to_each_other_wear_different_hats():
    snowman = art("snowman")
    hats = [snowman.poses_of(number)["move"].frames[0] for number in range(30)]
    assert len(set(hats)) == 3
    assert all(one != other for one, other in itertools.pairwise(hats))
