"""Plots of how questions fare, the “try a text” box, and the trial of hints."""
