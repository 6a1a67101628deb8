"""The one way the rules say no."""


class RuleError(ValueError):
    """A move or a setup that the rules refuse. The message is fit to show a player."""
