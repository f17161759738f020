"""Opens the window and runs it, or says plainly why this machine cannot."""

import gc
import signal
from typing import TYPE_CHECKING, Any

from snowcastle.i18n import N_, tr
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.system.alert import alert
from snowcastle.system.language import use_language

if TYPE_CHECKING:
    from snowcastle.runs.run import Run

_NO_DISPLAY = N_(
    "Snowcastle needs a display to open its window, and found none. "
    "`snowcastle simulate` works without one."
)
_NO_OPENGL = N_("Snowcastle needs OpenGL 3.3 or newer. Install or update your graphics driver.")
# Ctrl+C, a shutdown, a closed terminal, and Ctrl+Break on Windows.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
# By name, because some of these cannot even be imported on the machines that raise them.
_MACHINE_FAULTS = {
    "NoSuchDisplayException": _NO_DISPLAY,
    "ContextException": _NO_OPENGL,
    "NoOpenGLException": _NO_OPENGL,
    "NoSuchConfigException": _NO_OPENGL,
    "MissingFunctionException": _NO_OPENGL,
    "ShaderException": _NO_OPENGL,
}


def open_window(
    started: tuple["Run[Any]", RunOptions] | None = None,
    cheats: bool = False,
    max_seconds: float | None = None,
    language: str | None = None,
) -> int:
    """Shows the launcher, or a run that is already set up. Returns the exit status."""
    gc.disable()  # imports make next to no garbage, and looking for it would slow the start
    try:
        from snowcastle.ui.app import create_app

        app = create_app(cheats=cheats, language=language)
    except Exception as error:
        if not (fault := _machine_fault(error)):
            raise
        use_language(language or "auto")
        detail = f"\n{error}" if isinstance(error, ImportError) else ""  # it names the library
        alert(tr(fault) + detail, english=fault + detail)
        return 1
    finally:
        gc.freeze()
        gc.enable()

    import pyglet

    from snowcastle.ui.crash_handler import run_through_errors
    from snowcastle.ui.modes import entry_of

    def show_first_screen() -> None:
        if started:
            run, options = started
            app.connect_devices()  # so that the pads can be given seats
            entry_of(MODE_PACKAGES[options.mode]).play(app, run, options)
        else:
            app.open_launcher()

    def quit_when_time_is_up(_: float) -> None:
        if started and max_seconds is not None:
            game = started[0].game
            if game.seconds >= max_seconds or game.outcome:
                app.quit()

    if max_seconds is not None:
        pyglet.clock.schedule_interval(quit_when_time_is_up, 0.1)
    stopped_by: list[int] = []

    def stop(number: int, _: object) -> None:
        """As closing the window does: the frame is finished, so that no half tick is saved."""
        stopped_by.append(number)
        app.quit()

    for name in _STOP_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    try:
        status = run_through_errors(app, show_first_screen)
        return 128 + stopped_by[0] if stopped_by else status
    finally:
        app.shut_down()


def _machine_fault(error: Exception) -> str:
    """In English, as the terminal gets it."""
    if isinstance(error, ImportError) and str(error).startswith("Library"):
        return _NO_OPENGL
    if isinstance(error, AttributeError) and str(error.name).startswith("XRender"):
        return N_("Snowcastle needs the system's libXrender. Install the package libxrender1.")
    return _MACHINE_FAULTS.get(type(error).__name__, "")
