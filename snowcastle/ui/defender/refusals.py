"""The words for each of the rules' refusal codes."""

from typing import overload

from snowcastle.i18n import N_, ngettext, tr
from snowcastle.rules.defender.content import ORES, Content
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.refusal import Refusal
from snowcastle.ui.defender.ore_text import ore_name

WORDS = {
    "run_over": N_("The run is over."),
    "need_gold": N_("You need {need} more gold."),
    "unknown_piece": N_("There is no such piece."),
    "wrong_shape": N_("A {piece} does not have that shape."),
    "same_piece": N_("That very piece is already there."),
    "castle_stays": N_("The castle cannot be replaced."),
    "mine_stays": N_("A tile with a mine cannot be replaced."),
    "lure_stays": N_("A tile with a lure cannot be replaced."),
    "camp_stays": N_("The goblins have dug in: this camp cannot be replaced."),
    "blocked": N_("No road can cross a mountain."),
    "old_road": N_("The old road is overgrown. A siege will open it."),
    "needs_bridge": N_("Only a Bridge can cross a lake."),
    "no_room_for_tower": N_("That piece has no slot for the tower that stands here."),
    "not_dealt": N_("{piece} is a rare tile: wait until one is dealt."),
    "too_few_slots": N_("{piece} has too few slots for those towers."),
    "not_joined": N_("It must join a road that leads to the castle."),
    "cuts_road": N_("That would cut a road off from the castle."),
    "no_way_in": N_("Enemies need at least one way in."),
    "pieces_wait": N_("Pieces are laid in the build phase."),
    "cooling_down": N_("{piece} is ready in {seconds} s."),
    "unknown_tower": N_("There is no such tower."),
    "tower_locked": N_("Unlock the {tower} tower in the Lab first."),
    "no_slot": N_("Towers stand on the slots beside a road."),
    "slot_taken": N_("That slot is taken."),
    "no_tower": N_("There is no tower there."),
    "top_level": N_("It is at its highest level."),
    "choose_branch": N_("It is at its highest level: choose a branch."),
    "unknown_branch": N_("This tower cannot branch that way."),
    "has_branched": N_("It has already branched."),
    "branch_waits": N_("A tower branches at level {level}."),
    "not_offered": N_("That relic is not on offer."),
    "built_on": N_("Something has been built on it since."),
    "player_count": N_("One or two can play."),
    "nothing_proposed": N_("There is nothing to object to."),
    "partner_decides": N_("Your partner has a moment to object."),
    "all_at_top_level": N_("No tower can be raised any higher."),
    "unknown_targeting": N_("Towers cannot aim that way."),
    "no_ore_patch": N_("A mine needs an ore patch."),
    "no_road_on_ore": N_("Lay a road over the ore first."),
    "has_mine": N_("This patch already has a mine."),
    "lure_needs_road": N_("A lure goes on a road tile, away from the castle."),
    "has_lure": N_("This tile already has a lure."),
    "one_lure": N_("One lure at a time: wait until the last has sprung."),
    "unknown_upgrade": N_("There is no such upgrade."),
    "shop_waits": N_("Upgrades are sold between waves."),
    "nothing_to_undo": N_("There is nothing to take back."),
    "not_build_phase": N_("A wave can only be called in the build phase."),
    "shop_closed": N_("The shop is not holding up the next wave."),
    "leave_waits": N_("You can leave between waves."),
    "escape_closed": N_("Meet the objective, or hold out until {time}."),
    "cheats_off": N_("That cheat needs --cheats and a Continuous run."),
    "guide_over": N_("The guide is over."),
    "already_unlocked": N_("It is already unlocked."),
    "same_ore": N_("Choose two different ores."),
    "need_ore": N_("You need {need} more {ore}."),
    "need_run_ore": N_("You need {need} more {ore} from this run."),
}


def why_not(game: DefenderGame, command: Command) -> str | None:
    return words(game.content, game.refusal(command))


@overload
def words(content: Content, refusal: Refusal) -> str: ...
@overload
def words(content: Content, refusal: Refusal | None) -> str | None: ...
def words(content: Content, refusal: Refusal | None) -> str | None:
    if refusal is None:
        return None
    shown = {key: _shown(content, key, value) for key, value in refusal.arguments.items()}
    return _sentence(refusal).format(**shown)


def _sentence(refusal: Refusal) -> str:
    need = int(refusal.arguments.get("need", 0))
    match refusal.code, refusal.arguments.get("ore"):
        case "guide_first", _:
            return ngettext("Build {need} tower first.", "Build {need} towers first.", need)
        case "need_ore", "gems":
            return ngettext("You need {need} more Gem.", "You need {need} more Gems.", need)
        case "need_run_ore", "gems":
            return ngettext(
                "You need {need} more Gem from this run.",
                "You need {need} more Gems from this run.",
                need,
            )
    return tr(WORDS[refusal.code])


def _shown(content: Content, key: str, value: float | str) -> float | str:
    match key:
        case "piece":
            return tr(content.all_pieces[str(value)].title)
        case "tower":
            return tr(content.towers[str(value)].title)
        case "ore":
            return next(ore_name(ore) for ore in ORES if ore == value)
        case "time":
            return clock(float(value))
    return value
