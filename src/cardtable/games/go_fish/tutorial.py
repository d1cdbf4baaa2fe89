"""The guided game of Go Fish Match: asking, fishing, listening and a book."""

from cardtable.games.teaching import Step, Tutorial, dealt

YOU = 1

DECK = dealt("7H 7S QD QC 3H", "7C QH QS 3S KD", "2C 5D 9H JS JC", each=5, then="9S 4D 7D")

STEPS = (
    Step(
        YOU,
        "ask 2 7",
        "Collect all four cards of a kind, like four 7s. That is a book. "
        "You ask for a kind you already hold. Tap a 7, then tap {2}.",
    ),
    Step(
        YOU,
        "ask 0 7",
        "{2} had a 7, and had to hand it over. That means you go again! Ask {0} for 7s.",
        mistake="ask 2 7",
        because="{2} just gave you every 7 they had. Ask {0} instead.",
    ),
    Step(
        2,
        "ask 1 3",
        "Go fish! {0} had none, so you drew a card from the pond and your turn ended. "
        "The others can ask you too.",
    ),
    Step(2, "ask 0 Q", "You had to give up your 3. Now listen: each ask tells you what that player holds."),
    Step(0, "ask 2 J", "{2} asked for queens, and so must have one. Remember that!"),
    Step(
        YOU,
        "ask 2 Q",
        "Your turn. Who has queens? Tap a queen, then that player.",
        mistake="ask 0 Q",
        because="{0} just had no queens to give. It was {2} who asked for them.",
    ),
    Step(
        YOU,
        "ask 0 7",
        "You got both queens, and that made a book! Go again. "
        "{0} has drawn a new card, so try asking for 7s once more.",
    ),
)

TUTORIAL = Tutorial(
    players=3,
    learner=YOU,
    decks=(DECK,),
    steps=STEPS,
    closing="That makes two books! A real game goes on until all 13 books are down, and the most books win. "
    "Listen to every ask.",
)
