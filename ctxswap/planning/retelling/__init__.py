"""What a variation becomes when it comes again. Like a plan, all of it is known before any conversation."""
