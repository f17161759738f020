"""Who plays each seat, with what help, and at which difficulty. All can change in mid-run."""

from dataclasses import replace
from functools import partial

from snowcastle.bots.coop import PARTNER, new_bot
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.i18n import N_, tr
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.coop.assists import Assists
from snowcastle.rules.coop.messages import SetAssists, SetDifficulty, SetJob
from snowcastle.rules.coop.state import SEATS
from snowcastle.storage.campaign import update_campaign
from snowcastle.storage.couple import update_player
from snowcastle.system.input import Device
from snowcastle.ui.arena.steering import Steering
from snowcastle.ui.coop import refusals
from snowcastle.ui.coop.couple.assists import assist_items
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels.menus import Menus
from snowcastle.ui.coop.words import DIFFICULTY_TITLES

_ASSISTS_NOTE = N_("Auto-throw, no holding, extra hearts, or let the bot take over.")


class Seating:
    def __init__(self, stage: PlayContext, menus: Menus) -> None:
        self.steering = Steering()
        self._stage, self._menus = stage, menus
        self._difficulty = stage.game.state.difficulty
        """As chosen. A paused game has yet to hear of it."""

    def settle(self) -> None:
        """Gives each person their remembered assists, and the bot every seat that is left."""
        for seat in SEATS:
            if device := self._stage.devices.get(seat):
                self.drop_in(seat, device)
            elif seat not in self._stage.run.bots:
                self.drop_out(seat)

    def hand_out_jobs(self) -> None:
        """In a new run, each person starts with the job that they last picked."""
        stage = self._stage
        for seat in stage.devices if stage.game.state.ticks == 0 else ():
            command = SetJob(seat, stage.couple.players[seat].job)
            if not stage.game.refusal(command):
                stage.run.send(command)

    def drop_in(self, seat: int, device: Device) -> None:
        self._stage.run.bots.pop(seat, None)
        self._stage.devices[seat] = device
        self._hand_over(seat, self._stage.couple.players[seat].assists)

    def drop_out(self, seat: int) -> None:
        stage = self._stage
        stage.devices.pop(seat, None)
        stage.run.bots[seat] = new_bot(PARTNER, stage.game, seat)
        stage.run.send(Steer(seat, HeroInput()))
        self._menus.show(seat, None)
        self._hand_over(seat, Assists())

    def items(self) -> list[Item]:
        """For the pause and defeat menus."""
        stage = self._stage
        note = tr("Cosy is gentle, and Hard is fierce. Change it between any two waves.")
        refusal = refusals.words(stage.game.refusal(SetDifficulty(self._difficulty)))
        difficulty = Item(
            tr("Difficulty"),
            None,
            self._step_difficulty,
            tr(DIFFICULTY_TITLES[self._difficulty]),
            refusal,
            note,
        )
        assists = [
            Item(
                tr("Assists: {name}").format(name=stage.name(seat)),
                partial(self._open_assists, seat),
                note=tr(_ASSISTS_NOTE),
            )
            for seat in sorted(stage.devices)
        ]
        return [difficulty, *assists]

    def _hand_over(self, seat: int, assists: Assists) -> None:
        self.steering.reset()
        if assists != self._stage.game.state.assists[seat]:
            self._stage.run.send(SetAssists(seat, assists))

    def _step_difficulty(self, way: int) -> None:
        names = list(self._stage.game.rules.difficulties)
        self._difficulty = names[(names.index(self._difficulty) + way) % len(names)]
        self._stage.run.send(SetDifficulty(self._difficulty))
        update_campaign(lambda stored: replace(stored, difficulty=self._difficulty))

    def _open_assists(self, seat: int) -> None:
        stage = self._stage

        def change(assists: Assists) -> None:
            stage.couple = update_player(seat, assists=assists)
            stage.run.send(SetAssists(seat, assists))

        def leave_seat() -> None:
            dialog.close()
            self.drop_out(seat)
            stage.app.audio.play("leave")

        def items() -> list[Item]:
            alone = tr("One of you has to stay.") if len(stage.devices) == 1 else None
            note = tr("Take a break. Press Use at any time to come back.")
            return [
                *assist_items(stage.couple.players[seat].assists, change),
                Item(tr("Let the bot play"), leave_seat, refusal=alone, note=note),
                Item(tr("Back"), lambda: dialog.close()),
            ]

        dialog: Dialog = Dialog(stage.app, stage.name(seat), items, width=240)
        stage.app.screen.open(dialog)
