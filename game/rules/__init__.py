"""Pure game logic: no pygame, files, clock or global random."""
