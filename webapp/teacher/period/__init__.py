"""Leading a period: the plan, the projector and the tables."""
