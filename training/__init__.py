"""Rebuilds the starter models and their report. Not part of the wheel."""
