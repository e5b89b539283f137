"""What moderators do, and the pages that they do it on. The API calls the same functions."""
