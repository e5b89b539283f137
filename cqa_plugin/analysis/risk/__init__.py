"""How likely a question is to go unanswered."""
