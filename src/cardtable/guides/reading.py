"""Splits a guide at its `##` headings, and picks out the pictures. Any Markdown will do."""

import logging
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cardtable.games import Entry
from cardtable.guides.examples import Example, read_example

log = logging.getLogger(__name__)

# A guide may come from another package. Its tags stay text, and it cannot load pictures from elsewhere.
_markdown = MarkdownIt("js-default", {"typographer": True}).disable(["image", "table"])


@dataclass(frozen=True)
class Prose:
    source: str  # Markdown

    @property
    def html(self) -> str:
        return str(_markdown.render(self.source))


@dataclass(frozen=True)
class Section:
    title: str  # empty for what comes before the first heading
    parts: list[Prose | Example] = field(default_factory=list)


def read_guide(entry: Entry) -> list[Section]:
    """A `#` heading is left out, since whatever shows a guide gives it the game's title."""
    text = entry.guide()
    lines, tokens = text.split("\n"), _markdown.parse(text)
    sections = [Section("")]
    for number, token in enumerate(tokens):
        if token.level or token.map is None or token.tag == "h1":
            continue
        if token.tag == "h2":
            sections.append(Section(tokens[number + 1].content))
        else:
            sections[-1].parts.append(_example(entry, token) or Prose("\n".join(lines[slice(*token.map)])))
    return [section for section in sections if section.parts]


def _example(entry: Entry, token: Token) -> Example | None:
    language, _, name = token.info.partition(" ")
    if token.type != "fence" or language != "cards":
        return None
    try:
        return read_example(name.strip(), token.content)
    except ValueError as error:
        log.warning("A picture in the guide to %s is shown as text: %s", entry.title, error)
        return None
