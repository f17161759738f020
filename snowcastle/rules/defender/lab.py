"""What lasts between runs: the bank, the Lab's upgrades, ranks and personal records."""

from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Interval

from snowcastle.rules.defender.content import ORES, Content, Ore
from snowcastle.rules.defender.ore import payout
from snowcastle.rules.defender.state import DefenderState, no_ore
from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.rules.refusal import Refusal, refuse

_DAYS_REMEMBERED = 366
MOST = 10**9
Count = Annotated[int, Interval(ge=0, le=MOST)]


@dataclass
class Record:
    """The best in one mode at one difficulty. Each figure may come from a different run."""

    runs: Count = 0
    escapes: Count = 0
    victories: Count = 0
    seconds: Count = 0
    waves: Count = 0
    kills: Count = 0
    ore: Count = 0
    sieges: Count = 0


@dataclass
class Holdings:
    bank: dict[Ore, Count] = field(default_factory=no_ore)
    lab: dict[str, Count] = field(default_factory=dict)
    """The level of each upgrade; a tower unlock or a blueprint is 1."""
    records: dict[str, Record] = field(default_factory=dict)
    """By `record_key`."""
    rank: Count = 0
    """The highest that is open."""
    top_rank_beaten: bool = False
    daily: dict[str, Count] = field(default_factory=dict)
    """The most sieges survived on the seed of each recent day, by its date."""

    def __post_init__(self) -> None:
        self.bank = no_ore() | self.bank


def record_key(mode: str, difficulty: str) -> str:
    return f"{mode}_{difficulty}"


def price(content: Content, holdings: Holdings, name: str) -> int | None:
    """Of the next level, in the upgrade's own ore; None at the top."""
    upgrade, level = content.for_sale[name], holdings.lab.get(name, 0)
    return upgrade.price(level) if level < upgrade.max_level else None


def buy_refusal(content: Content, holdings: Holdings, name: str) -> Refusal | None:
    if name not in content.for_sale:
        return refuse("unknown_upgrade")
    upgrade, cost = content.for_sale[name], price(content, holdings, name)
    if cost is None:
        return refuse("already_unlocked") if upgrade.max_level == 1 else refuse("top_level")
    return _short_of(holdings, upgrade.ore, cost)


def buy(content: Content, holdings: Holdings, name: str) -> Refusal | None:
    """Buys the next level, or says why not."""
    if reason := buy_refusal(content, holdings, name):
        return reason
    upgrade, level = content.for_sale[name], holdings.lab.get(name, 0)
    holdings.bank[upgrade.ore] -= upgrade.price(level)
    holdings.lab[name] = level + 1
    return None


def trade_refusal(content: Content, holdings: Holdings, give: Ore, get: Ore) -> Refusal | None:
    if give == get:
        return refuse("same_ore")
    return _short_of(holdings, give, content.rules.trade_rate)


def trade(content: Content, holdings: Holdings, give: Ore, get: Ore) -> Refusal | None:
    """Swaps several of one ore for one of another, or says why not."""
    if reason := trade_refusal(content, holdings, give, get):
        return reason
    holdings.bank[give] -= content.rules.trade_rate
    _deposit(holdings, get, 1)
    return None


def settle(content: Content, holdings: Holdings, state: DefenderState) -> list[str]:
    """Banks an ended run and enters it in the records. Returns the figures that it beat."""
    carried = payout(content, state)
    for ore in ORES:
        _deposit(holdings, ore, carried[ore])
    record = holdings.records.setdefault(record_key(state.mode, state.difficulty), Record())
    record.runs += 1
    record.escapes += state.outcome != "lost"
    record.victories += state.victorious
    figures = {
        "seconds": state.tick // TICKS_PER_SECOND,
        "waves": state.tally.waves_cleared,
        "kills": state.tally.kills,
        "ore": sum(carried.values()),
        "sieges": state.sieges.survived,
    }
    beaten = [name for name, figure in figures.items() if figure > getattr(record, name)]
    for name in beaten:
        setattr(record, name, figures[name])
    if _climb(content, holdings, state):
        beaten.append("rank")
    if state.day and _enter_day(holdings, state.day, state.sieges.survived):
        beaten.append("daily")
    return beaten


def _climb(content: Content, holdings: Holdings, state: DefenderState) -> bool:
    """Meeting a rank's goal opens the next, even if the castle falls afterwards."""
    if state.rank < holdings.rank or state.sieges.survived < content.ranks[state.rank].goal:
        return False
    if state.rank + 1 < len(content.ranks):
        holdings.rank = state.rank + 1
        return True
    first_time, holdings.top_rank_beaten = not holdings.top_rank_beaten, True
    return first_time


def _enter_day(holdings: Holdings, day: str, sieges: int) -> bool:
    best = holdings.daily.get(day, 0)
    days = holdings.daily | {day: max(best, sieges)}
    holdings.daily = dict(sorted(days.items())[-_DAYS_REMEMBERED:])
    return sieges > best


def _deposit(holdings: Holdings, ore: Ore, amount: int) -> None:
    holdings.bank[ore] = min(MOST, holdings.bank[ore] + amount)


def _short_of(holdings: Holdings, ore: Ore, cost: int) -> Refusal | None:
    lacking = cost - holdings.bank[ore]
    return refuse("need_ore", need=lacking, ore=ore) if lacking > 0 else None
