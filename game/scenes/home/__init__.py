"""The front of the bar: a card for each game, and the trophy shelf."""
