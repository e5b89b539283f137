"""Threads in, results out. Imports no Django; `analyzer` is the way in."""
