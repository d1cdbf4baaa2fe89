"""Who is at their screen. Enough is stored that a restart, or another server, forgets nobody."""

from dataclasses import dataclass

from cardtable.room.state import Sighting

AWAY_AFTER = 30.0  # seconds without a connection before a bot stands in
OFFLINE_AFTER = 5.0  # before the host is told; a refresh takes less
ATTENDING_FOR = 45 * 60.0  # a phone that was locked during the talking still gets a seat
STORED_EVERY = 5 * 60.0  # and whenever someone goes, comes back or is covered
MOST_ALLOWANCE = 0.35  # seconds of network delay that a race makes up for


@dataclass(slots=True)
class Presence:
    connections: int = 0
    seen_at: float | None = None
    away: bool = True
    covered: bool = False  # a bot stands in although they are connected, until they say that they are back
    polled_at: float | None = None  # when their last poll was answered
    round_trips: tuple[float, ...] = ()

    def is_online(self, now: float) -> bool:
        return self.connections > 0 or self._seen_within(OFFLINE_AFTER, now)

    def is_attending(self, now: float) -> bool:
        return self.connections > 0 or self._seen_within(ATTENDING_FOR, now)

    def sighting(self, now: float, wall: float) -> Sighting:
        ago = 0.0 if self.connections or self.seen_at is None else now - self.seen_at
        return Sighting(round(wall - ago), self.away, self.covered)

    def measure(self, round_trip: float) -> None:
        self.round_trips = (*self.round_trips[-4:], round_trip)

    @property
    def allowance(self) -> float:
        """The quickest of the last few round trips, so that one hiccup earns nothing."""
        return min(min(self.round_trips, default=0.0), MOST_ALLOWANCE)

    def _seen_within(self, seconds: float, now: float) -> bool:
        return self.seen_at is not None and now - self.seen_at < seconds
