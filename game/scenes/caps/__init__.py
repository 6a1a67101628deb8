"""Bottle-cap football, on the bar top."""
