"""The knockout cup: its field, its draw, its scores and how they come about."""
