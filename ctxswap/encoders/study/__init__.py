"""The models of the two papers, which `python -m eval.all` compares. No bot needs them."""
