"""The guided game of Crazy Eight Match."""

from cardtable.games.teaching import Step, Tutorial, dealt

YOU, RIVAL = 1, 0

DECK = dealt("KD 7C 4H QS 9S", "7H 8S TD 2H 3D", each=5, then="5H 8H 6D JC 5C")

STEPS = (
    Step(
        YOU,
        "play KD",
        "Be first to get rid of all your cards! Match the face-up card's color. "
        "Will a black card fit? Try it. Then play your red king.",
        mistake="play 9S",
    ),
    Step(RIVAL, "play 7H", "Red goes on red. The suit does not matter."),
    Step(
        YOU,
        "play 7C",
        "You can also match the rank: the number or letter. Put your black seven on this red seven.",
    ),
    Step(RIVAL, "play 8S red", "Eights are wild. They go on any card, and you choose the next color. Watch!"),
    Step(
        YOU,
        "play 4H",
        "{0} asked for red. Will a black card go on that black eight? Try it. Then play your red four.",
        mistake="play QS",
    ),
    Step(RIVAL, "play TD", "After an eight, you follow the color that was asked for."),
    Step(
        YOU,
        "draw",
        "You have no red card, no ten and no eight. When nothing fits, draw until something does.",
    ),
    Step(
        YOU,
        "play 8H black",
        "Lucky you, an eight! Tap it and ask for black, to match your other cards.",
        mistake="play 8H red",
        because="Your other cards are black, so you could get stuck. Ask for black.",
    ),
    Step(RIVAL, "draw", "{0} has no black cards, and has to keep drawing."),
    Step(RIVAL, "draw"),
    Step(RIVAL, "play JC"),
    Step(YOU, "play QS", "If you can play, you must. Play your black queen."),
    Step(RIVAL, "draw", "One card to go!"),
    Step(RIVAL, "play 5C"),
    Step(YOU, "play 9S", "Play your last card to win."),
)

TUTORIAL = Tutorial(
    players=2,
    learner=YOU,
    decks=(DECK,),
    steps=STEPS,
    closing="Your hand is empty, so you win! "
    "Match the color or the rank, and save your eights for when you are stuck. "
    "If you cannot play and there is nothing left to draw, you pass.",
)
