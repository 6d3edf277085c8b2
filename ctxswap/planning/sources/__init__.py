"""The ways to find a text's act, and with it the wordings that might replace the text."""
