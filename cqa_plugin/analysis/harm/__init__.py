"""What harm a reply does that is not spam: it is a copy, filler, or a new question."""
