"""What a game's scene shows at the moment."""

from cardtable import GAMES
from cardtable.scene import cue_for


def table(game):
    return GAMES[game.id].scene.table(game.view(None))


def zone(game, id):
    return next(zone for zone in table(game).zones if zone.id == id)


def private(game, seat):
    return GAMES[game.id].scene.private(game.view(seat), seat)


def cues(game, viewer, after=None):
    return [cue_for(GAMES[game.id].scene, event) for event in game.events(viewer, after)]


def last_cues(game, seat=None):
    """How the latest move is shown to the seat."""
    return cues(game, seat, len(game.moves) - 1)
