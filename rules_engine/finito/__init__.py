"""The rules of Finito, a game by Reinhard Staupe."""
