from pathlib import Path

from .bitmap import bitmap
from .deck import back, deck
from .icons import icons, logo

FOLDER = Path(__file__).parents[2] / "src/cardtable/web/static/art"
DRAWINGS = {"deck.svg": deck, "icons.svg": icons, "logo.svg": logo}

if __name__ == "__main__":
    for name, draw in DRAWINGS.items():
        (FOLDER / name).write_text(draw(), encoding="utf-8", newline="\n")
    bitmap(back(), 300, 420).save(FOLDER / "back.png", optimize=True)
