"""What a class is doing: the plan, its workshops and the projector."""
