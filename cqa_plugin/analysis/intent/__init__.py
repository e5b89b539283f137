"""What an asker wants, at three levels, and the type of answer."""
