"""`ctxswap review`: the page, its server, and the read-only file for sign-off."""
