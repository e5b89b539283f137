"""From a post's markup to the tokens, language and parts of speech that all three models share."""
