"""Matchday: one night in a sports bar."""

__version__ = "1.0.0"
