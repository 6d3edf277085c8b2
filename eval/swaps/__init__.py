"""Coverage, correctness and repetition on real bots: `python -m eval.swaps`."""
