"""Identity: devices, learners and their settings, and signed-in teachers."""
