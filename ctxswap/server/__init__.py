"""Rasa's HTTP NLG protocol. Needs the `server` extra."""
