"""The report of `python -m eval.all`."""
