"""The buttons down the right of the screen. Drawing returns the tip for the one pointed at."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.defender import messages, ore, prices
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.play import run_wording, wording
from snowcastle.ui.defender.play.camera import CLOSE, FAR
from snowcastle.ui.defender.play.controls import Action
from snowcastle.ui.defender.play.hud import readouts
from snowcastle.ui.defender.play.session import SPEEDS, Session
from snowcastle.ui.defender.play.team import Team
from snowcastle.ui.defender.play.wording import Lines

WIDTH = 98
_RELIC_COLUMNS, _RELIC_ROWS, _RELIC_CELL = 6, 3, 13


class Buttons:
    def __init__(self, session: Session, team: Team) -> None:
        self._session, self._team, self._hud = session, team, session.app.hud

    def draw_orders(self) -> Lines:
        session, hud, world = self._session, self._hud, self._session.world
        player, said = self._team.mouse.builder.number, []
        box = Box(
            hud.width - readouts.ORE_WIDTH - 3, readouts.ORE_HEIGHT + 5, readouts.ORE_WIDTH, 19
        )
        self._button(box, tr("Upgrades"), "shop", style.VELVET, keyed=True)
        if any(not session.game.refusal(messages.BuyUpgrade(name)) for name in world.content.shop):
            hud.centred("defender/star", box.x, box.y + 2 - (session.screen.age % 0.8 < 0.4))

        box, refusal = box._replace(y=box.bottom + 2), session.why_not(messages.Leave(player))
        bonus = sum(ore.siege_bonus(world.content, world.state).values())
        forfeit = bonus and world.state.sieges.current
        ramp = style.DULL if refusal else style.RUBY if forfeit else style.MOSS
        if self._button(box, session.leave_word, "leave", ramp):
            said = [(refusal or run_wording.about_leaving(world), colours.FROST)]
        if bonus:
            box = box._replace(y=box.bottom + 1, height=11)
            words = tr("Bonus +{ore} at stake") if forfeit else tr("Bonus +{ore} ore")
            ink, words = style.SALMON if forfeit else colours.LIME, words.format(ore=bonus)
            width = max(box.width, text_width(words) + 4)
            plate = box._replace(x=box.right - width, width=width)
            widgets.rounded(hud, plate, colours.INK, 0.9)
            hud.text(words, plate.centre[0], plate.y + 3, ink, align="centre")
            said += run_wording.about_bonus(world) if hud.hotspot(plate) else []

        if world.state.phase == "build":
            goal, untimed = readouts.goal_box(hud), world.state.schedule.grace_left is None
            ramp = style.DULL if session.why_not(messages.StartWave(player)) else style.BRASS
            label = tr("Start Wave") if untimed else tr("Start Now")
            self._button(
                Box(goal.right - 96, goal.bottom + 2, 96, 19), label, "start_wave", ramp, True
            )
        return said + self._draw_relics(box._replace(y=box.bottom + 2, height=19))

    def draw_tools(self) -> Lines:
        """Buttons for a mouse or keys, and for a pad the hints that take their place."""
        self._draw_speeds()
        hud, builder = self._hud, self._team.mouse.builder
        left, top = hud.width - WIDTH - 3, hud.height - 46
        if builder.controls.pad:
            self._draw_pad_hints(left, top)
            return []
        zoom = self._session.camera.zoom
        for index, (label, way, limit) in enumerate((("-", -1, FAR), ("+", 1, CLOSE))):
            ramp = style.DULL if zoom == limit else style.TIMBER
            change = partial(self._session.zoom_to, zoom + way)
            style.button(hud, Box(left + index * 22, top, 21, 17), label, change, ramp)
        self._button(Box(left + 44, top, WIDTH - 44, 17), tr("Menu"), "pause")
        return self._draw_shortcuts(Box(left, top - 19, WIDTH, 17))

    def _draw_shortcuts(self, box: Box) -> Lines:
        session, player = self._session, self._team.mouse.builder.number
        world, state, words = session.world, session.world.state, ""
        costs = (prices.upgrade_cost(world, tower) for tower in state.towers)
        affordable = not state.guided and any(cost and cost <= state.gold for cost in costs)
        ramp = style.TIMBER if affordable else style.DULL
        if self._button(box, tr("Upgrade all"), "upgrade_all", ramp):
            words = session.why_not(messages.UpgradeAll()) or wording.about_upgrade_all(world)
        undo = Box(box.x, box.y - 19, WIDTH // 2 - 8, 17)
        if (about := wording.about_undo(world, player)) and self._button(undo, tr("Undo"), "undo"):
            words = about
        tools = Box(undo.right + 1, undo.y, WIDTH - undo.width - 1, 17)
        if self._button(tools, tr("Tools"), "wheel", keyed=True):
            words = tr("The stamp, the whole map, how far enemies get, and more.")
        return [(words, colours.FROST)]

    def _draw_relics(self, box: Box) -> Lines:
        """The newest, when there are too many to show."""
        session, hud, content = self._session, self._hud, self._session.world.content
        state, said = session.world.state, []
        if state.offer:
            ramp = style.BRASS if session.screen.age % 1 < 0.6 else style.PAPER
            self._button(box, tr("Choose a relic"), "relics", ramp)
            box = box._replace(y=box.bottom + 2)
        if shown := state.relics[-_RELIC_COLUMNS * _RELIC_ROWS :]:
            box = box._replace(height=-(-len(shown) // _RELIC_COLUMNS) * _RELIC_CELL + 4)
            widgets.rounded(hud, box, colours.INDIGO, 0.85)
        for index, name in enumerate(shown):
            row, column = divmod(index, _RELIC_COLUMNS)
            x, y = box.x + 3 + column * _RELIC_CELL, box.y + 2 + row * _RELIC_CELL
            cell, relic = Box(x, y, _RELIC_CELL, _RELIC_CELL), content.relics[name]
            hud.centred(icons.of_relic(content, name), *cell.centre)
            if hud.hotspot(cell, partial(self._click, "relics")):
                said = [(tr(relic.title), colours.GOLD), (tr(relic.about), colours.FROST)]
        return said

    def _draw_speeds(self) -> None:
        hud, session = self._hud, self._session
        frame = Box(hud.width - WIDTH - 3, hud.height - 27, WIDTH, 24)
        style.plaque(hud, frame)
        for speed in SPEEDS:
            box = Box(frame.x + 5 + speed * 22, frame.y + 4, 22, 15)
            hovered = hud.hotspot(box, partial(session.set_speed, speed))
            chosen, edge = speed == session.screen.speed, colours.SNOW if hovered else colours.INK
            style.raised(hud, box, style.BRASS if chosen else style.DULL, edge)
            ink, (x, y) = style.BARK if chosen else colours.FROST, box.centre
            if speed == 0:
                hud.centred("defender/pause", x, y - 1, tint=ink)
            for arrow in range(speed):
                hud.centred("defender/play", x + 2 - speed * 2 + arrow * 4, y - 1, tint=ink)

    def _draw_pad_hints(self, left: int, top: int) -> None:
        prompts = self._team.mouse.builder.controls.prompts
        hints = [
            (prompts("wheel"), tr("Tools")),
            (prompts("zoom"), tr("Zoom")),
            (prompts("speed"), tr("Speed")),
            (prompts("stop_time"), tr("Stop time")),
        ]
        widgets.rounded(self._hud, Box(left + 10, top - 36, WIDTH - 10, 54), colours.INK, 0.85)
        for row, hint in enumerate(hints):
            widgets.hint(self._hud, hint, left + 13, top - 34 + row * 13, colours.FROST)

    def _button(
        self,
        box: Box,
        label: str,
        action: Action,
        ramp: style.Ramp = style.TIMBER,
        keyed: bool = False,
    ) -> bool:
        """A `keyed` one shows its key, or else the button of the wheel that it is on."""
        controls = self._team.mouse.builder.controls
        key = controls.prompt(action) or controls.prompt("wheel") if keyed else None
        return style.button(self._hud, box, label, partial(self._click, action), ramp, key=key)

    def _click(self, action: Action) -> None:
        self._session.perform(action, self._team.mouse.builder.number)
