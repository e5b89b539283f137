"""Keeps a profile of each question in step with its result, so that no list or plot need read a post."""
