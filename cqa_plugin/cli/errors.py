class CommandError(Exception):
    """A command cannot go on. The message is for the user."""
