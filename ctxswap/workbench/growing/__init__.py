"""Drafting wordings with a language model, at authoring time."""
