"""The couple's own castle, its decorations, the pets' names and the best night, in home.toml.

It holds no prices and no coins: the allowance is worked out from hearts and nights on each visit.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated

from annotated_types import Interval, MaxLen

from snowcastle.i18n import pgettext, tr
from snowcastle.rules.coop.home.blueprint import Blueprint
from snowcastle.rules.coop.home.day import Decoration
from snowcastle.rules.coop.home.tables import LAST_NIGHT
from snowcastle.rules.coop.state import CoopState, PetName
from snowcastle.storage.campaign import Campaign
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.couple import checked_name
from snowcastle.storage.files import mention_unknown
from snowcastle.storage.formats import Format
from snowcastle.storage.level_reading import plain_name
from snowcastle.storage.migrations import HISTORIES
from snowcastle.storage.paths import data_folder
from snowcastle.storage.safe_files import SafeFile


@dataclass(frozen=True)
class Home:
    best_night: Annotated[int, Interval(ge=0, le=LAST_NIGHT)] = 0
    """On any difficulty."""
    castle: Blueprint = field(default_factory=Blueprint)
    decorations: Annotated[tuple[Decoration, ...], MaxLen(1000)] = ()
    pet_names: dict[PetName, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        names = {pet: checked_name(name) for pet, name in self.pet_names.items()}
        object.__setattr__(self, "pet_names", names)

    @property
    def next_night(self) -> int:
        return min(LAST_NIGHT, self.best_night + 1)

    def allowance(self, campaign: Campaign) -> int:
        return load_content().home.allowance.total(campaign.total_hearts, self.best_night)

    def name_of(self, pet: str) -> str:
        """Until the couple renames it, it has a name in their language."""
        content = load_content()
        if pet in self.pet_names:
            return self.pet_names[pet]
        name = content.home.pet_names.get(pet)
        return pgettext("name", name) if name else tr(content.shop.pets[pet].title)


def _todays_name(table: str, stored: str) -> str:
    """A name that is not known costs only its own piece, so it is not refused here."""
    return HISTORIES["coop"].current_name(table, plain_name(stored))


HOME_FORMAT = Format(Home, resolve=_todays_name)


def home_file() -> SafeFile[Home]:
    return SafeFile(data_folder() / "home.toml", HOME_FORMAT)


def load_home() -> Home:
    home, content = home_file().load() or Home(), load_content()
    castle, stock = home.castle, content.shop
    branches = [name for x in stock.buildings.values() if x.tower for name in x.tower.branches]
    for what, names, known in (
        ("piece", [each.kind for each in castle.pieces], stock.buildings),
        ("upgrade", [each.branch for each in castle.pieces if each.branch], branches),
        ("keep", [castle.keep] if castle.keep else [], stock.keep),
        ("pet", [*castle.pets, *home.pet_names], stock.pets),
        ("decoration", [each.kind for each in home.decorations], content.home.decorations),
    ):
        mention_unknown(home_file().path, what, names, known)
    return home


def update_home(change: Callable[[Home], Home]) -> Home:
    return home_file().update(lambda stored: change(stored or Home()))


def record_night(state: CoopState) -> None:
    """It may be called again, and for any run."""
    if (night := state.home_night) and state.outcome == "won":
        update_home(lambda home: replace(home, best_night=max(home.best_night, night)))
