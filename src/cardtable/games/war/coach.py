"""Hints for I Declare War, which has no choices: they say what the next flip is for."""

from cardtable.engine.words import counted
from cardtable.games.teaching import Hint
from cardtable.games.war.rules import FLIP, WarView


def advise(view: WarView) -> Hint:
    if view.at_war:
        at_stake = counted(view.pot_size + len(view.faces), "card")
        return Hint(
            FLIP, f"You tied, so it is war: the highest new card wins the {at_stake} on the table and more."
        )
    if view.faces:
        aces_high = view.options["ace"] == "high"
        best = max(
            (card for _, card in view.faces), key=lambda card: card.ace_high if aces_high else card.ace_low
        )
        return Hint(FLIP, f"The {best.name} is the highest card so far, so flip yours and see how it does.")
    return Hint(
        FLIP, f"War is all luck, so flip your top card and hope it is high (aces are {view.options['ace']})."
    )
