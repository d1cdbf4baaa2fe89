"""What the server benchmarks share: starting a server, and driving four-seat games on it."""
