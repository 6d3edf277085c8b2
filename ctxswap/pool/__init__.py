"""Wordings, acts and frames: the project's own and each language's built-in ones."""
