"""The review queue: what is in it, the verdicts on it, and how right it has been."""
