"""What one player holds and where they point, whichever device they use."""

import math

from snowcastle.rules.defender import messages, queries
from snowcastle.rules.defender.hexes import CASTLE, Hex, Layout, opposite
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board.projection import hex_under, middle_of, pixels, stepped
from snowcastle.ui.defender.chooser import cycled, nearest_towards
from snowcastle.ui.defender.play import cards
from snowcastle.ui.defender.play.cards import Card, Tab

Slot = tuple[Hex, int]

_SLOT_REACH = 15
"""How near a slot, in pixels, the mouse counts as on it."""
_STAMP_TOWERS = 2


class Planner:
    def __init__(self, world: DefenderWorld, player: int = 0) -> None:
        self._world, self.player = world, player
        self._permanent = cards.permanent_hand(world.content)
        self._tab: Tab = "towers" if world.state.guided else "paths"
        self.held: Card | None = None
        self.stamp: tuple[str, ...] = ()
        """The towers that come with each piece, while the stamp is on."""
        road_end = next(iter(world.board.frontier), CASTLE)
        self.at = world.state.tiles[-1].at if world.state.guided else road_end
        self.slot: int | None = None
        """None while the cursor is on a whole hex."""
        self._turned_to: Layout | None = None

    @property
    def hand(self) -> dict[Tab, list[Card]]:
        """The tab of rare tiles is there only while it has any."""
        content, dealt = self._world.content, dict.fromkeys(self._world.state.dealt)
        rare: dict[Tab, list[Card]] = {"rare": [cards.rare_card(content, each) for each in dealt]}
        return self._permanent | rare if dealt else self._permanent

    @property
    def all_cards(self) -> list[Card]:
        return [card for tab in self.hand.values() for card in tab]

    @property
    def tab(self) -> Tab:
        return self._tab if self._tab in self.hand else "paths"

    @tab.setter
    def tab(self, tab: Tab) -> None:
        self._tab = tab

    @property
    def holds_piece(self) -> bool:
        return self.held is not None and self.held.kind == "piece"

    @property
    def place(self) -> tuple[float, float]:
        """The cursor's pixel on the board."""
        if self.slot is None or self.slot >= self._world.slot_count(self.at):
            return middle_of(self.at)
        return self._slot_pixel((self.at, self.slot))

    def pick(self, card: Card | None) -> None:
        if card != self.held:
            self.held, self._turned_to = card, None
        if card:
            self.tab = card.tab
            self.slot = self.slot if card.kind == "tower" else None

    def next_card(self, way: int) -> Card:
        """Runs on from one tab into the next, past the locked towers."""
        every = self._playable(self.all_cards)
        if self.held in every:
            return cycled(every, self.held, way)
        return self._playable(self.hand[self.tab])[0 if way > 0 else -1]

    def first_card_of_next_tab(self, way: int) -> Card:
        return self._playable(self.hand[cycled(list(self.hand), self.tab, way)])[0]

    def ready_piece(self) -> Card | None:
        """The first that can be laid now: where the cursor is, or else at any end of the road."""
        world = self._world
        ready = [c for c in self.all_cards if c.kind == "piece" and cards.is_ready(world, c)]
        here = (card for card in ready if queries.layouts_at(world, card.name, self.at))
        anywhere = (card for card in ready if queries.open_spots(world, card.name))
        return next(here, None) or next(anywhere, None)

    def copy_towers(self) -> None:
        """Loads the stamp with the towers under the cursor, or else the last that were built."""
        world = self._world
        towers = world.towers_on(self.at) or world.state.towers[-_STAMP_TOWERS:]
        kinds = [tower.kind for tower in towers] or [self._playable(self.hand["towers"])[0].name]
        self.stamp = tuple((kinds * _STAMP_TOWERS)[:_STAMP_TOWERS])

    def layout(self, piece: str) -> Layout:
        """The way that the player turned it, if that fits here; or else the best fit."""
        legal = queries.layouts_at(self._world, piece, self.at)
        if self._turned_to and (self._turned_to in legal or not legal):
            return self._turned_to
        return max(legal, key=self._fit, default=self._world.content.all_pieces[piece].edges)

    def turn(self, way: int = 1) -> bool:
        """Steps through the layouts that fit here. False if there is no other."""
        if self.held is None or not self.holds_piece:
            return False
        name = self.held.name
        every = self._world.content.all_pieces[name].layouts
        choices = queries.layouts_at(self._world, name, self.at) or every
        self._turned_to = cycled(choices, self.layout(name), way)
        return len(choices) > 1

    def command(self, card: Card) -> Command:
        """Playing the card where the cursor is."""
        at, player = self.at, self.player
        match card.kind:
            case "piece" if self.stamp and self._world.content.all_pieces[card.name].has_slots:
                return messages.PlaceStamp(
                    card.name, at, self.layout(card.name), self.stamp, player
                )
            case "piece":
                return messages.PlacePiece(card.name, at, self.layout(card.name), player)
            case "tower":
                return messages.BuildTower(card.name, at, self.slot or 0, player)
            case "mine":
                return messages.BuildMine(at, player)
        return messages.PlaceLure(at, player)

    def point_at(self, x: float, y: float) -> None:
        """For the mouse. A tower in hand snaps to a slot from anywhere on its tile."""
        self.at, self.slot = hex_under(x, y), None
        if self.held and self.held.kind != "tower":
            return
        slots = [(self.at, slot) for slot in range(self._world.slot_count(self.at))]
        if self.held:
            slots = [slot for slot in slots if not self._world.tower_at(*slot)] or slots

        def gap(slot: Slot) -> float:
            across, down = self._slot_pixel(slot)
            return math.hypot(across - x, down - 8 * bool(self._world.tower_at(*slot)) - y)

        if slots and (self.held or min(map(gap, slots)) < _SLOT_REACH):
            self.slot = min(slots, key=gap)[1]

    def step(self, step: tuple[int, int]) -> bool:
        """For keys and pads: hex to hex, or slot to slot. False at the end of the line."""
        if self.slot is None:
            self.at = stepped(self.at, step)
            return True
        slots = queries.free_slots(self._world) if self.held else self._all_slots()
        found = nearest_towards(self.place, step, [self._slot_pixel(slot) for slot in slots])
        if found is not None:
            self.at, self.slot = slots[found]
        return found is not None

    def enter_slots(self) -> None:
        slots = range(self._world.slot_count(self.at))
        self.slot = next((slot for slot in slots if not self._world.tower_at(self.at, slot)), 0)

    def jump_to_use(self, card: Card, replacing: bool = False) -> None:
        """Takes the keys' cursor to the nearest place for the card, unless it is on one.

        A laid tile counts only when `replacing`: one more press there would pull down its towers.
        """
        world, here = self._world, self.place
        if card.kind == "tower":
            if slots := queries.free_slots(world):
                self.at, self.slot = min(slots, key=lambda s: math.dist(self._slot_pixel(s), here))
            return
        if card.kind == "piece":
            fits = queries.layouts_at(world, card.name, self.at)
            stays = fits and (replacing or not world.board.tile(self.at))
            spots = [self.at] if stays else queries.open_spots(world, card.name)
        elif card.kind == "mine":
            spots = queries.mine_spots(world)
        else:
            spots = [tile.at for tile in world.state.tiles[1:]]
        self.at = min(spots, key=lambda at: math.dist(middle_of(at), here), default=self.at)

    def _fit(self, edges: Layout) -> tuple[int, int, int]:
        """Roads that meet count for it, and roads that run into a blank side against.

        Between equals, it is better not to end at a mountain or a lake, and then at a new zone.
        """
        world = self._world
        beside = [(edge, world.board.tile(self.at.neighbour(edge))) for edge in edges]
        meetings = sum(1 if opposite(edge) in tile.edges else -1 for edge, tile in beside if tile)
        ends = [self.at.neighbour(edge) for edge, tile in beside if not tile]
        blocked = sum(not world.is_open_ground(end) for end in ends)
        return meetings, -blocked, -sum(queries.new_zone(world, end) is not None for end in ends)

    def _playable(self, tab: list[Card]) -> list[Card]:
        return [card for card in tab if not cards.is_locked(self._world, card)]

    def _all_slots(self) -> list[Slot]:
        world = self._world
        hexes = dict.fromkeys([*world.board.index, *world.state.energized])
        return [(at, slot) for at in hexes for slot in range(world.slot_count(at))]

    def _slot_pixel(self, slot: Slot) -> tuple[float, float]:
        return pixels(*self._world.slot_place(*slot))
