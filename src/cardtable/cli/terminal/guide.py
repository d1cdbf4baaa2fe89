"""A game's guide, drawn with characters."""

from collections.abc import Iterable, Mapping

from rich.console import Console
from rich.markdown import Markdown
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cardtable import guides
from cardtable.cli.terminal.cards import CardArt
from cardtable.games import Entry

HEADING = "bold cyan"
MARKS = {"yes": "green", "no": "dim", "wins": "bold yellow"}
WIDTH = 4  # of a card, and of the mark under it


def list_games(console: Console, entries: Iterable[Entry]) -> None:
    games = Table.grid(padding=(0, 2))
    games.add_column(style=HEADING, no_wrap=True)
    for entry in entries:
        about = f", for {guides.player_counts(entry)}. {entry.blurb}"
        games.add_row(entry.id, Text.assemble((entry.title, "bold"), about))
    console.print(games)
    console.print("\nTo read one: cardtable rules hearts")


def show_guide(console: Console, entry: Entry, options: Mapping[str, object]) -> None:
    art = CardArt(console.options.ascii_only)
    console.print(Text.assemble((entry.title, HEADING), f", for {guides.player_counts(entry)}"))
    for section in guides.read_guide(entry):
        if section.title:
            console.print(f"\n{section.title}", style=HEADING)
        for part in section.parts:
            if isinstance(part, guides.Example):
                console.print(Padding(_picture(art, part), (1, 0, 0, 3), expand=False))
            else:
                _prose(console, part)
    if house_rules := guides.house_rules(entry, options):
        console.print("\nHouse rules\n", style=HEADING)
    for rule in house_rules:
        option, changed = rule.option, " (changed for this game)" * rule.is_changed
        console.print(Text.assemble((f"{option.label}: {rule.setting}{changed}. ", "bold"), option.help))
        console.print(f"   --set {option.name}=VALUE, {option.describe_allowed()}", style="dim")


def _prose(console: Console, prose: guides.Prose) -> None:
    markdown = Markdown(prose.source)
    if not markdown.parsed[0].type.endswith("list_open"):  # Rich leaves a line above a list itself
        console.print()
    console.print(markdown)


def _picture(art: CardArt, example: guides.Example) -> Text:
    indent, lines = max((len(row.label) + 2 for row in example.rows if row.label), default=0), []
    for row in example.rows:
        label = f"{row.label}:" if row.label else ""
        lines.append(Text(f"{label:<{indent}}") + Text(" ").join(_place(art, place) for place in row.places))
        if any(place.mark for place in row.places):
            marks = (Text(f"{place.mark:<{WIDTH}}", MARKS.get(place.mark, "")) for place in row.places)
            lines.append(Text(" " * indent) + Text().join(marks))
    if example.caption:
        lines.append(Text(example.caption, "italic"))
    return Text("\n").join(lines)


def _place(art: CardArt, place: guides.Shown) -> Text:
    if place.card:
        return art.faces([place.card])
    return Text("[ ]", "dim") if place.empty else art.backs(3)
