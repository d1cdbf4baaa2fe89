"""The rules, scene and bots that Crazy Eights and Crazy Eight Match share. It is not a game itself."""
