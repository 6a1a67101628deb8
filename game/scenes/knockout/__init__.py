"""The bracket scene."""
