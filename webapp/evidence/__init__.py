"""Stores the evidence of each learner's skills, and derives mastery levels from it."""
