"""A room without a server, on a clock that the test moves."""

import json
from itertools import count
from math import inf

from msgspec.structs import replace

from cardtable.engine import Bot
from cardtable.room import opening, people, playing
from cardtable.room.access import Access, issue_host_key
from cardtable.room.room import Room, Venue
from cardtable.room.room_messages import room_message
from cardtable.room.state import RoomState
from cardtable.room.table import as_json
from cardtable.room.table_messages import table_message
from cardtable.room.thinking import think
from cardtable.store import SavedRoom, SavedTable


class Clock:
    def __init__(self):
        self.seconds = 0.0

    def awake(self):
        return self.seconds

    def wall(self):
        return 1_900_000_000 + self.seconds


class Playroom:
    """It takes the server's part: it runs the turns, keeps what is committed, and answers for slow bots."""

    def __init__(self, pace="normal"):
        self.clock = Clock()
        self.venue = Venue(self.clock, pace)
        state = RoomState("", "")
        self.host_key = issue_host_key(state)
        self.saved_state, self.saved_tables, self.saved_moves, self.saved_answers = as_json(state), {}, [], []
        self.room = Room(SavedRoom("CDFGHJ", 1, self.saved_state, []), self.venue)
        self.tokens = {}
        self._ids = count()

    def turn(self):
        """Returns the seconds until something is next due."""
        while True:
            wait = self.room.tick()
            if change := self.room.take_change():
                self.saved_state = change.state or self.saved_state
                self.saved_tables |= {row.id: row for row in change.tables}
                self.saved_moves += change.moves
                self.saved_answers += change.answers
            replies, questions = self.room.replies, self.room.questions
            self.room.replies, self.room.questions = [], []
            self.room.touched.clear()
            for answer, outcome in replies:
                answer(outcome)
            for question in questions:
                question.answer(think(Bot(0), question.view))
            if wait > 0 and not questions:
                return wait

    def wait(self, seconds):
        end = self.clock.seconds + seconds
        while self.clock.seconds < end:
            self.clock.seconds = min(end, self.clock.seconds + max(self.turn(), 1e-6))
        self.turn()

    def settle(self):
        """Let time pass until nothing more will happen by itself."""
        while (wait := self.turn()) < inf:
            self.clock.seconds += max(wait, 1e-6)

    def restart(self):
        self.turn()
        tables = [
            SavedTable(row, [move for move in self.saved_moves if move.table == id])
            for id, row in sorted(self.saved_tables.items())
            if row.open
        ]
        self.room = Room(SavedRoom(self.room.code, self.room.epoch + 1, self.saved_state, tables), self.venue)

    def join(self, *names):
        """Each joins and stays connected. Returns their ids."""
        players = []
        for name in names:
            player, self.tokens[player] = people.join(self.room, people.Knock(name=name))
            self.room.see(player, 1)
            players.append(player)
        self.turn()
        return players

    def join_class(self, size):
        return self.join(
            *(f"Child {chr(65 + number // 26)}{chr(97 + number % 26)}x" for number in range(size))
        )

    def deal(self, game, seats, deck=None, **options):
        setup = opening.set_up(game, len(seats), options)
        record = replace(setup.record, seed="1", decks=[" ".join(deck)] if deck else [])
        table = opening.open_table(self.room, replace(setup, record=record), seats)
        self.turn()
        return table

    def send(self, table, player, move, *, id=None, decision=None):
        """Returns a list that holds the move's outcome, once it has one."""
        outcomes = []
        id = id or f"move-{next(self._ids)}"
        playing.make_move(self.room, self.room.table(table.id), player, id, move, decision, outcomes.append)
        self.turn()
        return outcomes

    def play_any(self, table, player):
        return self.send(table, player, table.game.legal_moves(table.seat_of(player))[0])

    def seen(self, table, seat, after=None):
        return json.loads(table_message(self.room, table, seat, after))

    def projector(self):
        return room_message(self.room, Access(projector=True))
