"""What pupils can do: the class's report, a pupil's page and adults' observations."""
