"""One module a piece, each with its `SCORE`. `stings` holds the two that play once."""

from audio.scores import boss, bosses, defender, grace, lanes, launcher, stings, wave

MUSIC = {
    "launcher": launcher.SCORE,
    "grace": grace.SCORE,
    "wave": wave.SCORE,
    "boss": boss.SCORE,
    "boss_nutcracker": bosses.NUTCRACKER,
    "boss_cat": bosses.CAT,
    "boss_krampus": bosses.KRAMPUS,
    "boss_finale": bosses.FINALE,
    "defender": defender.SCORE,
    "lanes": lanes.SCORE,
}
STINGS = {"victory": stings.VICTORY, "defeat": stings.DEFEAT}
