"""How a server was started."""

from dataclasses import dataclass

from cardtable.room.state import Pace


@dataclass(frozen=True)
class Config:
    host: str = "0.0.0.0"
    port: int = 8000
    pace: Pace = "normal"
    solo: bool = True  # whether the front page offers games against the computer
    host_key: str | None = None  # if set, it is needed to open a room
    public_url: str | None = None  # what links and QR codes carry, behind a proxy
    trusted_proxies: str | None = None  # whose forwarded headers are believed
    keep_days: float | None = None  # rooms unused for longer are erased
