"""The table in a terminal. Like the browser's, it is drawn from the scene and knows no game by name."""
