"""Measurements: the two papers, coverage and correctness on real bots, and speed. Run from a checkout."""
