"""The palette of the snowy modes. Light comes from the upper left, and shade tends to violet.

The ground uses snow 4 to 6; snow 1 and 2 are kept for actors, snowballs and the castle.
"""

from art.kit.palette import Palette
from art.kit.picture import swaps

WINTER = Palette(
    {
        "snow": "1fffdf7 2e2e8fc 3bcc6f0 49ba6de 57f85c8 66564ab",
        "night": "74b4689 8353066 9231d47 0140f2b",
        "warm snow": "Cffe8cf Bf3c3b4 Ad0a0b4 D9c7ca8",
        "pine": "d4a9a7c c2b7069 b1d4c59 a17304a",
        "green": "Lb4e06a l62b552",
        "wood": "W9c5a42 w6e3a3e h42233a",
        "gingerbread": "Geeb068 gcc8044",
        "red": "Rf5564f rc42b48 m7c1c48",
        "pink": "Pffb3cf pf76fa8 qbd3f88",
        "gold": "Yfff3a6 yffc84a of28a30",
        "ice": "Ic2f6f4 T66dcd6 t27a9b5 e1f6c94 j7db4e8 i5586cc",
        "skin": "Sffd8b5 seda184 Fc98a5e fa56548",
        "purple": "Va25cc8 v62308c",
        "steel": "Xa5b4c9 x5d6a8c",
    }
)

SHADE = swaps(
    "12 23 34 45 56 67 78 89 90 CB BA AD D6 dc cb ba a9 Ll lc Ww wh h9 Gg gW Rr rm mh "
    "Pp pq qv Yy yo og IT Tt te eb ji i6 Ss sF Ff fw Vv v8 Xx x8"
)
SHOVEL_METALS = (swaps("2I XT xt"), swaps("2Y Xy xo"))
"""What the plain blade becomes with each upgrade."""
LIGHTEN = swaps("32 43 54 65")
INK = swaps(
    "18 28 38 48 58 68 79 80 90 Ch Bh Ah Dh da ca b9 a0 La la Wh wh h0 Gh gh Rm rh mh "
    "Pm pm qh Yw yw oh Ie Tb ta e9 j8 i8 Sh sh Fh fh V9 v9 X9 x9"
)
