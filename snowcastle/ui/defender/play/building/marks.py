"""Shows on the board what a click would do: ghosts, open spots, routes and ranges."""

import math

import numpy as np

from snowcastle.render import colours
from snowcastle.render.canvas import LABELS, MARKS, OVERHEAD
from snowcastle.render.colours import Colour
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender import messages, prices, queries, shapes
from snowcastle.rules.defender.board import SpawnPoint
from snowcastle.rules.defender.columns import Floats
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import Hex
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board import sites, tile_art
from snowcastle.ui.defender.board.effects import range_ring
from snowcastle.ui.defender.board.land import ground_of
from snowcastle.ui.defender.board.projection import CLIFF, HEX_WIDTH, middle_of, pixels, within
from snowcastle.ui.defender.board.terrain import FALL_SECONDS
from snowcastle.ui.defender.board.towers import portrait
from snowcastle.ui.defender.play import cards, wording
from snowcastle.ui.defender.play.building.planner import Planner
from snowcastle.ui.defender.play.cards import Card
from snowcastle.ui.defender.refusals import why_not

_MINT_WASH = ((23, 48, 74), (29, 86, 79), (43, 112, 105), colours.PINE, colours.PINE, colours.MINT)
_RED_WASH = (colours.INK, style.BARK, style.WINE, style.WINE, colours.CRIMSON, colours.RED)
_WASHES = {True: (*_MINT_WASH, style.GHOST), False: (*_RED_WASH, style.SALMON)}
_DOT_SPACING = 6
_MARKER_REACH = 16


class Marks:
    def __init__(self, canvas: WorldCanvas, game: DefenderGame) -> None:
        self._canvas, self._game, self._world = canvas, game, game.world
        self._ghost_key: object = None
        self._ghost_seen: tuple[messages.PlacePiece, float] | None = None
        self._ghost_routes: list[Floats] = []
        self._spots_key: object = None
        self._spots: list[Hex] = []
        self.now = 0.0

    def draw_places_for(self, card: Card, planner: Planner) -> None:
        canvas, world = self._canvas, self._world
        if card.kind == "piece":
            if (key := (card, world.board)) != self._spots_key:
                self._spots_key, self._spots = key, queries.open_spots(world, card.name)
            for at in self._spots:
                x, y = middle_of(at)
                plain = at not in world.patches and at not in world.state.energized
                picture = "defender_hexes/open_spot"
                canvas.sprite(picture, x, y + 10, alpha=1 if plain else 0.6, depth=MARKS + 2)
                if plain:
                    canvas.sprite("defender/plus", x, y + 10, depth=MARKS + 3)
        elif card.kind == "tower":
            slots = (s for s in queries.free_slots(world) if s != (planner.at, planner.slot))
            self.point_out([pixels(*world.slot_place(*slot)) for slot in slots])
        elif card.kind == "mine":
            spots = [sites.ore_place(world, at) for at in queries.mine_spots(world)]
            self.point_out([(x, y - 14) for x, y in spots])

    def point_out(self, places: list[tuple[float, float]]) -> None:
        x, y = np.round(np.reshape(places, (-1, 2))).T
        bounce = 13 + round(abs(math.sin(self.now * 5)) * 4)
        pointer = self._canvas.sprites["defender_board/pointer"].frames
        self._canvas.many(pointer, 0, x, y - bounce, depth=OVERHEAD)

    def draw_ghost(self, planner: Planner, card: Card) -> wording.Lines:
        """Returns what to say about it."""
        canvas, world, command = self._canvas, self._world, planner.command(card)
        refusal = why_not(self._game, command)
        tint = style.SALMON if refusal else colours.WHITE
        notes: wording.Lines = [(refusal, style.SALMON)] if refusal else []
        if isinstance(command, messages.PlacePiece):
            self._draw_piece(command, legal=not refusal)
            return notes or self._piece_notes(command, card)
        if card.kind == "tower" and planner.slot is not None:
            x, y = np.round(planner.place)
            if not world.tower_at(planner.at, planner.slot):
                self.draw_range((x, y), world.stats(card.name, 1, planner.at).range, tint)
                canvas.sprite(portrait(canvas.sprites, card.name), x, y, tint=tint, alpha=0.8)
            if planner.at in world.state.energized:
                notes.append((f"Overcharge: {wording.overcharge(world)}", colours.GOLD))
            return notes
        self.draw_hex_cursor(planner.at, style.SALMON if refusal else style.GHOST)
        (x, y), picture = middle_of(planner.at), cards.icon_of(card)
        if card.kind == "mine" and (ore := world.patches.get(planner.at)):
            x, y = sites.ore_place(world, planner.at)
            y, picture = y + 11, f"defender_board/mine_{ore}"
        canvas.sprite(picture, x, y - 6, tint=tint, alpha=0.85, depth=OVERHEAD)
        return notes or [self._price_note(card)]

    def draw_landing_place(self) -> None:
        """The ghost of a piece that has just been laid waits under it while it falls."""
        if self._ghost_seen and self.now - self._ghost_seen[1] < FALL_SECONDS:
            ghost = self._ghost_seen[0]
            tile = self._world.board.tile(ghost.at)
            if tile and (tile.piece, tile.edges) == (ghost.piece, ghost.edges):
                self._canvas.sprite("ghost tile", *middle_of(ghost.at), depth=MARKS + 2)

    def draw_cursor(self, planner: Planner, by_keys: bool) -> None:
        """With nothing in hand."""
        if planner.slot is not None and self._world.slot_count(planner.at):
            self.draw_slot(planner.at, planner.slot)
        elif by_keys:
            self.draw_hex_cursor(planner.at, colours.WHITE)

    def explain(self, planner: Planner, mouse: tuple[float, float] | None) -> wording.Lines:
        """Draws the routes from the cursor's place, and returns what to say about it."""
        world = self._world
        if planner.slot is not None and world.slot_count(planner.at):
            return []
        points = self._spawn_points_at(planner.at, mouse)
        for point in points:
            self.draw_route(queries.route(world, point), colours.RED)
        if points and mouse:
            return [("Enemies come in here.", style.SALMON)]
        return [] if world.state.guided else wording.about_hex(world, planner.at)

    def draw_slot(self, at: Hex, slot: int) -> None:
        x, y = np.round(pixels(*self._world.slot_place(at, slot)))
        if tower := self._world.tower_at(at, slot):
            self.draw_range((x, y), self._world.posts[tower.id].stats.range, colours.WHITE)
        self._canvas.sprite("defender_board/slot_cursor", x, y, self.now, depth=MARKS + 8)

    def draw_range(self, place: tuple[float, float], units: float, tint: Colour) -> None:
        ring = range_ring(self._canvas, units).frames[0]
        self._canvas.sprite(ring, round(place[0]), round(place[1]), tint=tint, depth=MARKS + 7)

    def draw_hex_cursor(self, at: Hex, tint: Colour) -> None:
        x, y = middle_of(at)
        y += 0 if self._world.board.tile(at) or at in self._world.state.energized else CLIFF
        self._canvas.sprite("defender_hexes/cursor", x, y, self.now, tint=tint, depth=OVERHEAD - 2)

    def draw_route(self, route: Floats, tint: Colour, ghost: Hex | None = None) -> None:
        """Dots that march towards the castle: under the enemies, but over a `ghost` tile."""
        x, y = np.round(pixels(*route[int(self.now * 14) % _DOT_SPACING :: _DOT_SPACING].T))
        dot = self._canvas.sprites["defender_board/step"].frames
        depth = np.full(len(x), MARKS + 6)
        if ghost:
            middle_x, middle_y = middle_of(ghost)
            depth[np.hypot(x - middle_x, y - middle_y) < HEX_WIDTH / 2] = OVERHEAD + 2
        self._canvas.many(dot, 0, x, y, tint=tint, depth=depth)

    def _draw_piece(self, ghost: messages.PlacePiece, legal: bool) -> None:
        canvas, world = self._canvas, self._world
        if (key := (ghost, legal, world.board)) != self._ghost_key:
            self._ghost_key, self._ghost_routes = key, queries.ghost_routes(world, ghost)
            ground = ground_of(world, ghost.piece)
            look = tile_art.Look(ghost.at, ghost.edges, ground, ghost.at in world.patches)
            canvas.sprites.add("ghost tile", tile_art.ghost(look, _WASHES[legal]), tile_art.ANCHOR)
        self._ghost_seen = (ghost, self.now) if legal else None
        x, y = middle_of(ghost.at)
        canvas.sprite("ghost tile", x, y, alpha=0.94 if legal else 0.78, depth=OVERHEAD)
        if legal and world.content.all_pieces[ghost.piece].has_slots:
            for slot in shapes.slots(ghost.edges):
                place = within(ghost.at, slot)
                canvas.sprite("defender_board/slot", *place, tint=style.GHOST, depth=OVERHEAD + 1)
        if ore := world.patches.get(ghost.at):
            canvas.sprite(f"defender/{ore}", x - 24, y - 32, depth=LABELS)
        for route in self._ghost_routes:
            self.draw_route(route, colours.WHITE, ghost.at)

    def _price_note(self, card: Card) -> tuple[str, Colour]:
        return f"{card.title}: {cards.price(self._world, card)} gold", colours.GOLD

    def _piece_notes(self, ghost: messages.PlacePiece, card: Card) -> wording.Lines:
        world = self._world
        notes: wording.Lines = [self._price_note(card)]
        if world.board.tile(ghost.at):
            refund = prices.refund(world, ghost.at)
            towers = f" Its towers go, for {refund} gold back." if refund else ""
            notes.append((f"Replaces this tile.{towers}", colours.FROST))
        if zone := queries.new_zone(world, ghost.at):
            notes.append((wording.zone_warning(world, zone), colours.AMBER))
        return notes

    def _spawn_points_at(self, at: Hex, mouse: tuple[float, float] | None) -> list[SpawnPoint]:
        points = self._world.board.spawn_points
        if mouse:
            shown = points if sites.markers_shown(self._world) else []
            return [p for p in shown if math.dist(sites.marker_place(p), mouse) < _MARKER_REACH]
        return [
            point
            for point in points
            if at == point.at or (point.edge != shapes.HUB and at == point.at.neighbour(point.edge))
        ]
