"""All of a bot's wordings as a spreadsheet, and the way back."""
