"""Whether a reply is a good answer, and what kind of reply it is."""
