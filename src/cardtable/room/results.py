"""Finished games, and the standings that they add up to."""

from typing import TYPE_CHECKING

from cardtable.room.sheet import SheetTable
from cardtable.room.state import Placing, Result, Tally
from cardtable.room.table import Table

if TYPE_CHECKING:
    from cardtable.room.room import Room

CHAMPIONS_SHOWN = 12


def conclude(room: "Room", table: Table) -> Result:
    """Count a finished game in the standings, and return its result."""
    state, now = room.state, room.local_time()
    if not state.day and state.tally_date != now.date().isoformat():
        start_tally(room)
    placings = []
    for seat, (player, name) in enumerate(zip(table.state.seats, room.seat_names(table), strict=True)):
        won = seat in table.winners
        if person := state.people.get(player):
            name = person.name
            for tally in (person.today, person.ever):
                tally.games += 1
                tally.wins += won
        placings.append(Placing(player, name, table.scores[seat], won))
    real = isinstance(table, SheetTable)
    day, finished = state.day.number if state.day else None, f"{now:%Y-%m-%d %H:%M}"
    stopped = table.state.stopped and not real
    return Result(
        table.entry.id, table.entry.title, table.state.number, day, finished, stopped, real, placings
    )


def start_tally(room: "Room") -> None:
    room.state.tally_date = room.local_time().date().isoformat()
    for person in room.state.people.values():
        person.today = Tally()


def champions(room: "Room") -> list[dict[str, str | int]]:
    """Today's winners. Where most people won something, only the best, so that nobody stands out as last."""
    wins = {player: person.today.wins for player, person in room.state.people.items() if person.today.games}
    ranked = sorted((player for player in wins if wins[player]), key=lambda player: -wins[player])
    most = min(CHAMPIONS_SHOWN, max(1, len(wins) // 2))
    if len(ranked) > most:
        ranked = [player for player in ranked if wins[player] > wins[ranked[most]]]
    return [{"name": room.names[player], "wins": wins[player]} for player in ranked]
