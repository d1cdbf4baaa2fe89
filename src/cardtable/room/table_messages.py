"""A table as it goes on the wire. Everything about the cards comes from a view."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import replace

from cardtable.engine import Card, Game, Move
from cardtable.games import Entry
from cardtable.room.live import LiveTable, cue_of, encode
from cardtable.room.room import Room
from cardtable.room.sheet import SheetTable
from cardtable.room.state import BOT
from cardtable.room.table import Table
from cardtable.scene import Private

MOST_CUES = 60  # a client that is further behind than this just sees where things stand


class Chair(Struct, omit_defaults=True):
    name: str
    bot: bool = False
    covered: bool = False
    offline: bool = False


class _Own(Struct, gc=False):
    """The fields that differ from viewer to viewer."""

    seat: int | None
    hand: tuple[Card, ...]
    private: Private | None
    cues: list[Raw]
    clock: dict[str, Any] | None


def table_message(room: Room, table: Table, seat: int | None, after: int | None) -> bytes:
    """The table for one seat or a spectator, with the cues since version `after`, or since the deal."""
    if not isinstance(table, LiveTable):
        assert isinstance(table, SheetTable)
        return _sheet_message(room, table, seat)
    if table.shared is None:
        table.shared = _join(_setting(room, table), encode(_public(table)))
    if table.tutorial and table.setup.kind == "demo":
        seat = table.tutorial.learner  # of a stacked deck, which is no secret
    if room.state.settings.paused:
        return _join(table.shared, encode(_Own(seat, (), None, [], None)))
    return _join(table.shared, _own(table.entry, table.game, seat, after, _clock(room, table)))


def replay_message(room: Room, table: LiveTable, game: Game[Any], step: int, seat: int | None) -> bytes:
    """A finished table as it stood after `step` moves: from one seat, or else with every hand face up."""
    public: dict[str, Any] = _public(table, game) | {"version": step, "steps": table.version}
    mover, move = game.moves[-1] if game.moves else (None, None)
    public["played"] = move.cards if move and seat in (None, mover) and step == len(game.moves) else ()
    if seat is None:
        privates = [table.entry.scene.private(game.view(other), other) for other in range(game.players)]
        faces = {zone.id: zone for private in privates for zone in private.zones}
        shown = public["scene"]
        public["scene"] = replace(shown, zones=tuple(faces.get(zone.id, zone) for zone in shown.zones))
        # Only whoever made the move saw which cards were drawn.
        own = encode(_Own(None, (), None, _cues(table.entry, game, mover, step - 1), None))
    else:
        own = _own(table.entry, game, seat, step - 1, None)
    return _join(_join(_setting(room, table, paused=False), encode(public)), own)


def chairs(room: Room, table: Table) -> list[Chair]:
    made = []
    for player, name in zip(table.state.seats, room.seat_names(table), strict=True):
        if player.startswith(BOT):
            made.append(Chair(name, bot=True))
        else:
            presence = room.presence[player]
            covered = (presence.away or presence.covered) and table.setup.kind == "game" and not table.is_over
            made.append(Chair(name, covered=covered, offline=presence.away))
    if isinstance(table, LiveTable) and table.tutorial and table.setup.kind == "demo":
        made[table.tutorial.learner].name = "You"  # as the guide calls whoever is watching
    return made


def _join(first: bytes, second: bytes) -> bytes:
    """Two JSON objects as one, so that what all viewers share is encoded once."""
    return first[:-1] + b"," + second[1:]


def _heading(room: Room, table: Table) -> dict[str, Any]:
    return {
        "table": table.id,
        "number": table.state.number,
        "game": table.entry.id,
        "title": table.entry.title,
        "options": table.setup.record.options,
        "chairs": chairs(room, table),
    }


def _setting(room: Room, table: LiveTable, *, paused: bool | None = None) -> bytes:
    """The fields that no move changes."""
    if table.chairs is None:
        fixed = {"type": "table", "hold": room.slowness, "real_time": table.entry.timing.real_time}
        table.chairs = encode(fixed | _heading(room, table))
    paused = room.state.settings.paused if paused is None else paused
    return _join(table.chairs, b'{"paused":true}' if paused else b'{"paused":false}')


def _public(table: LiveTable, earlier: Game[Any] | None = None) -> dict[str, Any]:
    game = earlier or table.game
    view = game.view(None)
    return {
        "version": table.version,
        "decision": game.decision,
        "to_act": view.to_act,
        "scores": view.scores,
        "over": view.is_over,
        "winners": view.winners,
        "stopped": view.is_over and table.state.stopped,
        "scene": table.entry.scene.table(view),
        "guide": None if earlier else _guide(table),
    }


def _own(
    entry: Entry, game: Game[Any], seat: int | None, after: int | None, clock: dict[str, Any] | None
) -> bytes:
    cues = _cues(entry, game, seat, after)
    if seat is None:
        return encode(_Own(None, (), None, cues, clock))
    view = game.view(seat)
    return encode(_Own(seat, view.hand, entry.scene.private(view, seat), cues, clock))


def _cues(entry: Entry, game: Game[Any], seat: int | None, after: int | None) -> list[Raw]:
    return [cue_of(entry.scene, event)[0] for event in game.events(seat, after)[-MOST_CUES:]]


def _clock(room: Room, table: LiveTable) -> dict[str, Any] | None:
    pacer = room.pacers.get(table.id)
    if not (pacer and pacer.countdown):
        return None
    left = min(max(0.0, pacer.countdown.ends_at - room.now()), pacer.countdown.total)
    return {"kind": pacer.countdown.kind, "seconds": round(left, 2), "total": pacer.countdown.total}


def _guide(table: LiveTable) -> dict[str, Any] | None:
    tutorial, step = table.tutorial, table.step
    if tutorial is None:
        return None
    said: Sequence[str] = [earlier.say for earlier in tutorial.steps[: table.moves_made + 1] if earlier.say]
    asked = step and step.seat == tutorial.learner and step.move != table.entry.timing.automatic
    return {
        "text": "".join(said[-1:]) if step else tutorial.closing,
        "move": Move(step.move) if step and asked else None,
        "step": table.moves_made,
        "steps": len(tutorial.steps),
    }


def _sheet_message(room: Room, table: SheetTable, seat: int | None) -> bytes:
    keeper, sheet = table.keeper, table.state.sheet
    fields = {
        "type": "sheet",
        "seat": seat,
        "entry": keeper.entry,
        "question": keeper.question,
        "note": keeper.note(sheet, table.setup.record.options),
        "adds_up_to": keeper.adds_up_to,
        "out": keeper.out(sheet, table.setup.record.options),
        "sheet": sheet,
        "scores": table.scores,
        "shown": [keeper.show(total) for total in table.scores],
        "full": table.is_full,
        "over": table.is_over,
        "winners": table.winners,
    }
    return encode(fields | _heading(room, table))
