"""Quitting from a menu, which asks first if the disk has refused a save."""

from snowcastle.gui.app import App
from snowcastle.gui.dialog import confirm
from snowcastle.i18n import tr
from snowcastle.storage import backlog


def quit_when_saved(app: App) -> None:
    backlog.retry()
    if not (waiting := backlog.waiting()):
        app.quit()
        return
    message = tr(
        "Your latest changes to {files} are not on the disk. If it is full, "
        "make some room, and they will be saved."
    ).format(files=", ".join(path.name for path in waiting))
    confirm(app, tr("Not saved"), message, tr("Quit anyway"), app.quit)
