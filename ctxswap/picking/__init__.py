"""Plan and tracker in, message out. Nothing here keeps a state: the same tracker always gives the same reply."""
