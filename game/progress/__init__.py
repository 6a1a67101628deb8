"""Games in progress, settings and records. Every move goes through here."""
