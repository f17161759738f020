"""What the prompt beside a hero calls each thing that Use can do."""

from snowcastle.i18n import N_, tr

_WORDS: dict[str, tuple[str, str]] = {
    "dismount": (N_("Hop off"), ""),
    "thaw": (N_("Thaw"), N_("Hold to thaw")),
    "unwrap": (N_("Unwrap"), N_("Hold to unwrap")),
    "mount": (N_("Mount"), ""),
    "load": (N_("Load"), N_("Hold to load")),
    "pull_up": (N_("Pull up"), ""),
    "bowl": (N_("Bowl"), ""),
    "repair": (N_("Repair"), N_("Hold to repair")),
    "rebuild": (N_("Rebuild"), N_("Hold to rebuild")),
    "take_mug": (N_("Take a mug"), ""),
    "ring": (N_("Ring"), ""),
    "pat": (N_("Pat"), ""),
    "choose_wave": (N_("Go this way"), ""),
    "dig": (N_("Dig"), N_("Hold to dig")),
}
"""By the option's action: the verb, and how to ask for it where Use must be held."""


def use_words(action: str, hold: bool, label: str = "") -> str:
    """A `label` from a content table takes the place of the action's own words."""
    if label:
        return tr("{action} (hold)").format(action=tr(label)) if hold else tr(label)
    verb, held = _WORDS[action]
    return tr(held if hold and held else verb)
