"""Who is here must outlast a restart, or another server's taking the room."""

import pytest

from cardtable.room.opening import attending
from cardtable.room.presence import ATTENDING_FOR, AWAY_AFTER
from tests.support.playroom import Playroom


@pytest.fixture
def play():
    return Playroom()


def covered(play, table):
    return [chair.get("covered", False) for chair in play.seen(play.room.table(table.id), None)["chairs"]]


def test_everyone_still_attends_before_any_device_has_reconnected(play):
    ada, locked_phone = play.join("Ada", "Ben")
    play.room.see(locked_phone, -1)
    play.wait(20 * 60)
    play.restart()
    assert attending(play.room) == [ada, locked_phone]
    play.room.see(ada, 1)
    play.wait(26 * 60)
    assert attending(play.room) == [ada]


def test_a_class_that_has_sat_connected_for_an_hour_still_attends(play):
    players = play.join("Ada", "Ben")
    play.wait(3600)
    play.restart()
    assert attending(play.room) == players


def test_nobody_attends_the_next_day(play):
    play.join("Ada", "Ben")
    play.clock.seconds += ATTENDING_FOR  # with the server stopped, so no turn is taken
    play.turn = lambda: None
    play.restart()
    assert attending(play.room) == []


def test_bots_that_were_standing_in_carry_on_and_the_others_have_time_to_return(play):
    ada, gone, excused, dev = players = play.join("Ada", "Ben", "Cleo", "Dev")
    table = play.deal("hearts", players)
    play.room.see(gone, -1)
    play.wait(AWAY_AFTER + 1)
    play.room.cover(excused, True)
    play.restart()
    assert covered(play, table) == [False, True, True, False]
    for player in ada, gone, excused:
        play.room.see(player, 1)
    play.wait(AWAY_AFTER + 1)
    assert covered(play, table) == [False, False, True, True]
    assert play.room.presence[dev].away
