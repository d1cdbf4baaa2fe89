"""HTTP, WebSockets and pages: the only part of Cardtable that talks to browsers."""
