"""The words for why a piece cannot stand somewhere, in a level's file as on the screen."""

from snowcastle.i18n import N_, tr
from snowcastle.rules.refusal import Refusal

SITE_WORDS = {
    "outside_grounds": N_("That is outside the castle's grounds."),
    "outside_clearing": N_("That is outside the clearing."),
    "spawn_point": N_("Enemies come out here."),
    "on_keep": N_("The keep stands here."),
    "blocked": N_("Something is in the way."),
    "on_bridge": N_("Nothing can be built on a bridge."),
    "on_ice": N_("Nothing can be built on ice."),
    "occupied": N_("Something is built here already."),
    "rubble": N_("Rebuild what fell here first."),
    "needs_courtyard": N_("A room needs a courtyard: close some ground in with walls."),
    "courtyard_breached": N_("Mend this courtyard's walls first."),
    "courtyard_full": N_("Rooms in one courtyard: {most} at most. Close another."),
}


def site_words(refusal: Refusal) -> str:
    return tr(SITE_WORDS[refusal.code]).format(**refusal.arguments)
