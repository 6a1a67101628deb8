"""The bottles scene."""
