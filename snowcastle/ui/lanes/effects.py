"""Turns the events that are Lane Wars' own into flights, bursts, labels and sounds."""

import random
from functools import partial

from snowcastle.gui.app import App
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import Font
from snowcastle.render.particles import Particles
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes import market
from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.ui.lanes.field.strips import Strips
from snowcastle.ui.lanes.flying_icons import Flight, Flights
from snowcastle.ui.lanes.hud.cards import card_box, wallet_of
from snowcastle.ui.lanes.icons import icon_of
from snowcastle.ui.lanes.match_layout import MatchLayout
from snowcastle.ui.lanes.roster import LIVERIES, team_name

_BUYING_SOUNDS = {"creeps": "send_creep", "items": "item", "tomes": "tome"}
_SNOW = (colours.SNOW, colours.FROST, colours.ICE)
_FIRE = (colours.CREAM, colours.GOLD, colours.AMBER, colours.RED)
_MAGIC = (colours.PURPLE, colours.CREAM, colours.BLUSH)
_CONFETTI = (colours.PINK, colours.MINT, colours.GOLD, colours.LIME, colours.SNOW)
_INCOME_COINS = 7
_CAVE_SIZED_RADIUS = 10
_SPARKLE_SECONDS, _HAUL_SECONDS = 0.2, 0.8


class Effects:
    """Words are drawn on the HUD, where they stay readable however small the strips are."""

    def __init__(self, app: App, game: LanesGame, stage: MatchLayout, strips: Strips) -> None:
        self._app, self._game, self._stage, self._strips = app, game, stage, strips
        self._strip = game.content.strip
        self._flights, self._coins = Flights(), Flights()
        self._receipts: dict[tuple[str, int], Particles] = {}
        """Only the latest of each team or seat, since quick ones would print over each other."""
        self._hauls: dict[int, tuple[int, float]] = {}
        self._until_sparkle = 0.0
        self._window_size = app.world.window_size

    def on_event(self, event: object) -> None:
        match event:
            case said.Bought() if self._game.state.winner is None:
                self._bought(event)
            case said.IncomePaid():
                self._income(event)
            case said.BountyPaid(seat, team, gold, x, y) if self._game.state.players[seat].person:
                wallet = wallet_of(card_box(self._stage, self._game.state, seat))
                start, ring = self._stage.to_hud(team, x, y - 10), partial(self._play, "coin", team)
                self._coins.add(Flight("effects/coin", start, wallet, 0.6, 24, on_landing=ring))
                self._count_gold(seat, team, gold)
            case said.BountyPaid(_, team, _, x, y):
                self._burst(team, (x, y - 4), _FIRE[:2], 4, 30)
            case said.GoldMelted(team, _, x, y):
                self._burst(team, (x, y - 3), (colours.MIST, colours.GOLD), 4, 18)
                if self._is_attended(team):
                    self._play("gold_melt", team)
            case said.BlowCharged(team) if self._is_attended(team):
                self._play("blow_charged", team)
            case said.BlowFired():
                self._blow_fired(event)
            case said.BlowBegan(team, blow):
                self._play(self._game.content.blows.kinds[blow].sound, team)
            case said.ImpactLanded(team, x, y):
                self._puff("shatter", team, (x, y - 6))
                self._burst(team, (x, y - 4), _SNOW, 14)
                self._play("shatter", team)
            case said.StallUnwrapped(team, stall):
                x, y = next(at for name, at in self._strip.stalls.items() if name == stall)
                self._burst(team, (x, y - 16), _CONFETTI, 24)
                self._play("unwrap", team)
            case said.CreepArrived(_, enemy, team, lane) if self._is_too_big_for_a_cave(enemy):
                self._puff("puff_big", team, (self._strip.lanes[lane], -20))
                self._burst(team, (self._strip.lanes[lane], -24), _SNOW, 12)
            case said.SentryWarned(_, team):
                self._play("sentry_warning", team)
            case said.SentryFired(_, team, x, y):
                self._strips.zap(team, x, y)
                self._puff("shatter", team, (x, y - 14))
                self._play("sentry_zap", team)
            case said.HeroRespawned(seat, team):
                self._greet(seat, team)
                self._play("respawn", team)
            case said.TeamChanged(seat, team):
                self._greet(seat, team)
                self._tell(
                    team,
                    tr("Team {team}").format(team=team_name(self._game.content, team)),
                    colours.SNOW,
                )
                self._play("ready", team)
            case said.MineLaid(_, team, x, y):
                self._burst(team, (x, y), _SNOW, 6)
                self._play("land_mine_set", team)
            case said.MineExploded(_, team, x, y, radius):
                self._puff("puff_big", team, (x, y - 8))
                self._burst(team, (x, y - 4), _FIRE, 36, radius * 4)
                self._app.world.shake(2)
                self._play("land_mine", team)
            case said.LaneFrozen(_, team, lane):
                for y in range(int(self._strip.sentry_line), int(self._strip.hearth.top), 26):
                    spot = self._strip.lanes[lane] + random.randint(-24, 24), y + 16
                    self._puff("sparkle", team, spot)
                    self._burst(team, spot, _SNOW, 10)
                self._play("capsule", team)
            case said.Cheered(seat, team):
                self._strips.views[team].cheer(1.5)
                self._burst(team, self._head(seat), _CONFETTI, 20)
                self._play("pookie_cheer", team)
            case said.TeamKnockedOut(team):
                self._burst(team, self._fireplace, (*_FIRE, colours.NIGHT), 90, 170)
                for x in (-18, 0, 18):
                    self._puff("puff_big", team, (x, self._strip.hearth.top - abs(x) / 2))
                self._app.world.shake(5)
                self._app.audio.play("hearth_out")
            case said.MatchWon(team):
                for each in self._game.state.teams[team].arena.enemies.values():
                    self._puff("puff_big", team, (each.x, each.y - 10))

    def update(self, seconds: float) -> None:
        self._flights.update(seconds)
        self._coins.update(seconds)
        for labels in self._receipts.values():
            labels.update(seconds)
        self._until_sparkle -= seconds
        if self._until_sparkle <= 0:
            self._until_sparkle = _SPARKLE_SECONDS
            self._sparkle()

    def draw(self) -> None:
        if self._window_size != self._app.world.window_size:
            # The HUD has moved from under them.
            self._window_size = self._app.world.window_size
            self._coins, self._receipts = Flights(), {}
        self._flights.draw(self._app.world)
        self._coins.draw(self._app.hud)
        for labels in self._receipts.values():
            labels.draw(self._app.hud)

    @property
    def _fireplace(self) -> Point:
        return 0, self._strip.hearth.bottom - 14

    def _is_too_big_for_a_cave(self, enemy: str) -> bool:
        return self._game.content.arena.enemies[enemy].radius > _CAVE_SIZED_RADIUS

    def _head(self, seat: int) -> Point:
        hero = self._game.state.hero(self._game.state.players[seat])
        return hero.x, hero.y - 26

    def _sparkle(self) -> None:
        """Over a hearth that is being mended, and over the winners."""
        for team in self._game.state.teams:
            if team.mending:
                spot = random.randint(-22, 22), self._strip.hearth.bottom - random.randint(8, 40)
                self._puff("sparkle", team.number, spot)
                self._burst(team.number, spot, (colours.LIME, colours.GREEN), 3, 20)
            if team.number == self._game.state.winner:
                spot = random.randint(-120, 120), random.randint(30, 170)
                self._burst(team.number, spot, _CONFETTI, 40, 110)

    def _income(self, paid: said.IncomePaid) -> None:
        wallet = wallet_of(card_box(self._stage, self._game.state, paid.seat))
        source = self._stage.to_hud(paid.team, *self._fireplace)
        for coin in range(_INCOME_COINS):
            self._coins.add(Flight("effects/coin", source, wallet, 0.55, 30 + coin * 3, -coin / 16))
        self._tell(paid.team, tr("+{gold} gold").format(gold=paid.gold), colours.CREAM, "big")
        if paid.seat == 0:
            self._app.audio.play("income")

    def _bought(self, deal: said.Bought) -> None:
        state, team = self._game.state, deal.team
        if deal.ware in self._game.content.blows.kinds:
            return
        item = market.item_of(self._game, said.Buy(deal.seat, deal.stall, deal.ware))
        picture = icon_of(item, bought=True)
        counter, rivals = self._strip.stalls[deal.stall], state.rivals(state.teams[team])
        self._play(_BUYING_SOUNDS[deal.stall], team)
        self._puff("sparkle", team, (counter[0], counter[1] - 16))
        if deal.stall == "creeps":
            income = self._game.content.creeps[deal.ware].income
            self._announce(deal, tr("+{gold} income").format(gold=income), colours.LIME)
            # The army is dealt among the rivals, so each recruit flies to the next in turn.
            turn = sum(state.teams[team].army.values())
            target, lane = rivals[turn % len(rivals)].number, state.teams[team].aims.get(deal.ware)
            self._send_off(picture, team, counter, target, lane)
            return
        if deal.ware == "menace":
            for rival in rivals:
                self._send_off(picture, team, counter, rival.number)
        elif deal.ware == "repair_pack":
            self._fly(picture, team, counter, team, self._fireplace, (colours.LIME, colours.SNOW))
            self._play("repair", team)
        elif deal.stall == "tomes":
            for member in state.members(state.teams[team]):
                self._fly(picture, team, counter, team, self._head(member.seat), _MAGIC)
        else:
            self._fly(picture, team, counter, team, self._head(deal.seat), _FIRE[:2])
        self._announce(deal, tr(deal.title), colours.SNOW)

    def _blow_fired(self, fired: said.BlowFired) -> None:
        x = 0 if fired.lane is None else self._strip.lanes[fired.lane]
        picture, stall = f"lanes/blow.{fired.blow}", self._strip.stalls["tomes"]
        self._fly(picture, fired.team, stall, fired.target, (x, self._strip.front_line / 2), _SNOW)
        self._play("send_creep", fired.team)
        if self._is_attended(fired.target):
            self._app.audio.play("blow_warning")

    def _count_gold(self, seat: int, team: int, gold: int) -> None:
        """Coins that are picked up in a run add up in one label."""
        total, since = self._hauls.get(seat, (0, 0.0))
        now = self._game.state.now
        total = gold + (total if now - since < _HAUL_SECONDS else 0)
        self._hauls[seat] = total, now
        x, y = self._head(seat)
        labels = self._receipts["haul", seat] = Particles()
        labels.label(f"+{total}", *self._stage.to_hud(team, x + 18, y), colours.GOLD, "big")

    def _is_attended(self, team: int) -> bool:
        return any(player.person and player.team == team for player in self._game.state.players)

    def _announce(self, deal: said.Bought, words: str, colour: Colour) -> None:
        """Bots buy by the dozen, and their words would only bury the people's."""
        if self._game.state.players[deal.seat].person:
            self._tell(deal.team, words, colour)

    def _tell(self, team: int, words: str, colour: Colour, font: Font = "small") -> None:
        above_chimney = self._stage.to_hud(team, 0, self._strip.hearth.top - 36)
        self._receipts["team", team] = Particles()
        self._receipts["team", team].label(words, *above_chimney, colour, font)

    def _send_off(
        self, picture: str, team: int, counter: Point, rival: int, lane: int | None = None
    ) -> None:
        """Only a person's flies to its own lane: a bot's would give its aim away too early."""
        lanes, team_style = self._strip.lanes, LIVERIES[team]
        cave = (
            lanes[lane] if lane is not None and self._is_attended(team) else random.choice(lanes),
            0,
        )
        self._fly(picture, team, counter, rival, cave, (team_style.light, team_style.trim))

    def _fly(
        self, picture: str, team: int, start: Point, to: int, end: Point, sparks: tuple[Colour, ...]
    ) -> None:
        def land() -> None:
            self._puff("puff" if to == team else "puff_big", to, end)
            self._burst(to, end, sparks, 16)

        origin = self._stage.shift(team) + start[0], self._stage.drop(team) + start[1] - 24
        goal = self._stage.shift(to) + end[0], self._stage.drop(to) + end[1]
        flight = Flight(picture, origin, goal, 0.65, 30, on_landing=land)
        if to != team:
            flight.seconds, flight.balloon = 1.2 + 0.3 * abs(to - team), f"lanes/balloon.{team}"
        self._flights.add(flight)

    def _greet(self, seat: int, team: int) -> None:
        self._puff("puff_big", team, self._head(seat))
        self._burst(team, self._head(seat), (LIVERIES[team].light, colours.SNOW), 20)

    def _puff(self, name: str, team: int, at: Point) -> None:
        self._strips.views[team].particles.puff(self._app.sprites[f"effects/{name}"], *at)

    def _burst(
        self, team: int, at: Point, sparks: tuple[Colour, ...], count: int, speed: float = 70
    ) -> None:
        self._strips.views[team].particles.burst(*at, sparks, count, speed, life=0.7)

    def _play(self, name: str, team: int) -> None:
        self._strips.views[team].speaker.play(name, 0)
