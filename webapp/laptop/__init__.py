"""Laptop mode: pages for running Cartable on the teacher's computer, without a terminal."""
