"""Template in, plan out: its parts, each part's act, and the wordings that the guards allow."""
