"""A cup on a wall chart. `BracketView` is the way in."""
