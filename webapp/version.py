"""The one place that holds Cartable's version."""

__version__ = "0.3.0"
