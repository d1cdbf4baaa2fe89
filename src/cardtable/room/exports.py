"""Results, answers and standings as CSV that a spreadsheet opens properly."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

import msgspec

from cardtable.room.state import BOT, Person, Result
from cardtable.store.rows import AnswerRow, TableRow

Cell = str | int | None

_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def read_results(rows: Iterable[TableRow]) -> dict[int, Result]:
    return {row.id: msgspec.json.decode(row.result, type=Result) for row in rows if row.result}


def results_csv(results: Mapping[int, Result], people: Mapping[str, Person]) -> bytes:
    """One row for each player of each game, under the name that they have now."""
    heading = "name game score won computer seat table game_number day finished ended_early real_cards"
    rows = [
        (
            people[placing.player].name if placing.player in people else placing.name,
            result.game,
            placing.score,
            _yes(placing.won),
            _yes(placing.player.startswith(BOT)),
            seat,
            result.number,
            id,
            result.day,
            result.finished,
            _yes(result.stopped),
            _yes(result.real_cards),
        )
        for id, result in results.items()
        for seat, placing in enumerate(result.placings)
    ]
    return _write(heading, rows)


def answers_csv(answers: Iterable[AnswerRow], people: Mapping[str, Person]) -> bytes:
    rows = [(row.day, row.question, name_of(row.player, people), row.text) for row in answers if row.text]
    return _write("day question name answer", rows)


def standings_csv(people: Mapping[str, Person]) -> bytes:
    ranked = sorted(people.values(), key=lambda person: (-person.today.wins, -person.ever.wins, person.name))
    rows = [(who.name, who.today.wins, who.today.games, who.ever.wins, who.ever.games) for who in ranked]
    return _write("name wins_today games_today wins_ever games_ever", rows)


def name_of(player: str, people: Mapping[str, Person]) -> str:
    return people[player].name if player in people else "(removed)"


def _yes(true: bool) -> str:
    return "yes" if true else "no"


def _write(heading: str, rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons cannot find a formula in the middle of a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    text.write(",".join(heading.split()) + "\r\n")
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _as_text(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
