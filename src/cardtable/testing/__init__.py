"""The conformance suite: what every game must do, ours or a plug-in's. It needs no test framework."""

from cardtable.testing.suite import check_game
from cardtable.testing.twins import Moment, Witness, make_twin

__all__ = ["Moment", "Witness", "check_game", "make_twin"]
