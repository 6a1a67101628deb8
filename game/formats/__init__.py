"""Files: bytes in, rules objects out, and back."""
