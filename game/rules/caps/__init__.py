"""Bottle-cap football: the pitch, its physics, the laws of a match and the computer player."""
