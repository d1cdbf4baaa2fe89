"""Draws the deck, the icons and the logo. Run `python -m scripts.art` after changing a drawing."""
