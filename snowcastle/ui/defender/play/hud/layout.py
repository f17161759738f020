"""Draws the whole HUD, from the bottom layer to the tooltips."""

from functools import partial

from snowcastle.rules.defender.enemy_arrays import EnemyArrays
from snowcastle.rules.defender.hexes import opposite
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import wording
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.hud import hand, readouts, seats
from snowcastle.ui.defender.play.hud.buttons import Buttons
from snowcastle.ui.defender.play.hud.guide import Guide
from snowcastle.ui.defender.play.hud.minimap import BoardMinimap
from snowcastle.ui.defender.play.session import Session
from snowcastle.ui.defender.play.team import Team
from snowcastle.ui.defender.play.wording import Lines

_NORTH, _ROAD_ROOM = 1, 14
_NOTE_SECONDS = 4
"""A cursor always rests somewhere, so its note and its route must not hide the fight for ever."""


class Layout:
    def __init__(self, session: Session, team: Team) -> None:
        self._session, self._team = session, team
        self._buttons = Buttons(session, team)
        self.minimap = BoardMinimap(session, team)
        self.guide = Guide(session.app, session.world)

    def draw(self, enemies: EnemyArrays) -> None:
        session, team = self._session, self._team
        hud, world, announcer = session.app.hud, session.world, session.announcer
        readouts.draw_lives_and_gold(hud, world, session.screen.age)
        tip = readouts.draw_next_wave(hud, world, announcer.preview, announcer.weak_in_the_air)
        tip += readouts.draw_goal(hud, world)
        bars = session.notices.siege_bars = readouts.draw_sieges(hud, world)
        tip += readouts.siege_tip(hud, world, bars, announcer.siege)
        tip += readouts.draw_ore(hud, world, session.bank)
        tip += self._buttons.draw_orders() + self._buttons.draw_tools()
        self.minimap.draw(enemies)
        self._draw_guide()
        card_note, card_x = hand.draw(session, team)
        if not session.screen.overlays:
            self._draw_players(card_note, card_x, tip)

    def _draw_players(self, card_note: Lines, card_x: float, tip: Lines) -> None:
        """`tip` is about the part of the HUD under the mouse."""
        session, team, notices = self._session, self._team, self._session.notices
        notices.place_banner()  # first, since the rest makes way for it
        hud, floor = session.app.hud, notices.floor
        notes = {builder: self._draw_cursor(builder) for builder in team}
        if team.is_pair:
            floor = round(min(floor, *(seats.draw_seat(session, each).y - 2 for each in team)))
        elif not session.screen.watching:
            seats.draw_invitation(session, team)
        notices.draw_beacons(None if team.mouse.builder.is_busy else team.mouse.builder.go_to)
        if session.screen.speed == 0:
            readouts.draw_stopped_clock(hud)
        notices.draw_banner()
        # Two notes at once would hide each other and the board.
        speaker = max(team, key=lambda builder: (bool(notes[builder]), builder.active_at))
        self._draw_note(speaker, notes[speaker])
        for builder in team:
            if builder.panel:
                builder.panel.show(builder.marks, builder.controls.has_mouse, team.is_pair)
        for builder in team if team.is_pair else ():
            seats.draw_tag(session, builder)
        panels = [each.panel.box for each in team if each.panel]
        toasts = notices.draw_toasts(floor, panels, [each.cursor_box for each in team])
        seats.draw_proposal(session, team)
        if card_note and toasts:
            card_x = max(card_x, toasts + style.bubble_width(card_note) // 2 + 2)
        style.bubble(hud, card_note, card_x, notices.floor + 2)
        if hud.mouse and not team.mouse.builder.panel:
            style.bubble(hud, tip, hud.mouse[0], hud.mouse[1] - 8, hud.mouse[1] + 16)
        if not any(notices.refusal == text for text, _ in notes[speaker]):
            notices.draw_refusal()

    def _draw_cursor(self, builder: Builder) -> Lines:
        """Returns what to say about the place under it."""
        marks, held, pair = builder.marks, builder.planner.held, self._team.is_pair
        marks.colour = style.PLAYER_COLOURS[builder.number] if pair else style.CURSOR
        marks.draw_landing_place()
        if held:
            marks.draw_places_for(held)
        if builder.panel or not builder.pointing_at_board:
            return []
        if pair or not held:
            marks.draw_cursor(whole_hexes=pair or builder.mouse is None)
        if held:
            notes = marks.draw_ghost(held)
            return [] if builder.is_filling else notes
        in_view = builder.mouse or self._session.camera.shows(*builder.planner.place)
        if builder.idle_seconds > _NOTE_SECONDS or not in_view:
            return []
        return marks.explain(builder.focus if builder.mouse else None)

    def _draw_guide(self) -> None:
        session, builder = self._session, self._team.last_active
        box = session.guide_box = self.guide.box(builder)
        if not box or any(each.panel and each.panel.box.overlaps(box) for each in self._team):
            return
        self.guide.draw(builder, partial(session.perform, "skip_guide", builder.number))
        if not builder.is_busy:
            builder.marks.point_out([(goal.x, goal.y) for goal in self.guide.goals])

    def _draw_note(self, builder: Builder, note: wording.Lines) -> None:
        session, planner = self._session, builder.planner
        canvas, hud, notices = session.app.world, session.app.hud, session.notices
        x, y = planner.place
        (middle, above), below = canvas.to_hud(x, y - 46), canvas.to_hud(x, y + 60)[1]
        if planner.holds_piece and (tile := session.world.board.tile(planner.at.neighbour(_NORTH))):
            # A road that comes down to meet the piece must stay in sight.
            aside = (style.bubble_width(note) // 2 + _ROAD_ROOM) * (opposite(_NORTH) in tile.edges)
            middle += aside if middle < hud.width / 2 else -aside
        edge = builder.marks.colour if self._team.is_pair else style.BUBBLE_EDGE
        above, clear_of_orders = min(above, notices.floor), readouts.ORE_WIDTH + 6
        style.bubble(hud, note, middle, above, below, notices.ceiling, clear_of_orders, edge)
