"""The companion: tools that help with a game played with real cards."""
