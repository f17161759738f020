"""Times a start from `began`, the moment when its process was asked for. Imports are the cost."""

import time


def time_bare_start(began: float) -> dict[str, float]:
    import arcade

    arcade.Window(1280, 720, antialiasing=False)
    return {"ms": (time.time() - began) * 1000}


def time_game_start(began: float) -> dict[str, float]:
    """The real command, stopped when OpenGL has finished the launcher's first frame."""
    from snowcastle.cli import main
    from snowcastle.gui.app import App

    shown_at, frame = [], App.frame

    def only_frame(app: App, seconds: float) -> None:
        frame(app, seconds)
        app.window.ctx.finish()
        shown_at.append(time.time())
        app.quit()

    App.frame = only_frame  # type: ignore[method-assign, assignment]
    main([])
    return {"ms": (shown_at[0] - began) * 1000}
