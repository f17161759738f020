"""A Lane Wars match with no bots, and a few words for staging things in it."""

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.engine.schedule import RunningWave
from snowcastle.rules.engine.waves import Subwave, Wave
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.layouts import deal_seats, new_state
from snowcastle.rules.lanes.messages import Buy
from snowcastle.storage.lanes_content import load_content
from tests.rules.helpers import of

CONTENT = load_content()
STRIP, ITEMS, KINDS = CONTENT.strip, CONTENT.items, CONTENT.arena.enemies


class Scene:
    """With no people, the match has just begun. With some, it is the warm-up."""

    def __init__(self, teams=2, size=1, people=0, seed=1, length="classic", handicaps=()):
        content = CONTENT.at_length(length)
        seats = deal_seats((teams, size), [seat % teams for seat in range(people)])
        for seat, level in enumerate(handicaps):
            seats[seat] = seats[seat]._replace(handicap=level)
        self.game = LanesGame(content, new_state(content, seats, seed))
        self.state = self.game.state
        self.players, self.teams = self.state.players, self.state.teams
        self._last_id = 10_000
        self.send()

    def hero(self, seat=0):
        return self.state.hero(self.players[seat])

    def put(self, seat, x, y):
        self.game.arenas[self.players[seat].team].physics.place(self.hero(seat), x, y)
        return self.hero(seat)

    def enemy(self, kind, x, y, team=0, **more):
        self._last_id += 1
        own_wave = RunningWave(0, Wave([Subwave([])]), subwave=1, alive={self._last_id: 1})
        self.state.schedule.running.append(own_wave)
        return self.game.arenas[team].spawn(self._last_id, kind, (x, y), **more)

    def target(self, x, y, team=0, toughness=1000, kind="dummy"):
        """An enemy that never decides anything."""
        enemy = self.enemy(kind, x, y, team, toughness=toughness)
        enemy.activity, enemy.until = "idle", 1e9
        return enemy

    def send(self, *commands):
        return self.game.step(commands)

    def why_not(self, command):
        refusal = self.game.refusal(command)
        return refusal and refusal.code

    def hold(self, seat, **held):
        return self.send(Steer(seat, HeroInput(**held)))

    def play(self, seconds):
        return [event for _ in range(round(seconds * 60)) for event in self.game.step(())]

    def wait_for(self, kind, seconds=120):
        """How long it took for such an event."""
        for tick in range(1, round(seconds * 60) + 1):
            if of(kind, self.game.step(())):
                return tick / 60
        raise AssertionError(f"no {kind.__name__} came")

    def buy(self, seat, stall, ware, times=1):
        """At the stalls, with gold that is found for the purpose."""
        player, events = self.players[seat], []
        gold = player.gold
        self.put(seat, *STRIP.respawn)
        for _ in range(times):
            player.gold = 100_000
            assert self.game.refusal(Buy(seat, stall, ware)) is None
            events += self.send(Buy(seat, stall, ware))
        player.gold = gold
        return events

    def skip_to(self, seconds):
        """Moves the match's clock on, as if every wave before then had been beaten."""
        self.state.started_tick = self.state.ticks - round(seconds * 60)
        self.state.schedule.waves_started = int(seconds // 30)

    def next_wave(self):
        """Everything that happens from just before it until all its enemies have come out."""
        self.skip_to(self.game.wave * 30 + 29.9)
        return self.play(CONTENT.rules.waves.spread_seconds + 2.2)

    def kill_hero(self, seat):
        combat.hurt_hero(self.game.arenas[self.players[seat].team], self.hero(seat), 1e9)
        return self.send()

    def topple(self, *teams):
        for team in teams:
            combat.hurt_structure(self.game.arenas[team], self.teams[team].hearth, 1e9)
        return self.send()

    def damage_a_second(self, seat=0, seconds=12):
        target = self.target(-96, 70, self.players[seat].team)
        self.put(seat, -96, 110)
        self.hold(seat, throw=True)
        self.play(seconds)
        self.hold(seat)
        self.play(0.5)
        self.game.arenas[self.players[seat].team].remove_enemy(target)
        return (target.max_health - target.health) / seconds
