"""The league scene."""
