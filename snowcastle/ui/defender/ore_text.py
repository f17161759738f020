"""The names of the ores, alone and in amounts."""

from collections.abc import Mapping

from snowcastle.i18n import N_, ngettext, tr
from snowcastle.rules.defender.content import Ore

_NAMES: dict[Ore, str] = {
    "iron": N_("Iron Ore"),
    "gems": N_("Gems"),
    "florpus": N_("Florpus"),
    "adamantite": N_("Adamantite"),
}


def ore_name(ore: Ore) -> str:
    return tr(_NAMES[ore])


def ore_amount(ore: Ore, count: int) -> str:
    amounts: dict[Ore, str] = {
        "iron": ngettext("{count} Iron Ore", "{count} Iron Ore", count),
        "gems": ngettext("{count} Gem", "{count} Gems", count),
        "florpus": ngettext("{count} Florpus", "{count} Florpus", count),
        "adamantite": ngettext("{count} Adamantite", "{count} Adamantite", count),
    }
    return amounts[ore].format(count=count)


def ore_list(amounts: Mapping[Ore, int]) -> str:
    """As in "5 Iron Ore, 2 Florpus and 1 Gem". Empty if there is none."""
    parts = [ore_amount(ore, count) for ore, count in amounts.items() if count]
    if len(parts) < 2:
        return "".join(parts)
    return tr("{first} and {last}").format(first=", ".join(parts[:-1]), last=parts[-1])
