"""The theme and the widgets that every scene shares."""
