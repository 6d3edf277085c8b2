"""How real bots handle trouble with ctxswap, and how well the user's turn is read."""
