"""The word and the colour for each rarity of gift."""

from snowcastle.i18n import N_
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.rules.coop.gift_kinds import Rarity

RARITY_TITLES: dict[Rarity, str] = {"common": N_("Common"), "rare": N_("Rare"), "duo": N_("Duo")}
RARITY_COLOURS: dict[Rarity, Colour] = {
    "common": colours.MIST,
    "rare": colours.GOLD,
    "duo": colours.PINK,
}
