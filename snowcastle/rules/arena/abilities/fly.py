"""Flies straight over walls, water and traps. Only weapons with `hits_flyers` reach it."""

from dataclasses import dataclass

from snowcastle.rules.arena.ability import Ability


@dataclass(frozen=True, kw_only=True)
class Fly(Ability):
    traits = ("flies",)
