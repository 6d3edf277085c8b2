"""Template in, plan out: parts, recognition and guards."""
