"""For whoever answers for a bot's words: see, check, approve and grow them. Nothing here needs Rasa."""
