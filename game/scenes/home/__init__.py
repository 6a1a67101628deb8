"""The home scene."""
