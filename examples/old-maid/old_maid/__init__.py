from cardtable.games import Entry
from old_maid.rules import OldMaid
from old_maid.scene import OldMaidScene

GAME = Entry(
    __name__,
    OldMaid,
    OldMaidScene(),
    blurb="Pair up your cards, and don't be left holding the odd queen.",
    cover=("7H", "QS", "7C"),
)
