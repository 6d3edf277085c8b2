"""A Rasa project's responses, eligibility and history, without importing Rasa."""
