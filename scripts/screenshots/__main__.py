import argparse
import pkgutil
from importlib import import_module
from pathlib import Path

from . import scenes
from .studio import open_studio

IMAGES = Path(__file__).parents[2] / "docs" / "images"
TOPICS = [module.name for module in pkgutil.iter_modules(scenes.__path__)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Take the pictures for the documentation.")
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=f"any of: {', '.join(TOPICS)}")
    parser.add_argument("--into", type=Path, default=IMAGES, metavar="FOLDER")
    parser.add_argument("--phone", action="store_true", help="to check a small screen")
    parser.add_argument("--dark", action="store_true", help="to check the dark colors")
    chosen = parser.parse_args()
    if unknown := set(chosen.topics) - set(TOPICS):
        parser.error(f"there is no topic {unknown.pop()!r}")
    if (chosen.phone or chosen.dark) and chosen.into == IMAGES:
        parser.error("--phone and --dark need --into, so that the documentation keeps its pictures")
    chosen.into.mkdir(parents=True, exist_ok=True)
    with open_studio(chosen.into, phone=chosen.phone, dark=chosen.dark) as studio:
        for topic in chosen.topics or TOPICS:
            import_module(f"{scenes.__name__}.{topic}").take(studio)


if __name__ == "__main__":
    main()
