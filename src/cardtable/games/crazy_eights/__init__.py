from cardtable.games.crazy_eights.rules import CrazyEights
from cardtable.games.eights.bots import BOTS
from cardtable.games.eights.scene import EightsScene
from cardtable.games.entry import Entry, Timing

GAME = Entry(
    __name__,
    CrazyEights,
    EightsScene(),
    blurb="Match the suit or the rank, and save your wild eights for when you need them.",
    cover=("8C", "8H", "8S"),
    bots=BOTS,
    timing=Timing(seconds_per_move=3.0),
)
