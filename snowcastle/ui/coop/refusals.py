"""The words for each of co-op's refusals."""

from snowcastle.i18n import N_, ngettext, tr
from snowcastle.rules.refusal import Refusal
from snowcastle.storage.site_refusals import SITE_WORDS

_WORDS = SITE_WORDS | {
    "impossible": N_("That cannot be done."),
    "game_over": N_("The game is over."),
    "only_in_grace": N_("Wait until this wave is over."),
    "nothing_to_retry": N_("There is no wave to retry."),
    "not_offered": N_("That is not on offer."),
    "not_owned": N_("You do not have that weapon."),
    "snow": N_("Dig {short} more snow."),
    "limit": N_("The castle has room for only {most}."),
    "too_many_walls": N_("Walls left: {left}. A bigger keep allows more."),
    "keep_waits": N_("The keep can grow again after wave {wave}."),
    "too_late_to_return": N_("Only what was bought since the last wave can be taken back."),
    "new_grounds_in_use": N_("Take down what needs the bigger keep first."),
    "no_piece": N_("There is no piece here."),
    "nothing_built": N_("Build something first."),
    "tower_on_top": N_("Take the tower down first."),
    "nothing_damaged": N_("Nothing is damaged."),
    "no_tower": N_("Build a tower first."),
    "already_automatic": N_("It already fires by itself."),
    "already_branched": N_("It has had its last upgrade."),
    "needs_clockwork": N_("It needs clockwork first."),
    "needs_workshop": N_("That needs a workshop in a closed courtyard."),
    "job_is_settled": N_("Jobs are picked before the first wave."),
}


def words(refusal: Refusal | None) -> str | None:
    if refusal is None:
        return None
    if refusal.code == "coins":
        short = int(refusal.arguments["short"])
        text = ngettext("You need {short} more coin.", "You need {short} more coins.", short)
        return text.format(short=short)
    return tr(_WORDS[refusal.code]).format(**refusal.arguments)
