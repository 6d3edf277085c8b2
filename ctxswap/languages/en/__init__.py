"""English: its data, and the rules that need code."""
