"""Window, loop, canvas, animation and sound: the parts that know nothing of the games."""
