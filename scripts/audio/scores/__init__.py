"""One module a piece, each with its `SCORE`. `stings` holds the two that play once."""

from audio.scores import boss, defender, grace, lanes, launcher, stings, wave

MUSIC = {
    "launcher": launcher.SCORE,
    "grace": grace.SCORE,
    "wave": wave.SCORE,
    "boss": boss.SCORE,
    "defender": defender.SCORE,
    "lanes": lanes.SCORE,
}
STINGS = {"victory": stings.VICTORY, "defeat": stings.DEFEAT}
