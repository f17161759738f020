"""After an unexpected error: saves the run, writes a report, and says where it is."""

import contextlib
import sys
from collections.abc import Callable

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.gui.screen import Screen
from snowcastle.i18n import tr
from snowcastle.storage.paths import run_paths
from snowcastle.system.alert import alert


class CrashDialog(Dialog):
    def __init__(self, app: App, message: str) -> None:
        items = [Item(tr("Back to the launcher"), self.close), Item(tr("Quit"), app.quit)]
        super().__init__(app, tr("Oh no"), items, message, width=420)


def run_through_errors(app: App, show_first_screen: Callable[[], None]) -> int:
    """Runs the app until the player quits, and returns the exit status."""
    begin, apology, status = show_first_screen, None, 0
    while True:
        try:
            begin()
            if apology:
                app.screen.open(CrashDialog(app, apology))
            if not app.closed:
                app.run()
        except Exception as error:
            cannot_even_apologise = (
                isinstance(app.screen.top, CrashDialog) or type(app.screen) is Screen
            )
            already_failed = apology is not None
            apology = rescue(app, error)
            if already_failed and cannot_even_apologise:
                alert(apology)
                return 1
            print(apology, file=sys.stderr)
            begin, status = app.open_launcher, 1
        else:
            return status


def rescue(app: App, error: Exception) -> str:
    """Leaves the broken screen, and returns what to tell the player."""
    # Imported on demand, so that the launcher opens without loading `runs`.
    from snowcastle.gui.run_screen import RunScreen
    from snowcastle.runs.crash_report import write_report

    broken, app.screen = app.screen, Screen(app)
    app.world.take()
    app.hud.take()
    playing = (broken.run, broken.options) if isinstance(broken, RunScreen) else None
    report = write_report(error, playing)
    # If the run cannot be saved as it stands, its last autosave is still there.
    with contextlib.suppress(Exception):
        broken.leave()
    lines = [tr("Snowcastle ran into an error that it did not expect.")]
    if playing and (slot := playing[0].slot):
        slot.release()
        if slot.path in run_paths():
            lines.append(tr("Your run's last good save is under Continue."))
    lines.append(tr("A report is in {file}").format(file=report) if report else repr(error))
    return "\n".join(lines)
