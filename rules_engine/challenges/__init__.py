"""Open-hand puzzles: generating them, verifying them and tracking a learner's attempt."""
