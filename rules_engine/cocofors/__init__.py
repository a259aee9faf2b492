"""The rules of Cocofors, a game by Thomas Lario."""
