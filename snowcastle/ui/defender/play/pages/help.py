"""The page of controls, drawn from the same table that the play screen obeys."""

from snowcastle.gui import widgets
from snowcastle.gui.widgets import Hint
from snowcastle.render import colours
from snowcastle.storage.defender_content import load_content
from snowcastle.system.input import Inputs, Prompt
from snowcastle.ui.defender.play import cards, controls
from snowcastle.ui.defender.play.controls import BINDINGS, Intent
from snowcastle.ui.defender.play.pages.page import Page

Row = tuple[str, str, list[Prompt], list[Prompt]]
"""What it does, and how by mouse, by keys and by pad."""

_COLUMNS = (12, 112, 258, 384)
_ROW = 15
_IN_THE_MENU = ("Undo", "Briefing")


class Help(Page):
    opened_by = "help"

    def draw(self) -> None:
        hud, table = self.app.hud, rows(self.app.inputs)
        box = self.draw_frame("Controls", 460, 69 + len(table) * _ROW)
        for title, x in zip(("Mouse", "Keyboard", "Gamepad"), _COLUMNS[1:], strict=True):
            hud.text(title, box.x + x, box.y + 34, colours.LILAC, "big")
        for index, (what, mouse, keys, buttons) in enumerate(table):
            y = box.y + 46 + index * _ROW
            if index % 2 == 0:
                hud.rect(box.x + 6, y, box.width - 12, _ROW, colours.NIGHT)
            hud.text(what, box.x + _COLUMNS[0], y + 4, colours.CREAM, "body")
            hud.text(mouse, box.x + _COLUMNS[1], y + 4, colours.FROST, "body")
            for prompts, x in ((keys, _COLUMNS[2]), (buttons, _COLUMNS[3])):
                widgets.hint(hud, hint_for(what, prompts), box.x + x, y + 2)
        note = "Pan follows the movement keys in Settings. The others are fixed."
        hud.text(note, box.centre[0], box.bottom - 18, colours.LILAC, "body", "centre")


def hint_for(what: str, prompts: list[Prompt]) -> Hint:
    """A stick that is to be pushed in, not tilted, says so, as does what has no button."""
    pressed = what != "Pan" and len(prompts) == 1 and "stick" in prompts[0].label
    return prompts, "Press" * pressed + "In the menu" * (not prompts and what in _IN_THE_MENU)


def rows(inputs: Inputs) -> list[Row]:
    def keys(*places: str | None) -> list[Prompt]:
        return [inputs.key_prompt(place) for place in places if place]

    def hotkeys(*places: str | None) -> list[Prompt]:
        return [controls.hotkey_prompt(inputs, place) for place in places if place]

    def pad(*buttons: str | None) -> list[Prompt]:
        return [Prompt(button, on_pad=True) for button in buttons if button]

    def bound(what: str, mouse: str, *intents: Intent) -> Row:
        bindings = [BINDINGS[intent] for intent in intents]
        return what, mouse, hotkeys(*(b.key for b in bindings)), pad(*(b.button for b in bindings))

    pieces, *others = cards.deal(load_content()).values()
    card_keys = hotkeys(*(card.key for tab in others for card in tab))
    return [
        (
            "Move the cursor",
            "Point",
            keys("up", "left", "down", "right"),
            pad("leftstick", "dpad"),
        ),
        ("Select, place", "Click, or drag a card", keys("enter"), pad("a")),
        ("Put back, close", "Right click", keys("escape"), pad("b")),
        bound("Change card", "Click it", "previous_card", "next_card"),
        bound("Change tab", "Click it", "previous_tab", "next_tab"),
        ("Take a card", "Click it", [Prompt(f"1-{len(pieces)}"), *card_keys], []),
        bound("Turn a piece", "Wheel", "turn"),
        (
            "Pan",
            "Drag the land or mini-map",
            controls.panning_keys(inputs).move_prompts(),
            pad("rightstick"),
        ),
        bound("Zoom", "Wheel", "zoom_out", "zoom_in", "zoom"),
        bound("Back to the castle", "Click it on the mini-map", "home"),
        bound("Pause and build", "The speed buttons", "hold"),
        bound("Speed", "The speed buttons", "speed"),
        bound("Upgrades", "Its button", "shop"),
        bound("Start the wave", "Its button", "start_wave"),
        bound("Undo", "Its button", "undo"),
        bound("Briefing", "Point at the figures", "briefing"),
        ("Pause menu", "Its button", keys("escape"), pad("start")),
    ]
