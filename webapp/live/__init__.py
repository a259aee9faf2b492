"""Live updates: a long poll tells a page when somebody else changes what it shows."""
