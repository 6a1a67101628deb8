"""The theme, widgets, flags and frame that every scene shares."""
