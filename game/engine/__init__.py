"""Window, loop, drawing, animation and sound. Knows nothing of the games."""
