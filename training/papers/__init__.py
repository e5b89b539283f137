"""The three papers' methods as published, to compare with. Nothing here is served."""
