"""Games between bots on a virtual clock: to time a game, to rank bots and to answer a class's questions."""
