from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item


def test_a_dialog_makes_room_for_a_note_only_while_it_shows_and_its_rows_stay_put(driver):
    items = [Item("Plain"), Item("Dial", adjust=lambda way: None, value="1", note="Turn it.")]
    driver.screen.open(Dialog(driver.app, "Title", items))
    driver.wait(0.2)
    row, (_, foot) = driver.find("Dial"), driver.find("Back")
    driver.tap("Down")
    assert driver.find("Dial") == row
    assert driver.find("Back")[1] > foot
    assert driver.sees("←→ Change")


def test_prompts_go_back_to_the_keyboard_when_the_last_pad_is_unplugged(driver):
    pad = driver.plug_in_pad()
    pad.tap("right")
    assert not driver.sees("Enter")
    pad.unplug()
    assert driver.sees("Enter")
