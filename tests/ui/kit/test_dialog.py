from snowcastle.ui.kit.dialog import Dialog
from snowcastle.ui.kit.menu import Item


def test_a_dialog_makes_room_for_a_note_only_while_it_shows_and_its_rows_stay_put(desk):
    items = [Item("Plain"), Item("Dial", adjust=lambda way: None, value="1", note="Turn it.")]
    desk.screen.open(Dialog(desk.app, "Title", items))
    desk.wait(0.2)
    row, (_, foot) = desk.find("Dial"), desk.find("Back")
    desk.tap("Down")
    assert desk.find("Dial") == row
    assert desk.find("Back")[1] > foot
    assert desk.sees("←→ Change")


def test_prompts_go_back_to_the_keyboard_when_the_last_pad_is_unplugged(desk):
    pad = desk.plug_in_pad()
    pad.tap("right")
    assert not desk.sees("Enter")
    pad.unplug()
    assert desk.sees("Enter")
