"""The bottle game: tables, play, the solver, opponents, the coach and the arcade run."""
