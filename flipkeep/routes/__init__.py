"""How `Hands` finds its way about each game's screens: a module a game, named by its id."""
