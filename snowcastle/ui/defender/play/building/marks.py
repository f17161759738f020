"""Shows on the board what one player's press would do: ghosts, open spots, routes and ranges."""

import math

import numpy as np

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import LABELS, MARKS, OVERHEAD
from snowcastle.render.colours import Colour
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender import prices, queries, shapes
from snowcastle.rules.defender.board import SpawnPoint
from snowcastle.rules.defender.columns import Floats
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import PlacePiece, PlaceStamp
from snowcastle.rules.defender.state import Tile
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.board import sites, tile_art
from snowcastle.ui.defender.board.effects import range_ring
from snowcastle.ui.defender.board.land import look_of
from snowcastle.ui.defender.board.projection import CLIFF, HEX_WIDTH, middle_of, pixels, within
from snowcastle.ui.defender.board.terrain import FALL_SECONDS
from snowcastle.ui.defender.board.towers import draw_link, portrait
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
    def __init__(self, canvas: WorldCanvas, game: DefenderGame, planner: Planner) -> None:
        self._canvas, self._game, self._world, self._planner = canvas, game, game.world, planner
        self._ghost_picture = f"ghost tile {planner.player}"
        self._ghost_key: object = None
        self._ghost_seen: tuple[PlacePiece, float] | None = None
        self._ghost_routes: list[Floats] = []
        self._spots_key: object = None
        self._spots: list[Hex] = []
        self.now = 0.0
        self.colour = colours.WHITE
        """Of the cursor."""

    def draw_places_for(self, card: Card) -> None:
        canvas, world, planner = self._canvas, self._world, self._planner
        if card.kind == "piece":
            if (key := (card, world.board)) != self._spots_key:
                self._spots_key, self._spots = key, queries.open_spots(world, card.name)
            for at in self._spots:
                x, y = middle_of(at)
                plain = not (at in world.patches or at in world.terrain or world.slot_count(at))
                picture = "defender_hexes/open_spot"
                canvas.sprite(picture, x, y + 10, alpha=1 if plain else 0.5, depth=MARKS + 2)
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

    def draw_ghost(self, card: Card) -> wording.Lines:
        """Returns what to say about it."""
        canvas, world, planner = self._canvas, self._world, self._planner
        refusal = why_not(self._game, command := planner.command(card))
        tint = style.SALMON if refusal else colours.WHITE
        notes: wording.Lines = [(refusal, style.SALMON)] if refusal else []
        if isinstance(command, PlacePiece | PlaceStamp):
            towers = command.towers if isinstance(command, PlaceStamp) else ()
            ghost = PlacePiece(command.piece, command.at, command.edges)
            self._draw_piece(ghost, towers, legal=not refusal)
            return notes or self._piece_notes(ghost, towers)
        if card.kind == "tower" and planner.slot is not None:
            return notes + self._draw_tower(card.name, planner.at, planner.slot, tint)
        self.draw_hex_cursor(planner.at, style.SALMON if refusal else style.GHOST)
        (x, y), picture = middle_of(planner.at), cards.icon_of(world.content, card)
        if card.kind == "mine" and (ore := world.patches.get(planner.at)):
            x, y = sites.ore_place(world, planner.at)
            y, picture = y + 11, f"defender_board/mine_{ore}"
        canvas.sprite(picture, x, y - 6, tint=tint, alpha=0.85, depth=OVERHEAD)
        return notes or [_price_note(card.title, cards.price(world, card))]

    def draw_landing_place(self) -> None:
        """The ghost of a piece that has just been laid waits under it while it falls."""
        if self._ghost_seen and self.now - self._ghost_seen[1] < FALL_SECONDS:
            ghost = self._ghost_seen[0]
            tile = self._world.board.tile(ghost.at)
            if tile and (tile.piece, tile.edges) == (ghost.piece, ghost.edges):
                self._canvas.sprite(self._ghost_picture, *middle_of(ghost.at), depth=MARKS + 2)

    def draw_cursor(self, whole_hexes: bool) -> None:
        at, slot = self._planner.at, self._planner.slot
        if slot is not None and slot < self._world.slot_count(at):
            self.draw_slot(at, slot)
        elif whole_hexes:
            self.draw_hex_cursor(at, self.colour)

    def explain(self, mouse: tuple[float, float] | None) -> wording.Lines:
        """Draws the routes from the cursor's place, and returns what to say about it."""
        world, at = self._world, self._planner.at
        if self._planner.slot is not None and world.board.tile(at):
            return []
        points = self._spawn_points_at(at, mouse)
        for point in points:
            self.draw_route(queries.route(world, point), colours.RED)
        if points and mouse:
            return [(tr("Enemies come in here."), style.SALMON)]
        return [] if world.state.guided else wording.about_hex(world, at)

    def draw_slot(self, at: Hex, slot: int) -> None:
        x, y = np.round(pixels(*self._world.slot_place(at, slot)))
        if tower := self._world.tower_at(at, slot):
            post = self._world.posts[tower.id]
            self.draw_range(pixels(*post.point), post.stats.range, self.colour)
        cursor = "defender_board/slot_cursor"
        self._canvas.sprite(cursor, x, y, self.now, tint=self.colour, depth=MARKS + 8)

    def draw_range(self, place: tuple[float, float], units: float, tint: Colour) -> None:
        ring = range_ring(self._canvas, units).frames[0]
        self._canvas.sprite(ring, round(place[0]), round(place[1]), tint=tint, depth=MARKS + 7)

    def draw_hex_cursor(self, at: Hex, tint: Colour) -> None:
        """The second player's is a little higher, so that both show on one hex."""
        x, y = middle_of(at)
        y += 0 if self._world.board.tile(at) or at in self._world.state.energized else CLIFF
        y -= 3 * self._planner.player
        self._canvas.sprite("defender_hexes/cursor", x, y, self.now, tint=tint, depth=OVERHEAD + 3)

    def draw_route(self, route: Floats, tint: Colour, ghost: Hex | None = None) -> None:
        """Dots that march towards the castle: under the enemies, but over a `ghost` tile."""
        x, y = np.round(pixels(*route[int(self.now * 14) % _DOT_SPACING :: _DOT_SPACING].T))
        dot = self._canvas.sprites["defender_board/step"].frames
        depth = np.full(len(x), MARKS + 6)
        if ghost:
            middle_x, middle_y = middle_of(ghost)
            depth[np.hypot(x - middle_x, y - middle_y) < HEX_WIDTH / 2] = OVERHEAD + 2
        self._canvas.many(dot, 0, x, y, tint=tint, depth=depth)

    def _draw_tower(self, name: str, at: Hex, slot: int, tint: Colour) -> wording.Lines:
        canvas, world = self._canvas, self._world
        (x, y), fires_from = np.round(self._planner.place), pixels(*world.firing_place(at, slot))
        lone, free = not world.board.tile(at), not world.tower_at(at, slot)
        if free:
            self.draw_range(fires_from, world.stats(name, 1, at).range, tint)
            picture = portrait(canvas.sprites, icons.tower_art(world.content, name))
            canvas.sprite(picture, x, y, tint=tint, alpha=0.8)
        if free and lone:
            draw_link(canvas, complex(x, y), complex(*fires_from), self.now)
        notes = [(wording.overcharge(world), colours.GOLD)] * (at in world.state.energized)
        return notes + [(wording.about_lone_tower(), colours.MIST)] * lone

    def _draw_piece(self, ghost: PlacePiece, towers: tuple[str, ...], legal: bool) -> None:
        canvas, world = self._canvas, self._world
        if (key := (ghost, legal, world.board)) != self._ghost_key:
            self._ghost_key, self._ghost_routes = key, queries.ghost_routes(world, ghost)
            look = look_of(world, Tile(ghost.at, ghost.piece, ghost.edges))
            picture = tile_art.ghost(look, _WASHES[legal])
            canvas.sprites.add(self._ghost_picture, picture, tile_art.ANCHOR)
        self._ghost_seen = (ghost, self.now) if legal else None
        x, y = middle_of(ghost.at)
        canvas.sprite(self._ghost_picture, x, y, alpha=0.94 if legal else 0.7, depth=OVERHEAD)
        slots = shapes.slots(ghost.edges, world.content.all_pieces[ghost.piece].slots)
        for index, slot in enumerate(slots if legal else ()):
            place = within(ghost.at, slot)
            canvas.sprite("defender_board/slot", *place, tint=style.GHOST, depth=OVERHEAD + 1)
            if index < len(towers):
                tower = portrait(canvas.sprites, icons.tower_art(world.content, towers[index]))
                canvas.sprite(tower, *place, alpha=0.9, depth=OVERHEAD + 3)
        if ore := world.patches.get(ghost.at):
            canvas.sprite(f"defender/{ore}", x - 24, y - 32, depth=LABELS)
        for route in self._ghost_routes:
            self.draw_route(route, colours.WHITE, ghost.at)

    def _piece_notes(self, ghost: PlacePiece, towers: tuple[str, ...]) -> wording.Lines:
        world, at = self._world, ghost.at
        piece = world.content.all_pieces[ghost.piece]
        notes = [_price_note(piece.title, prices.stamp_cost(world, ghost.piece, towers))]
        if ghost.piece in world.content.rare_pieces:
            notes = [(tr(piece.title), colours.GOLD), (tr(piece.about), colours.FROST)]
        if towers:
            notes.append((wording.about_stamp(world.content, towers), colours.ICE))
        if refund := prices.refund(world, at):
            words = tr("Replaces this tile. Its towers go, for {gold} gold back.")
            notes.append((words.format(gold=refund), colours.FROST))
        elif world.board.tile(at):
            notes.append((tr("Replaces this tile."), colours.FROST))
        if not piece.bridge:
            notes += wording.about_terrain(world, at)[1:]
        if zone := queries.new_zone(world, at):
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


def _price_note(title: str, gold: int) -> tuple[str, Colour]:
    return tr("{card}: {gold} gold").format(card=tr(title), gold=gold), colours.GOLD
