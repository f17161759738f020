"""One run in progress: each mode's setup, ticking, autosave, resume, replay and simulation."""
