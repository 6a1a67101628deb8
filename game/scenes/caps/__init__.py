"""The caps scene."""
