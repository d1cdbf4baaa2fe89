"""The guided game of Crazy Eights."""

from cardtable.games.teaching import Step, Tutorial, dealt

YOU, RIVAL = 1, 0

DECK = dealt("KH 7C 2D TC QS 9S 4S", "7H 8C JD QC 4C AH 3D", each=7, then="5H 8H TH 2S 6S")

STEPS = (
    Step(
        YOU,
        "play KH",
        "Be first to get rid of all your cards! Match the suit: the symbol on the face-up card. "
        "Will a spade fit? Try it. Then play your heart.",
        mistake="play 9S",
    ),
    Step(RIVAL, "play 7H", "A heart on a heart. Now it is {0's} turn."),
    Step(YOU, "play 7C", "You can also match the rank: the number or letter. Put your seven on this seven."),
    Step(RIVAL, "play 8C D", "Eights are wild. They go on any card, and you choose the next suit. Watch!"),
    Step(
        YOU,
        "play 2D",
        "{0} asked for diamonds. Will your club go on that eight? Try it. Then play your diamond.",
        mistake="play TC",
    ),
    Step(RIVAL, "play JD", "After an eight, you follow the suit that was asked for."),
    Step(
        YOU,
        "draw",
        "You have no diamond, no jack and no eight. When nothing fits, draw until something does.",
    ),
    Step(
        YOU,
        "play 8H S",
        "Lucky you, an eight! Tap it and ask for spades, because you have three of them.",
        mistake="play 8H H",
        because="You have no other hearts, so you could get stuck. Ask for spades.",
    ),
    Step(RIVAL, "draw", "{0} has no spades, and has to keep drawing."),
    Step(RIVAL, "draw"),
    Step(RIVAL, "play 2S"),
    Step(YOU, "play QS", "If you can play, you must. Play the queen of spades."),
    Step(RIVAL, "play QC", "Matching the rank can change the suit. Watch."),
    Step(YOU, "play TC", "Now you need a club or a queen. Which card fits?"),
    Step(RIVAL, "play 4C", "That's it. Two cards to go!"),
    Step(YOU, "play 4S", "No clubs left. Can you match the rank?"),
    Step(RIVAL, "draw", "One card to go!"),
    Step(RIVAL, "play 6S"),
    Step(YOU, "play 9S", "Play your last card to win."),
)

TUTORIAL = Tutorial(
    players=2,
    learner=YOU,
    decks=(DECK,),
    steps=STEPS,
    closing="Your hand is empty, so you win! "
    "Match the suit or the rank, and save your eights for when you are stuck. "
    "If you cannot play and there is nothing left to draw, you pass.",
)
