"""A Rasa project as Rasa reads it, and reloading it. Nothing here imports Rasa."""
