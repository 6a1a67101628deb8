"""The one way a file is refused."""


class FormatError(ValueError):
    """A file that cannot be read or written. The message names the file, the line and the cause."""
