"""“Needs help now”: the open questions that have no real answer yet."""
