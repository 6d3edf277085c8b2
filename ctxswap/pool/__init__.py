"""Wordings, acts and frames: the project's own and the built-in English ones."""
