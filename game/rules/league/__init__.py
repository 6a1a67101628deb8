"""The state league: schools as numpy columns, a season between them, and the table it gives."""
