"""The small-talk whitepaper, rerun."""
