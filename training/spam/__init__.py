"""Trains the spam model. `cases` gathers what it learns from, and `fitting` fits it."""
